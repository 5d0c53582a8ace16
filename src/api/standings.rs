use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, InCourse};
use super::list::{Here, List};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{self, Row};
use crate::paging::Paging;
use crate::refresh;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_grades))
        .routes(routes!(show_grades))
        .routes(routes!(release_grades, withdraw_release))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct View {
    /// For staff: only what the student sees.
    #[serde(default)]
    as_student: bool,
}

/// List every student's grades
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/grades", tag = "grades",
    params(InCourse, Paging),
    responses((status = 200, description = "By username", body = List<Row>)))]
async fn list_grades(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Row>>> {
    Ok(here.list(grades::list(&app, &member, &paging).await?))
}

/// Read a student's totals, line by line
///
/// By that student or staff.
#[utoipa::path(get, path = "/courses/{course}/students/{username}/grades", tag = "grades",
    params(InCourse, ("username" = String, Path), View),
    responses((status = 200, description = "One standing an assignment", body = Row)))]
async fn show_grades(
    State(app): State<App>,
    member: Member,
    Path((_course, username)): Path<(String, String)>,
    Query(view): Query<View>,
) -> Result<Json<Row>> {
    Ok(Json(
        grades::grades_of(&app, &member, &username, view.as_student).await?,
    ))
}

/// Release an assignment's grades
///
/// Instructors only. Students then see secret results, marks, comments and overrides.
#[utoipa::path(put, path = "/courses/{course}/assignments/{slug}/release", tag = "grades",
    params(InAssignment),
    responses((status = 204, description = "Released")))]
async fn release_grades(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<StatusCode> {
    refresh::release(&app, &member, &path.slug).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take a release back
///
/// Instructors only.
#[utoipa::path(delete, path = "/courses/{course}/assignments/{slug}/release", tag = "grades",
    params(InAssignment),
    responses((status = 204, description = "Hidden again")))]
async fn withdraw_release(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<StatusCode> {
    grades::withdraw_release(&app, &member, &path.slug).await?;
    Ok(StatusCode::NO_CONTENT)
}
