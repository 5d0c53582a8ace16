use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InCourse, JsonBody};
use super::list::{Here, List};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::notices::{self, NewNotice, Notice, NoticeChange, NoticeFilter};
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_notices, post_notice))
        .routes(routes!(show_notice, change_notice, delete_notice))
}

/// List a course's notices
#[utoipa::path(get, path = "/courses/{course}/notices", tag = "notices", params(InCourse, NoticeFilter, Paging),
    responses((status = 200, description = "Pinned first, then newest first", body = List<Notice>)))]
async fn list_notices(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(filter): Query<NoticeFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Notice>>> {
    Ok(here.list(notices::list(&app, &member, &filter, &paging).await?))
}

/// Post a notice
///
/// Staff only.
#[utoipa::path(post, path = "/courses/{course}/notices", tag = "notices", params(InCourse),
    request_body = NewNotice,
    responses((status = 201, description = "The new notice", body = Notice)))]
async fn post_notice(
    State(app): State<App>,
    member: Member,
    JsonBody(new): JsonBody<NewNotice>,
) -> Result<(StatusCode, Json<Notice>)> {
    Ok((
        StatusCode::CREATED,
        Json(notices::post(&app, &member, new).await?),
    ))
}

/// Read a notice
#[utoipa::path(get, path = "/courses/{course}/notices/{id}", tag = "notices", params(InCourse, ("id" = i64, Path)),
    responses((status = 200, description = "The notice", body = Notice)))]
async fn show_notice(
    State(app): State<App>,
    member: Member,
    Path((_course, id)): Path<(String, i64)>,
) -> Result<Json<Notice>> {
    Ok(Json(notices::show(&app, &member, id).await?))
}

/// Edit, pin or unpin a notice
///
/// By its author or an instructor.
#[utoipa::path(patch, path = "/courses/{course}/notices/{id}", tag = "notices",
    params(InCourse, ("id" = i64, Path)), request_body = NoticeChange,
    responses((status = 200, description = "The notice", body = Notice)))]
async fn change_notice(
    State(app): State<App>,
    member: Member,
    Path((_course, id)): Path<(String, i64)>,
    JsonBody(change): JsonBody<NoticeChange>,
) -> Result<Json<Notice>> {
    Ok(Json(notices::change(&app, &member, id, change).await?))
}

/// Delete a notice
///
/// By its author or an instructor.
#[utoipa::path(delete, path = "/courses/{course}/notices/{id}", tag = "notices",
    params(InCourse, ("id" = i64, Path)),
    responses((status = 204, description = "It is gone")))]
async fn delete_notice(
    State(app): State<App>,
    member: Member,
    Path((_course, id)): Path<(String, i64)>,
) -> Result<StatusCode> {
    notices::delete(&app, &member, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
