use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, InCourse};
use super::list::{Here, List};
use super::wait::Wait;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::paging::Paging;
use crate::refresh::{self, Refresh, TableHead, TableRow, Timetable};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(show_timetable, refresh_course))
        .routes(routes!(list_refreshes))
        .routes(routes!(show_refresh))
        .routes(routes!(show_results_table))
}

/// Bring every result up to date
///
/// Instructors only. Stale and failed submissions are queued before the reply. When they are
/// graded, the results table is published. With `wait`, `status` tells how it ended.
#[utoipa::path(post, path = "/courses/{course}/refresh", tag = "refresh", params(InCourse, Wait),
    responses((status = 202, description = "The refresh, or the running one that it joined", body = Refresh)))]
async fn refresh_course(
    State(app): State<App>,
    member: Member,
    Query(wait): Query<Wait>,
) -> Result<(StatusCode, Json<Refresh>)> {
    Ok((
        StatusCode::ACCEPTED,
        Json(refresh::refresh(&app, &member, wait.duration()?).await?),
    ))
}

/// Read the last refresh, and the time of the next
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/refresh", tag = "refresh", params(InCourse),
    responses((status = 200, description = "The schedule", body = Timetable)))]
async fn show_timetable(State(app): State<App>, member: Member) -> Result<Json<Timetable>> {
    Ok(Json(refresh::timetable(&app, &member).await?))
}

/// List a course's refreshes
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/refreshes", tag = "refresh", params(InCourse, Paging),
    responses((status = 200, description = "Newest first", body = List<Refresh>)))]
async fn list_refreshes(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Refresh>>> {
    Ok(here.list(refresh::list(&app, &member, &paging).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct InRefresh {
    /// The refresh's id.
    id: i64,
}

/// Read how a refresh goes
///
/// Staff only. It answers as soon as the refresh has ended or the wait has.
#[utoipa::path(get, path = "/courses/{course}/refreshes/{id}", tag = "refresh",
    params(InCourse, InRefresh, Wait),
    responses((status = 200, description = "The refresh", body = Refresh)))]
async fn show_refresh(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InRefresh>,
    Query(wait): Query<Wait>,
) -> Result<Json<Refresh>> {
    Ok(Json(
        refresh::show(&app, &member, path.id, wait.duration()?).await?,
    ))
}

/// A page of the results table.
#[derive(Serialize, ToSchema)]
struct ResultsTable {
    #[serde(flatten)]
    head: TableHead,
    #[serde(flatten)]
    #[schema(inline)]
    rows: List<TableRow>,
}

/// Read the results table and the efficiency ranking
///
/// As the last refresh published them, under pseudonyms. Only staff get the usernames.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/results", tag = "refresh",
    params(InAssignment, Paging),
    responses((status = 200, description = "By rank, then total, then pseudonym", body = ResultsTable)))]
async fn show_results_table(
    State(app): State<App>,
    member: Member,
    here: Here,
    Path(path): Path<InAssignment>,
    Query(paging): Query<Paging>,
) -> Result<Json<ResultsTable>> {
    let (head, rows) = refresh::results_table(&app, &member, &path.slug, &paging).await?;
    Ok(Json(ResultsTable {
        head,
        rows: here.list(rows).0,
    }))
}
