use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InCourse, JsonBody};
use super::list::{Here, List};
use crate::app::App;
use crate::courses::Member;
use crate::deadlines::sittings::{self, Sitting, SittingChoice, SittingTime};
use crate::error::Result;
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_sittings))
        .routes(routes!(set_sitting, remove_sitting))
        .routes(routes!(choose_sitting))
}

/// List the exam sittings
#[utoipa::path(get, path = "/courses/{course}/sittings", tag = "deadlines",
    params(InCourse, Paging),
    responses((status = 200, description = "By slug", body = List<Sitting>)))]
async fn list_sittings(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Sitting>>> {
    Ok(here.list(sittings::list(&app, &member, &paging).await?))
}

/// Add or move an exam sitting
///
/// Instructors only.
#[utoipa::path(put, path = "/courses/{course}/sittings/{sitting}", tag = "deadlines",
    params(InCourse, ("sitting" = String, Path)), request_body = SittingTime,
    responses((status = 200, description = "The sitting", body = Sitting)))]
async fn set_sitting(
    State(app): State<App>,
    member: Member,
    Path((_course, sitting)): Path<(String, String)>,
    JsonBody(body): JsonBody<SittingTime>,
) -> Result<Json<Sitting>> {
    Ok(Json(sittings::set(&app, &member, &sitting, body).await?))
}

/// Remove an exam sitting that nobody has chosen
///
/// Instructors only.
#[utoipa::path(delete, path = "/courses/{course}/sittings/{sitting}", tag = "deadlines",
    params(InCourse, ("sitting" = String, Path)),
    responses((status = 204, description = "It is gone")))]
async fn remove_sitting(
    State(app): State<App>,
    member: Member,
    Path((_course, sitting)): Path<(String, String)>,
) -> Result<StatusCode> {
    sittings::remove(&app, &member, &sitting).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Choose a student's exam sitting
///
/// By that student, among those still to come, or by an instructor.
#[utoipa::path(put, path = "/courses/{course}/students/{username}/sitting", tag = "deadlines",
    params(InCourse, ("username" = String, Path)), request_body = SittingChoice,
    responses((status = 204, description = "Chosen")))]
async fn choose_sitting(
    State(app): State<App>,
    member: Member,
    Path((_course, username)): Path<(String, String)>,
    JsonBody(body): JsonBody<SittingChoice>,
) -> Result<StatusCode> {
    sittings::choose(&app, &member, &username, body).await?;
    Ok(StatusCode::NO_CONTENT)
}
