use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, InWork, JsonBody};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::pairs::{self, Classmate};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(invite_partner))
        .routes(routes!(accept_partner))
        .routes(routes!(dissolve_pair))
}

/// Ask a classmate to pair
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/pair/invitation", tag = "pairs",
    params(InAssignment), request_body = Classmate,
    responses((status = 204, description = "They can accept now")))]
async fn invite_partner(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    JsonBody(body): JsonBody<Classmate>,
) -> Result<StatusCode> {
    pairs::invite(&app, &member, &path.slug, body).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Accept a classmate's invitation
///
/// From now on, what either uploads is the work of both.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/pair/acceptance", tag = "pairs",
    params(InAssignment), request_body = Classmate,
    responses((status = 204, description = "You are a pair")))]
async fn accept_partner(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    JsonBody(body): JsonBody<Classmate>,
) -> Result<StatusCode> {
    pairs::accept(&app, &member, &path.slug, body).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// End a student's pair, and drop their invitations
///
/// By that student until the pair has uploaded; then by an instructor.
#[utoipa::path(delete, path = "/courses/{course}/assignments/{slug}/students/{username}/pair", tag = "pairs",
    params(InWork),
    responses((status = 204, description = "They work alone")))]
async fn dissolve_pair(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InWork>,
) -> Result<StatusCode> {
    pairs::dissolve(&app, &member, &path.slug, &path.username).await?;
    Ok(StatusCode::NO_CONTENT)
}
