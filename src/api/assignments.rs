use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use pagella_grader::Spool;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::attachment::attachment;
use super::extract::{Binary, InAssignment, InCourse, copy_body};
use super::list::{Here, List};
use super::wait::Wait;
use crate::app::App;
use crate::assignments::{
    self, AssignmentDetails, AssignmentSummary, Publication, Published, Purpose, Source,
};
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
        .routes(routes!(show_publication))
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
    /// Answers 202 if it is not over after this many seconds. Without it, waits for the end.
    wait: Option<u16>,
}

/// Make an assignment, or its next version
///
/// Instructors only. The body is a zip of the assignment's folder. Earlier results stay until
/// the next refresh. Its tests are generated now, by a job that goes on if the client leaves.
/// The same request, sent again, waits for that job.
#[utoipa::path(put, path = "/courses/{course}/assignments/{slug}", tag = "assignments",
    params(InAssignment, Origin),
    request_body(content = Option<Binary>, content_type = "application/zip"),
    responses(
        (status = 201, description = "A new assignment", body = Published),
        (status = 200, description = "A new version, or the same one", body = Published),
        (status = 202, description = "Not over after `wait`; follow it at `…/publication`", body = Publication),
    ))]
async fn publish_assignment(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(origin): Query<Origin>,
    body: Body,
) -> Result<Response> {
    // Checked early too, so that only an instructor can make us read a body this large.
    member.require_instructor("publish an assignment")?;
    let source = match origin.builtin {
        Some(name) => Source::BuiltIn(name),
        None => {
            let archive = copy_body(body, MAX_ARCHIVE, "archive", Spool::default()).await?;
            Source::Archive(archive.finish())
        }
    };
    let purpose = match (origin.opens_at, origin.due_at, origin.closes_at) {
        (None, None, None) if origin.preview => Purpose::Preview,
        _ if origin.preview => {
            return Err(Error::Invalid(
                "A preview changes no dates. Set them with `PATCH …/terms`.".into(),
            ));
        }
        (opens_at, due_at, closes_at) => Purpose::InForce(TermsChange {
            opens_at: opens_at.map(Some),
            due_at: due_at.map(Some),
            closes_at: closes_at.map(Some),
            ..TermsChange::default()
        }),
    };
    let mut job = assignments::start_publishing(&app, &member, &path.slug, source, purpose).await?;
    let wait = origin.wait.map(u64::from);
    let wait = wait.map_or(Duration::MAX, Duration::from_secs);
    let Ok(published) = tokio::time::timeout(wait, job.end()).await else {
        return Ok((StatusCode::ACCEPTED, Json(job.state().await?)).into_response());
    };
    let published = published?;
    let status = if published.changed && published.version == 1 {
        StatusCode::CREATED
    } else {
        StatusCode::OK
    };
    Ok((status, Json(published)).into_response())
}

/// Follow the publishing of an assignment
///
/// Staff only. The latest upload under this slug: how far it has come, or how it ended.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/publication", tag = "assignments",
    params(InAssignment, Wait),
    responses((status = 200, description = "The latest", body = Publication)))]
async fn show_publication(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(wait): Query<Wait>,
) -> Result<Json<Publication>> {
    let latest = assignments::publication(&app, &member, &path.slug, wait.duration()?);
    Ok(Json(latest.await?))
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
