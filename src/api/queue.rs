use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InCourse, JsonBody};
use super::list::{Here, List};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::SubmissionId;
use crate::paging::Paging;
use crate::submissions::{self, Failure, QueueHealth};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(show_queue))
        .routes(routes!(list_failures))
        .routes(routes!(retry_failures))
}

/// Read how grading is keeping up
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/queue", tag = "operations", params(InCourse),
    responses((status = 200, description = "The course's share of the queue, and the workers", body = QueueHealth)))]
async fn show_queue(State(app): State<App>, member: Member) -> Result<Json<QueueHealth>> {
    Ok(Json(submissions::queue_health(&app, &member).await?))
}

/// List the gradings that failed on our side
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/failures", tag = "operations", params(InCourse, Paging),
    responses((status = 200, description = "Newest first", body = List<Failure>)))]
async fn list_failures(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Failure>>> {
    Ok(here.list(submissions::failures(&app, &member, &paging).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Retry {
    /// Only this one. Without it, all of the course's.
    submission: Option<SubmissionId>,
}

#[derive(Serialize, ToSchema)]
struct Retried {
    /// How many are queued again.
    queued: usize,
}

/// Try failed gradings again
///
/// Staff only. Unlike a refresh, it publishes and reveals nothing.
#[utoipa::path(post, path = "/courses/{course}/failures/retry", tag = "operations", params(InCourse),
    request_body = Retry, responses((status = 202, description = "Queued", body = Retried)))]
async fn retry_failures(
    State(app): State<App>,
    member: Member,
    JsonBody(retry): JsonBody<Retry>,
) -> Result<(StatusCode, Json<Retried>)> {
    let queued = submissions::retry(&app, &member, retry.submission).await?;
    Ok((StatusCode::ACCEPTED, Json(Retried { queued })))
}
