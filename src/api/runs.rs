use axum::Json;
use axum::extract::{Path, State};
use pagella_grader::CustomRun;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, JsonBody};
use crate::app::App;
use crate::assignments::{self, RunRequest};
use crate::courses::Member;
use crate::error::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(run_custom_input))
        .routes(routes!(run_reference))
}

/// Run your program and the reference on an input
///
/// Never graded, and costs no attempt.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/runs", tag = "submissions",
    params(InAssignment), request_body = RunRequest,
    responses((status = 200, description = "Both outputs", body = CustomRun)))]
async fn run_custom_input(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    JsonBody(request): JsonBody<RunRequest>,
) -> Result<Json<CustomRun>> {
    Ok(Json(
        assignments::custom_run(&app, &member, &path.slug, request).await?,
    ))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ReferenceInput {
    /// The reference's standard input.
    #[schema(example = "c4\nc3\nSTOP\n")]
    input: String,
}

#[derive(Serialize, ToSchema)]
struct ReferenceOutput {
    /// What a correct program prints.
    output: String,
}

/// Run the reference alone on an input
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/reference", tag = "submissions",
    params(InAssignment), request_body = ReferenceInput,
    responses((status = 200, description = "Its output", body = ReferenceOutput)))]
async fn run_reference(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    JsonBody(ReferenceInput { input }): JsonBody<ReferenceInput>,
) -> Result<Json<ReferenceOutput>> {
    let output = assignments::reference(&app, &member, &path.slug, input).await?;
    Ok(Json(ReferenceOutput { output }))
}
