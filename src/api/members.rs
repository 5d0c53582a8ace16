use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InCourse, JsonBody};
use super::list::{Here, List};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::paging::Paging;
use crate::roster::members::{self, MemberChange, MemberDetails};
use crate::roster::{self, NewMember};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_members, enrol_member))
        .routes(routes!(show_member, change_member, remove_member))
}

/// List a course's people, with the state of their accounts
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/members", tag = "people", params(InCourse, Paging),
    responses((status = 200, description = "By username", body = List<MemberDetails>)))]
async fn list_members(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<MemberDetails>>> {
    Ok(here.list(members::list(&app, &member, &paging).await?))
}

/// Enrol one person
///
/// Instructors only. A username that a member has is refused.
#[utoipa::path(post, path = "/courses/{course}/members", tag = "people", params(InCourse),
    request_body = NewMember,
    responses((status = 201, description = "The member", body = MemberDetails)))]
async fn enrol_member(
    State(app): State<App>,
    member: Member,
    JsonBody(new): JsonBody<NewMember>,
) -> Result<(StatusCode, Json<MemberDetails>)> {
    let enrolled = roster::enrol(&app, &member, new).await?;
    Ok((StatusCode::CREATED, Json(enrolled)))
}

/// Read about a member
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/members/{username}", tag = "people",
    params(InCourse, ("username" = String, Path)),
    responses((status = 200, description = "The member", body = MemberDetails)))]
async fn show_member(
    State(app): State<App>,
    member: Member,
    Path((_course, username)): Path<(String, String)>,
) -> Result<Json<MemberDetails>> {
    Ok(Json(members::show(&app, &member, &username).await?))
}

/// Change a member's role, or confirm their account
///
/// Instructors only.
#[utoipa::path(patch, path = "/courses/{course}/members/{username}", tag = "people",
    params(InCourse, ("username" = String, Path)), request_body = MemberChange,
    responses((status = 200, description = "The member", body = MemberDetails)))]
async fn change_member(
    State(app): State<App>,
    member: Member,
    Path((_course, username)): Path<(String, String)>,
    JsonBody(change): JsonBody<MemberChange>,
) -> Result<Json<MemberDetails>> {
    Ok(Json(
        members::change(&app, &member, &username, change).await?,
    ))
}

/// Remove a member
///
/// Instructors only. Their work is kept, and counts again if a roster lists them.
#[utoipa::path(delete, path = "/courses/{course}/members/{username}", tag = "people",
    params(InCourse, ("username" = String, Path)),
    responses((status = 204, description = "They are off the roster")))]
async fn remove_member(
    State(app): State<App>,
    member: Member,
    Path((_course, username)): Path<(String, String)>,
) -> Result<StatusCode> {
    members::remove(&app, &member, &username).await?;
    Ok(StatusCode::NO_CONTENT)
}
