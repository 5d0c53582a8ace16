use axum::Json;
use axum::body::Body;
use axum::extract::{Query, State};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Binary, InCourse, read_body};
use super::list::{Here, List};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::paging::Paging;
use crate::roster::{self, Imported, Person};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_roster, import_roster))
}

/// List a course's people
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/roster", tag = "people", params(InCourse, Paging),
    responses((status = 200, description = "By username", body = List<Person>)))]
async fn list_roster(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Person>>> {
    Ok(here.list(roster::list(&app, &member, &paging).await?))
}

/// Import a roster
///
/// Instructors only. The columns are `username`, `name`, `email` and optionally `role`.
#[utoipa::path(post, path = "/courses/{course}/roster", tag = "people", params(InCourse),
    request_body(content = Binary, content_type = "text/csv"),
    responses((status = 200, description = "Every row was imported", body = Imported)))]
async fn import_roster(
    State(app): State<App>,
    member: Member,
    body: Body,
) -> Result<Json<Imported>> {
    let file = read_body(body, roster::MAX_BYTES, "roster").await?;
    Ok(Json(roster::import(&app, &member, file).await?))
}
