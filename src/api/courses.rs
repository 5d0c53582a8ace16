use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InCourse, JsonBody};
use super::list::{Here, List};
use crate::app::App;
use crate::auth::Caller;
use crate::courses::{self, CourseChange, CourseSummary, Member, NewCourse};
use crate::error::Result;
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_courses, create_course))
        .routes(routes!(show_course, change_course))
        .routes(routes!(archive_course, unarchive_course))
        .routes(routes!(copy_course))
}

/// List your courses
#[utoipa::path(get, path = "/courses", tag = "courses", params(Paging),
    responses((status = 200, description = "By slug", body = List<CourseSummary>)))]
async fn list_courses(
    State(app): State<App>,
    caller: Caller,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<CourseSummary>>> {
    Ok(here.list(courses::list(&app, &caller, &paging).await?))
}

/// Create a course
///
/// Admins only. A roster then gives it its instructors.
#[utoipa::path(post, path = "/courses", tag = "courses", request_body = NewCourse,
    responses((status = 201, description = "The new course", body = CourseSummary)))]
async fn create_course(
    State(app): State<App>,
    caller: Caller,
    JsonBody(new): JsonBody<NewCourse>,
) -> Result<(StatusCode, Json<CourseSummary>)> {
    Ok((
        StatusCode::CREATED,
        Json(courses::create(&app, &caller, new).await?),
    ))
}

/// Read about a course
#[utoipa::path(get, path = "/courses/{course}", tag = "courses", params(InCourse),
    responses((status = 200, description = "The course", body = CourseSummary)))]
async fn show_course(State(app): State<App>, member: Member) -> Result<Json<CourseSummary>> {
    Ok(Json(courses::show(&app, &member).await?))
}

/// Change a course's settings
///
/// Instructors only.
#[utoipa::path(patch, path = "/courses/{course}", tag = "courses", params(InCourse), request_body = CourseChange,
    responses((status = 200, description = "The course", body = CourseSummary)))]
async fn change_course(
    State(app): State<App>,
    member: Member,
    JsonBody(change): JsonBody<CourseChange>,
) -> Result<Json<CourseSummary>> {
    Ok(Json(courses::change(&app, &member, change).await?))
}

/// Archive a course
///
/// Instructors only. Its members go on reading it, and nobody can change it.
#[utoipa::path(post, path = "/courses/{course}/archive", tag = "courses", params(InCourse),
    responses((status = 200, description = "The course", body = CourseSummary)))]
async fn archive_course(
    State(app): State<App>,
    caller: Caller,
    Path(path): Path<InCourse>,
) -> Result<Json<CourseSummary>> {
    Ok(Json(courses::archive(&app, caller, &path.course).await?))
}

/// Unarchive a course
///
/// Instructors only.
#[utoipa::path(delete, path = "/courses/{course}/archive", tag = "courses", params(InCourse),
    responses((status = 200, description = "The course", body = CourseSummary)))]
async fn unarchive_course(
    State(app): State<App>,
    caller: Caller,
    Path(path): Path<InCourse>,
) -> Result<Json<CourseSummary>> {
    Ok(Json(courses::unarchive(&app, caller, &path.course).await?))
}

/// Copy a course to a new year
///
/// Instructors only. The copy has its settings, staff and assignments, with new secret tests.
#[utoipa::path(post, path = "/courses/{course}/copy", tag = "courses", params(InCourse), request_body = NewCourse,
    responses((status = 201, description = "The new course", body = CourseSummary)))]
async fn copy_course(
    State(app): State<App>,
    caller: Caller,
    Path(path): Path<InCourse>,
    JsonBody(new): JsonBody<NewCourse>,
) -> Result<(StatusCode, Json<CourseSummary>)> {
    Ok((
        StatusCode::CREATED,
        Json(courses::copy(&app, caller, &path.course, new).await?),
    ))
}
