use std::time::Duration;

use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::PREFIX;
use super::attachment::attachment;
use super::extract::{Binary, InAssignment};
use super::list::{Here, List};
use super::upload::Upload;
use crate::app::App;
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::{self, NextUpload};
use crate::ids::SubmissionId;
use crate::paging::Paging;
use crate::submissions::{self, Accepted, Filter, SubmissionReport, SubmissionSummary, Wanted};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_submissions, submit))
        .routes(routes!(show_next_upload))
        .routes(routes!(show_report))
        .routes(routes!(download_submission))
        .routes(routes!(choose_submission))
}

/// Submit a program
///
/// It is stored and queued before the reply. A refused upload costs no attempt.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/submissions", tag = "submissions",
    params(InAssignment, ("Idempotency-Key" = Option<String>, Header, min_length = 1, max_length = 255,
        description = "Any new value, such as a UUID. Sending the same upload with it again returns the first receipt.")),
    request_body(content = Upload, content_type = "multipart/form-data"),
    responses((status = 202, description = "Stored and queued", body = Accepted)))]
async fn submit(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    headers: HeaderMap,
    upload: Result<Upload>,
) -> Result<Response> {
    let files = upload.map_err(not_kept)?.file;
    let key = headers.get("idempotency-key");
    let key = key.map(|key| String::from_utf8_lossy(key.as_bytes()));
    let accepted = submissions::submit_once(&app, &member, &path.slug, files, key.as_deref())
        .await
        .map_err(not_kept)?;
    let location = [(
        header::LOCATION,
        format!("{PREFIX}/submissions/{}", accepted.id.0),
    )];
    Ok((StatusCode::ACCEPTED, location, Json(accepted)).into_response())
}

/// After a failure of ours the upload may have been kept, so only a refusal says this.
fn not_kept(error: Error) -> Error {
    let said = |reason: String| {
        let reason = reason.trim_end_matches('.');
        format!(
            "{reason}. This upload was not kept. Any earlier submission, and its grade, stands."
        )
    };
    match error {
        Error::Invalid(reason) => Error::Invalid(said(reason)),
        Error::TooLarge(reason) => Error::TooLarge(said(reason)),
        Error::Conflict(reason) => Error::Conflict(said(reason)),
        other => other,
    }
}

/// See what an upload would cost now
///
/// The caller's lateness and penalty, and whether the upload would replace their grade.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/next-upload", tag = "submissions",
    params(InAssignment),
    responses((status = 200, description = "What it would cost", body = NextUpload)))]
async fn show_next_upload(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<Json<NextUpload>> {
    Ok(Json(grades::next_upload(&app, &member, &path.slug).await?))
}

/// List submissions
///
/// A student's own; for staff, everyone's.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/submissions", tag = "submissions",
    params(InAssignment, Filter, Paging),
    responses((status = 200, description = "Newest first", body = List<SubmissionSummary>)))]
async fn list_submissions(
    State(app): State<App>,
    member: Member,
    here: Here,
    Path(path): Path<InAssignment>,
    Query(filter): Query<Filter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<SubmissionSummary>>> {
    Ok(here.list(submissions::list(&app, &member, &path.slug, &filter, &paging).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Wait {
    /// Seconds to wait for a final report. More than 300 counts as 300.
    #[param(minimum = 0)]
    wait: Option<f64>,
    /// Wait for `explanation` too, which follows the grade.
    #[serde(default)]
    explained: bool,
    /// For staff: only what the student sees.
    #[serde(default)]
    as_student: bool,
}

/// Read a submission's report
///
/// As the caller may see it, as soon as it is final or the wait ends.
#[utoipa::path(get, path = "/submissions/{id}", tag = "submissions",
    params(("id" = SubmissionId, Path), Wait),
    responses((status = 200, description = "The report", body = SubmissionReport)))]
async fn show_report(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<SubmissionId>,
    Query(query): Query<Wait>,
) -> Result<Json<SubmissionReport>> {
    let wait = Duration::try_from_secs_f64(query.wait.unwrap_or(0.0).clamp(f64::MIN, 1e9))
        .map_err(|_| Error::Invalid("`wait` is a number of seconds, 0 or more.".into()))?;
    let wanted = Wanted {
        wait,
        explained: query.explained,
        as_student: query.as_student,
    };
    Ok(Json(submissions::report(&app, &caller, id, wanted).await?))
}

/// Download what was submitted
///
/// A single upload comes back byte for byte; several come as one zip.
#[utoipa::path(get, path = "/submissions/{id}/download", tag = "submissions",
    params(("id" = SubmissionId, Path)),
    responses((status = 200, description = "The file", body = Binary, content_type = "application/octet-stream")))]
async fn download_submission(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<SubmissionId>,
) -> Result<Response> {
    let file = submissions::download(&app, &caller, id).await?;
    Ok(attachment(
        &file.name,
        "application/octet-stream",
        file.content,
    ))
}

/// Choose the submission that counts
///
/// By its authors, until the close, where the terms say `counts: chosen`.
#[utoipa::path(put, path = "/submissions/{id}/chosen", tag = "submissions",
    params(("id" = SubmissionId, Path)),
    responses((status = 204, description = "It counts now")))]
async fn choose_submission(
    State(app): State<App>,
    caller: Caller,
    Path(id): Path<SubmissionId>,
) -> Result<StatusCode> {
    grades::choose(&app, &caller, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
