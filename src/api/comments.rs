use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::JsonBody;
use super::list::{Here, List};
use crate::app::App;
use crate::auth::Caller;
use crate::error::Result;
use crate::ids::SubmissionId;
use crate::judgement::comments::{self, Comment, NewComment};
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_comments, add_comment))
        .routes(routes!(remove_comment))
}

/// List the comments on a submission
///
/// Students see them once grades are released.
#[utoipa::path(get, path = "/submissions/{id}/comments", tag = "marking",
    params(("id" = SubmissionId, Path), Paging),
    responses((status = 200, description = "Oldest first", body = List<Comment>)))]
async fn list_comments(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<SubmissionId>,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Comment>>> {
    Ok(here.list(comments::list(&app, &caller, id, &paging).await?))
}

/// Comment on a source line
///
/// Staff only.
#[utoipa::path(post, path = "/submissions/{id}/comments", tag = "marking",
    params(("id" = SubmissionId, Path)), request_body = NewComment,
    responses((status = 201, description = "The comment", body = Comment)))]
async fn add_comment(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<SubmissionId>,
    JsonBody(body): JsonBody<NewComment>,
) -> Result<(StatusCode, Json<Comment>)> {
    Ok((
        StatusCode::CREATED,
        Json(comments::add(&app, &caller, id, body).await?),
    ))
}

/// Remove a comment
///
/// Staff only.
#[utoipa::path(delete, path = "/submissions/{id}/comments/{comment}", tag = "marking",
    params(("id" = SubmissionId, Path), ("comment" = i64, Path)),
    responses((status = 204, description = "It is gone")))]
async fn remove_comment(
    State(app): State<App>,
    caller: Caller,
    Path((id, comment)): Path<(SubmissionId, i64)>,
) -> Result<StatusCode> {
    comments::remove(&app, &caller, id, comment).await?;
    Ok(StatusCode::NO_CONTENT)
}
