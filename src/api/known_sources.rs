use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, InCourse, JsonBody};
use super::list::{Here, List};
use super::upload::Upload;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::paging::Page;
use crate::similarity::{self, EarlierCourses, KnownSource};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_known_sources, add_known_source))
        .routes(routes!(remove_known_source))
        .routes(routes!(show_earlier_courses, set_earlier_courses))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct InSource {
    /// The course's slug.
    #[allow(dead_code, reason = "`Member` reads it; it is here for the document")]
    course: String,
    /// The assignment's slug.
    slug: String,
    /// The source's id.
    source: i64,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Naming {
    /// What to call it, such as where it was found: the first file's name by default.
    name: Option<String>,
}

/// List the sources that staff added
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/similarity/sources", tag = "similarity",
    params(InAssignment),
    responses((status = 200, description = "The sources", body = List<KnownSource>)))]
async fn list_known_sources(
    State(app): State<App>,
    member: Member,
    here: Here,
    Path(path): Path<InAssignment>,
) -> Result<Json<List<KnownSource>>> {
    let items = similarity::sources(&app, &member, &path.slug).await?;
    Ok(here.list(Page { items, after: None }))
}

/// Add a solution that was found elsewhere
///
/// Staff only. The next comparison uses it.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/similarity/sources", tag = "similarity",
    params(InAssignment, Naming),
    request_body(content = Upload, content_type = "multipart/form-data"),
    responses((status = 201, description = "The source", body = KnownSource)))]
async fn add_known_source(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(Naming { name }): Query<Naming>,
    upload: Upload,
) -> Result<(StatusCode, Json<KnownSource>)> {
    let source = similarity::add_source(&app, &member, &path.slug, name, upload.file).await?;
    Ok((StatusCode::CREATED, Json(source)))
}

/// Remove a source, with its pairs
///
/// Staff only. It is refused while work is annulled for a match with it.
#[utoipa::path(delete, path = "/courses/{course}/assignments/{slug}/similarity/sources/{source}", tag = "similarity",
    params(InSource),
    responses((status = 204, description = "It is gone")))]
async fn remove_known_source(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InSource>,
) -> Result<StatusCode> {
    similarity::remove_source(&app, &member, &path.slug, path.source).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Read which earlier courses work is compared with
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/earlier-courses", tag = "similarity", params(InCourse),
    responses((status = 200, description = "The courses", body = EarlierCourses)))]
async fn show_earlier_courses(
    State(app): State<App>,
    member: Member,
) -> Result<Json<EarlierCourses>> {
    Ok(Json(similarity::earlier_courses(&app, &member).await?))
}

/// Choose the earlier courses
///
/// Instructors only, and of each course that they add too. A copied course starts with its original.
#[utoipa::path(put, path = "/courses/{course}/earlier-courses", tag = "similarity", params(InCourse),
    request_body = EarlierCourses,
    responses((status = 200, description = "The courses", body = EarlierCourses)))]
async fn set_earlier_courses(
    State(app): State<App>,
    member: Member,
    JsonBody(body): JsonBody<EarlierCourses>,
) -> Result<Json<EarlierCourses>> {
    Ok(Json(
        similarity::set_earlier_courses(&app, &member, body).await?,
    ))
}
