use axum::Json;
use axum::extract::{Path, Query, State};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, InCourse};
use super::list::{Here, List};
use crate::app::App;
use crate::courses::Member;
use crate::dashboard::{self, Awaiting, Dashboard, News, Selection, Student};
use crate::error::Result;
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(show_dashboard))
        .routes(routes!(list_dashboard_students))
        .routes(routes!(show_awaiting))
        .routes(routes!(show_news))
}

/// Read how the class is doing on an assignment
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/dashboard", tag = "grades",
    params(InAssignment),
    responses((status = 200, description = "The dashboard's figures", body = Dashboard)))]
async fn show_dashboard(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<Json<Dashboard>> {
    Ok(Json(dashboard::figures(&app, &member, &path.slug).await?))
}

/// List the students behind a figure of the dashboard
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/students", tag = "grades",
    params(InAssignment, Selection, Paging),
    responses((status = 200, description = "Those selected", body = List<Student>)))]
async fn list_dashboard_students(
    State(app): State<App>,
    member: Member,
    here: Here,
    Path(path): Path<InAssignment>,
    Query(selection): Query<Selection>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Student>>> {
    Ok(here.list(dashboard::page(&app, &member, &path.slug, &selection, &paging).await?))
}

/// Count what waits for the course's staff
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/awaiting", tag = "grades", params(InCourse),
    responses((status = 200, description = "The counts", body = Awaiting)))]
async fn show_awaiting(State(app): State<App>, member: Member) -> Result<Json<Awaiting>> {
    Ok(Json(dashboard::awaiting(&app, &member).await?))
}

/// Read one's invitations to pair, and the answers to one's requests
#[utoipa::path(get, path = "/courses/{course}/news", tag = "people", params(InCourse),
    responses((status = 200, description = "The caller's news", body = News)))]
async fn show_news(State(app): State<App>, member: Member) -> Result<Json<News>> {
    Ok(Json(dashboard::news(&app, &member).await?))
}
