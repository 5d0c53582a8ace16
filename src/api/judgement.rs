use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, InWork, JsonBody};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::judgement::{self, Annulment, Marks, Override, Rubric};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(show_rubric, set_rubric))
        .routes(routes!(mark_work))
        .routes(routes!(override_total, withdraw_override))
        .routes(routes!(annul_work, reinstate_work))
}

/// Read an assignment's rubric
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/rubric", tag = "marking",
    params(InAssignment),
    responses((status = 200, description = "The rubric", body = Rubric)))]
async fn show_rubric(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<Json<Rubric>> {
    Ok(Json(judgement::rubric(&app, &member, &path.slug).await?))
}

/// Replace an assignment's rubric
///
/// Instructors only. It is refused if a mark would be lost or cut.
#[utoipa::path(put, path = "/courses/{course}/assignments/{slug}/rubric", tag = "marking",
    params(InAssignment), request_body = Rubric,
    responses((status = 200, description = "The rubric", body = Rubric)))]
async fn set_rubric(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    JsonBody(body): JsonBody<Rubric>,
) -> Result<Json<Rubric>> {
    Ok(Json(
        judgement::set_rubric(&app, &member, &path.slug, body).await?,
    ))
}

/// Mark a student's work, and their partner's
///
/// Staff only.
#[utoipa::path(patch, path = "/courses/{course}/assignments/{slug}/students/{username}/marks", tag = "marking",
    params(InWork), request_body = Marks,
    responses((status = 204, description = "Marked")))]
async fn mark_work(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
    JsonBody(body): JsonBody<Marks>,
) -> Result<StatusCode> {
    judgement::mark(&app, &member, &path.slug, &path.username, body).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Set a student's total by hand
///
/// Instructors only.
#[utoipa::path(put, path = "/courses/{course}/assignments/{slug}/students/{username}/override", tag = "marking",
    params(InWork), request_body = Override,
    responses((status = 204, description = "Set")))]
async fn override_total(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
    JsonBody(body): JsonBody<Override>,
) -> Result<StatusCode> {
    judgement::override_total(&app, &member, &path.slug, &path.username, body).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Withdraw an override
///
/// Instructors only.
#[utoipa::path(delete, path = "/courses/{course}/assignments/{slug}/students/{username}/override", tag = "marking",
    params(InWork),
    responses((status = 204, description = "The total is derived again")))]
async fn withdraw_override(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
) -> Result<StatusCode> {
    judgement::withdraw_override(&app, &member, &path.slug, &path.username).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Annul a student's work
///
/// Instructors only. Their total is 0 until this is reversed.
#[utoipa::path(put, path = "/courses/{course}/assignments/{slug}/students/{username}/annulment", tag = "marking",
    params(InWork), request_body = Annulment,
    responses((status = 204, description = "Annulled")))]
async fn annul_work(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
    JsonBody(body): JsonBody<Annulment>,
) -> Result<StatusCode> {
    judgement::annul(&app, &member, &path.slug, &path.username, body).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Reverse an annulment
///
/// Instructors only.
#[utoipa::path(delete, path = "/courses/{course}/assignments/{slug}/students/{username}/annulment", tag = "marking",
    params(InWork),
    responses((status = 204, description = "The work counts again")))]
async fn reinstate_work(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
) -> Result<StatusCode> {
    judgement::reinstate(&app, &member, &path.slug, &path.username).await?;
    Ok(StatusCode::NO_CONTENT)
}
