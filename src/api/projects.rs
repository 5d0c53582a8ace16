use axum::Json;
use axum::extract::{Path, Query, State};
use pagella_engines::project_number::Working;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::InCourse;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::projects::{self, NumberRequest, OwnProject};
use crate::puzzles::Visitor;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(project_number))
        .routes(routes!(own_project))
}

/// Find a name's project
///
/// The sum of the ASCII codes of `Nome Cognome`, modulo 9. A name in another form is corrected.
#[utoipa::path(get, path = "/project-number", tag = "puzzles", security(()), params(NumberRequest),
    responses((status = 200, description = "The number and the working", body = Working)))]
async fn project_number(_: Visitor, Query(request): Query<NumberRequest>) -> Result<Json<Working>> {
    Ok(Json(projects::number(&request)?))
}

/// Find a student's project
///
/// From their name in the roster. For that student, or staff.
#[utoipa::path(get, path = "/courses/{course}/students/{username}/project", tag = "assignments",
    params(InCourse, ("username" = String, Path)),
    responses((status = 200, description = "The number and its assignments", body = OwnProject)))]
async fn own_project(
    State(app): State<App>,
    member: Member,
    Path((_course, username)): Path<(String, String)>,
) -> Result<Json<OwnProject>> {
    Ok(Json(projects::own(&app, &member, &username).await?))
}
