use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InCourse, JsonBody};
use crate::app::App;
use crate::auth::{Caller, Secret};
use crate::client_address::ClientAddress;
use crate::courses::join::{self, JoinCode, SignUp, SignedUp};
use crate::courses::{CourseSummary, Member};
use crate::error::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(
            show_join_code,
            rotate_join_code,
            turn_off_join_code
        ))
        .routes(routes!(join_course))
        .routes(routes!(sign_up))
}

/// Read the join code
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/join-code", tag = "people", params(InCourse),
    responses((status = 200, description = "The code", body = JoinCode)))]
async fn show_join_code(State(app): State<App>, member: Member) -> Result<Json<JoinCode>> {
    Ok(Json(join::code(&app, &member).await?))
}

/// Draw a new join code
///
/// Instructors only. The earlier code stops working.
#[utoipa::path(post, path = "/courses/{course}/join-code", tag = "people", params(InCourse),
    responses((status = 201, description = "The new code", body = JoinCode)))]
async fn rotate_join_code(
    State(app): State<App>,
    member: Member,
) -> Result<(StatusCode, Json<JoinCode>)> {
    Ok((
        StatusCode::CREATED,
        Json(join::rotate(&app, &member).await?),
    ))
}

/// Turn the join code off
///
/// Instructors only.
#[utoipa::path(delete, path = "/courses/{course}/join-code", tag = "people", params(InCourse),
    responses((status = 204, description = "Nobody can join")))]
async fn turn_off_join_code(State(app): State<App>, member: Member) -> Result<StatusCode> {
    join::turn_off(&app, &member).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Join {
    /// The course's join code.
    code: Secret,
}

/// Join a course with its code
#[utoipa::path(post, path = "/join", tag = "people", request_body = Join,
    responses((status = 200, description = "You are in it", body = CourseSummary)))]
async fn join_course(
    State(app): State<App>,
    caller: Caller,
    ClientAddress(from): ClientAddress,
    JsonBody(Join { code }): JsonBody<Join>,
) -> Result<Json<CourseSummary>> {
    Ok(Json(join::join(&app, &caller, &code, from).await?))
}

/// Make an account with a course's join code
#[utoipa::path(post, path = "/signup", tag = "accounts", security(()), request_body = SignUp,
    responses((status = 201, description = "A session", body = SignedUp)))]
async fn sign_up(
    State(app): State<App>,
    ClientAddress(from): ClientAddress,
    JsonBody(new): JsonBody<SignUp>,
) -> Result<(StatusCode, Json<SignedUp>)> {
    Ok((
        StatusCode::CREATED,
        Json(join::sign_up(&app, new, from).await?),
    ))
}
