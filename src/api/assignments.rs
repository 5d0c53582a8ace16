use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::attachment::attachment;
use super::extract::{Binary, InAssignment, InCourse, read_body};
use super::list::{Here, List};
use crate::app::App;
use crate::assignments::{self, AssignmentDetails, AssignmentSummary, Published, Source};
use crate::courses::Member;
use crate::deadlines::TermsChange;
use crate::error::{Error, Result};
use crate::paging::Paging;

/// The largest archive of an assignment, in bytes.
pub const MAX_ARCHIVE: usize = 128 << 20;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_assignments))
        .routes(routes!(show_assignment, publish_assignment))
        .routes(routes!(download_handout))
        .routes(routes!(download_assignment))
}

/// List a course's assignments
#[utoipa::path(get, path = "/courses/{course}/assignments", tag = "assignments",
    params(InCourse, Paging),
    responses((status = 200, description = "By slug", body = List<AssignmentSummary>)))]
async fn list_assignments(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<AssignmentSummary>>> {
    Ok(here.list(assignments::list(&app, &member, &paging).await?))
}

/// Read an assignment's statement and bonus scale
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}", tag = "assignments",
    params(InAssignment),
    responses((status = 200, description = "The version in force", body = AssignmentDetails)))]
async fn show_assignment(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<Json<AssignmentDetails>> {
    Ok(Json(assignments::show(&app, &member, &path.slug).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Origin {
    /// Publish this built-in assignment instead of a body.
    builtin: Option<String>,
    /// Only stage the version, to see who would gain and lose with it.
    #[serde(default)]
    preview: bool,
    /// Sets this date with it, in the course's zone. `PATCH …/terms` sets the other terms.
    opens_at: Option<String>,
    /// Likewise, such as `2027-04-29T24:00`.
    due_at: Option<String>,
    /// Likewise.
    closes_at: Option<String>,
}

/// Make an assignment, or its next version
///
/// Instructors only. The body is a zip of the assignment's folder. Earlier results stay until
/// the next refresh.
#[utoipa::path(put, path = "/courses/{course}/assignments/{slug}", tag = "assignments",
    params(InAssignment, Origin),
    request_body(content = Option<Binary>, content_type = "application/zip"),
    responses(
        (status = 201, description = "A new assignment", body = Published),
        (status = 200, description = "A new version, or the same one", body = Published),
    ))]
async fn publish_assignment(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(origin): Query<Origin>,
    body: Body,
) -> Result<(StatusCode, Json<Published>)> {
    // Checked early too, so that only an instructor can make us read a body this large.
    member.require_instructor("publish an assignment")?;
    let source = match origin.builtin {
        Some(name) => Source::BuiltIn(name),
        None => Source::Archive(read_body(body, MAX_ARCHIVE, "archive").await?),
    };
    if origin.preview {
        if origin
            .opens_at
            .or(origin.due_at)
            .or(origin.closes_at)
            .is_some()
        {
            return Err(Error::Invalid(
                "A preview changes no dates. Set them with `PATCH …/terms`.".into(),
            ));
        }
        let staged = assignments::publish_for_preview(&app, &member, &path.slug, source).await?;
        return Ok((StatusCode::OK, Json(staged)));
    }
    let dates = TermsChange {
        opens_at: origin.opens_at.map(Some),
        due_at: origin.due_at.map(Some),
        closes_at: origin.closes_at.map(Some),
        ..TermsChange::default()
    };
    let published = assignments::publish(&app, &member, &path.slug, source, dates).await?;
    let is_new = published.changed && published.version == 1;
    Ok((
        if is_new {
            StatusCode::CREATED
        } else {
            StatusCode::OK
        },
        Json(published),
    ))
}

/// Download the statement, public tests and starter files
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/handout.zip", tag = "assignments",
    params(InAssignment),
    responses((status = 200, description = "A zip", body = Binary, content_type = "application/zip")))]
async fn download_handout(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<Response> {
    let zip = assignments::handout(&app, &member, &path.slug).await?;
    Ok(attachment(
        &format!("{}-handout.zip", path.slug),
        "application/zip",
        zip,
    ))
}

/// Download the assignment's whole folder
///
/// Staff only: it holds the secret tests and the solutions.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/folder.zip", tag = "assignments",
    params(InAssignment),
    responses((status = 200, description = "A zip", body = Binary, content_type = "application/zip")))]
async fn download_assignment(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<Response> {
    let zip = assignments::download(&app, &member, &path.slug).await?;
    Ok(attachment(
        &format!("{}.zip", path.slug),
        "application/zip",
        zip,
    ))
}
