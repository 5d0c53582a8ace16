use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::attachment::attachment;
use super::extract::InCourse;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades;
use crate::refresh::{self, Refreshed};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(download_gradebook))
        .routes(routes!(refresh_course))
}

/// Download the gradebook
///
/// Staff only. `username`, `name`, then one column of totals for each assignment.
#[utoipa::path(get, path = "/courses/{course}/gradebook.csv", tag = "grades", params(InCourse),
    responses((status = 200, description = "One row a student", body = String, content_type = "text/csv")))]
async fn download_gradebook(State(app): State<App>, member: Member) -> Result<Response> {
    let csv = grades::gradebook_csv(&app, &member).await?;
    let name = format!("{}-gradebook.csv", member.course.slug);
    Ok(attachment(&name, "text/csv; charset=utf-8", csv))
}

/// Bring every result up to date
///
/// Instructors only. Stale and failed submissions are queued before the reply.
#[utoipa::path(post, path = "/courses/{course}/refresh", tag = "grades", params(InCourse),
    responses((status = 202, description = "They are queued", body = Refreshed)))]
async fn refresh_course(
    State(app): State<App>,
    member: Member,
) -> Result<(StatusCode, Json<Refreshed>)> {
    Ok((
        StatusCode::ACCEPTED,
        Json(refresh::refresh(&app, &member).await?),
    ))
}
