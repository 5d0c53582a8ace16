use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, JsonBody};
use super::list::{Here, List};
use crate::app::App;
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::SubmissionId;
use crate::judgement::reviews::{self, Reviews, Undecided};
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_undecided))
        .routes(routes!(decide_tests))
}

/// List the tests and bonuses that need review
///
/// Staff only. Until it is decided, a test counts as passed and a bonus is withheld.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/reviews", tag = "marking",
    params(InAssignment, Paging),
    responses((status = 200, description = "Oldest first", body = List<Undecided>)))]
async fn list_undecided(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Undecided>>> {
    Ok(here.list(reviews::list(&app, &member, &path.slug, &paging).await?))
}

/// Decide tests that need review, or a flagged bonus
///
/// Staff only. The submission is scored again, and its report is `queued` until then.
#[utoipa::path(patch, path = "/submissions/{id}/reviews", tag = "marking",
    params(("id" = SubmissionId, Path)), request_body = Reviews,
    responses((status = 204, description = "The decisions are stored")))]
async fn decide_tests(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<SubmissionId>,
    JsonBody(body): JsonBody<Reviews>,
) -> Result<StatusCode> {
    reviews::decide(&app, &caller, id, body).await?;
    Ok(StatusCode::NO_CONTENT)
}
