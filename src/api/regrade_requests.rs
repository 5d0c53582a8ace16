use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InCourse, JsonBody};
use super::list::{Here, List};
use crate::app::App;
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::SubmissionId;
use crate::judgement::requests::{self, Filter, Message, RegradeRequest};
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(request_regrade))
        .routes(routes!(list_regrade_requests))
        .routes(routes!(answer_regrade_request))
}

/// Ask staff to look again
///
/// By its authors: one open request for each assignment.
#[utoipa::path(post, path = "/submissions/{id}/regrade-requests", tag = "marking",
    params(("id" = SubmissionId, Path)), request_body = Message,
    responses((status = 201, description = "The request", body = RegradeRequest)))]
async fn request_regrade(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<SubmissionId>,
    JsonBody(body): JsonBody<Message>,
) -> Result<(StatusCode, Json<RegradeRequest>)> {
    Ok((
        StatusCode::CREATED,
        Json(requests::ask(&app, &caller, id, body).await?),
    ))
}

/// List regrade requests
///
/// A student's own; for staff, everyone's.
#[utoipa::path(get, path = "/courses/{course}/regrade-requests", tag = "marking",
    params(InCourse, Filter, Paging),
    responses((status = 200, description = "Newest first", body = List<RegradeRequest>)))]
async fn list_regrade_requests(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
    Query(filter): Query<Filter>,
) -> Result<Json<List<RegradeRequest>>> {
    Ok(here.list(requests::list(&app, &member, &filter, &paging).await?))
}

/// Answer a regrade request
///
/// Staff only.
#[utoipa::path(put, path = "/courses/{course}/regrade-requests/{request}/answer", tag = "marking",
    params(InCourse, ("request" = i64, Path)), request_body = Message,
    responses((status = 204, description = "Answered")))]
async fn answer_regrade_request(
    State(app): State<App>,
    member: Member,
    Path((_course, request)): Path<(String, i64)>,
    JsonBody(body): JsonBody<Message>,
) -> Result<StatusCode> {
    requests::answer(&app, &member, request, body).await?;
    Ok(StatusCode::NO_CONTENT)
}
