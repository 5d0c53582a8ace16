use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::JsonBody;
use super::list::{Here, List};
use crate::app::App;
use crate::auth::Caller;
use crate::courses::{self, CourseSummary, NewCourse};
use crate::error::Result;
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_courses, create_course))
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
