use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, InCourse, InWork, JsonBody};
use crate::app::App;
use crate::courses::Member;
use crate::deadlines::{self, Extension, LateDays, NewExtension, Position, Terms, TermsChange};
use crate::error::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(change_terms))
        .routes(routes!(show_position))
        .routes(routes!(grant_extension, withdraw_extension))
        .routes(routes!(show_late_days, set_late_days))
}

/// Change an assignment's dates and rules
///
/// Instructors only. Grades follow at once, and nothing runs.
#[utoipa::path(patch, path = "/courses/{course}/assignments/{slug}/terms", tag = "deadlines",
    params(InAssignment), request_body = TermsChange,
    responses((status = 200, description = "The terms now", body = Terms)))]
async fn change_terms(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    JsonBody(body): JsonBody<TermsChange>,
) -> Result<Json<Terms>> {
    Ok(Json(
        deadlines::change_terms(&app, &member, &path.slug, body).await?,
    ))
}

/// Read a student's own dates, attempts and partner
///
/// By that student or staff.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/students/{username}", tag = "deadlines",
    params(InWork),
    responses((status = 200, description = "Where they stand", body = Position)))]
async fn show_position(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
) -> Result<Json<Position>> {
    Ok(Json(
        deadlines::position(&app, &member, &path.slug, &path.username).await?,
    ))
}

/// Grant an extension
///
/// Instructors only. It replaces any earlier one, and applies to work already handed in.
#[utoipa::path(put, path = "/courses/{course}/assignments/{slug}/students/{username}/extension", tag = "deadlines",
    params(InWork), request_body = NewExtension,
    responses((status = 200, description = "Granted", body = Extension)))]
async fn grant_extension(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
    JsonBody(body): JsonBody<NewExtension>,
) -> Result<Json<Extension>> {
    let (extension, _) = deadlines::extend(&app, &member, &path.slug, &path.username, body).await?;
    Ok(Json(extension))
}

/// Withdraw an extension
///
/// Instructors only.
#[utoipa::path(delete, path = "/courses/{course}/assignments/{slug}/students/{username}/extension", tag = "deadlines",
    params(InWork),
    responses((status = 204, description = "The usual terms apply")))]
async fn withdraw_extension(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
) -> Result<StatusCode> {
    deadlines::withdraw_extension(&app, &member, &path.slug, &path.username).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Read the course's allowance of late days
#[utoipa::path(get, path = "/courses/{course}/late-days", tag = "deadlines",
    params(InCourse),
    responses((status = 200, description = "For each student", body = LateDays)))]
async fn show_late_days(State(app): State<App>, member: Member) -> Result<Json<LateDays>> {
    Ok(Json(deadlines::late_days(&app, &member).await?))
}

/// Set the course's allowance of late days
///
/// Instructors only.
#[utoipa::path(put, path = "/courses/{course}/late-days", tag = "deadlines",
    params(InCourse), request_body = LateDays,
    responses((status = 200, description = "For each student", body = LateDays)))]
async fn set_late_days(
    State(app): State<App>,
    member: Member,
    JsonBody(body): JsonBody<LateDays>,
) -> Result<Json<LateDays>> {
    Ok(Json(deadlines::set_late_days(&app, &member, body).await?))
}
