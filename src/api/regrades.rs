use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, InCourse};
use super::list::{Here, List};
use super::wait::Wait;
use crate::app::App;
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::SubmissionId;
use crate::paging::Paging;
use crate::regrades::{self, Applied, EarlierResult, Preview, Requeued, Version};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_versions))
        .routes(routes!(stage_version))
        .routes(routes!(apply_version))
        .routes(routes!(show_preview, discard_preview))
        .routes(routes!(list_earlier_results))
        .routes(routes!(regrade_submission))
        .routes(routes!(regrade_assignment))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct InVersion {
    /// The assignment's slug.
    slug: String,
    /// Counted from 1.
    version: i32,
}

/// List an assignment's versions
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/versions", tag = "regrades",
    params(InAssignment, Paging),
    responses((status = 200, description = "Newest first", body = List<Version>)))]
async fn list_versions(
    State(app): State<App>,
    member: Member,
    here: Here,
    Path(path): Path<InAssignment>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Version>>> {
    Ok(here.list(regrades::versions(&app, &member, &path.slug, &paging).await?))
}

/// Stage a stored version, to preview it
///
/// Instructors only. It takes the place of any other staged version, and changes no grade.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/versions/{version}/stage", tag = "regrades",
    params(InCourse, InVersion),
    responses((status = 204, description = "It is staged")))]
async fn stage_version(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InVersion>,
) -> Result<StatusCode> {
    regrades::stage(&app, &member, &path.slug, path.version).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Apply the staged version, or restore an earlier one
///
/// Instructors only. Every submission is queued to be graded with it.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/versions/{version}/apply", tag = "regrades",
    params(InCourse, InVersion),
    responses((status = 202, description = "It is in force", body = Applied)))]
async fn apply_version(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InVersion>,
) -> Result<(StatusCode, Json<Applied>)> {
    Ok((
        StatusCode::ACCEPTED,
        Json(regrades::apply(&app, &member, &path.slug, path.version).await?),
    ))
}

/// See who gains and who loses with the staged version
///
/// Staff only. It answers as soon as every submission has been tried or the wait ends.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/preview", tag = "regrades",
    params(InAssignment, Wait),
    responses((status = 200, description = "The changes found so far", body = Preview)))]
async fn show_preview(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(wait): Query<Wait>,
) -> Result<Json<Preview>> {
    Ok(Json(
        regrades::preview(&app, &member, &path.slug, wait.duration()?).await?,
    ))
}

/// Discard the staged version
///
/// Instructors only. It stays in the list of versions.
#[utoipa::path(delete, path = "/courses/{course}/assignments/{slug}/preview", tag = "regrades",
    params(InAssignment), responses((status = 204, description = "Nothing is staged now")))]
async fn discard_preview(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<StatusCode> {
    regrades::discard(&app, &member, &path.slug).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the results that a submission has had
///
/// Staff only.
#[utoipa::path(get, path = "/submissions/{id}/results", tag = "regrades",
    params(("id" = SubmissionId, Path), Paging),
    responses((status = 200, description = "Newest first", body = List<EarlierResult>)))]
async fn list_earlier_results(
    State(app): State<App>,
    caller: Caller,
    here: Here,
    Path(id): Path<SubmissionId>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<EarlierResult>>> {
    Ok(here.list(regrades::results(&app, &caller, id, &paging).await?))
}

/// Grade a submission again from nothing
///
/// Staff only. It is built again and every test is run. Its result stands until the new one comes.
#[utoipa::path(post, path = "/submissions/{id}/regrade", tag = "regrades",
    params(("id" = SubmissionId, Path)),
    responses((status = 202, description = "Queued, unless it awaits its first result", body = Requeued)))]
async fn regrade_submission(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<SubmissionId>,
) -> Result<(StatusCode, Json<Requeued>)> {
    let requeued = regrades::regrade_submission(&app, &caller, id).await?;
    Ok((StatusCode::ACCEPTED, Json(requeued)))
}

/// Grade every submission again from nothing
///
/// Staff only. They wait behind live uploads, and each keeps its result until the new one comes.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/regrade", tag = "regrades",
    params(InAssignment), responses((status = 202, description = "Queued", body = Requeued)))]
async fn regrade_assignment(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<(StatusCode, Json<Requeued>)> {
    let requeued = regrades::regrade_assignment(&app, &member, &path.slug).await?;
    Ok((StatusCode::ACCEPTED, Json(requeued)))
}
