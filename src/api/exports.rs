use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::attachment::attachment;
use super::extract::{Binary, InAssignment, InCourse, read_body};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::exports::{self, Attempts, Export, ImportOptions, Platform, Statistics};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(download_gradebook))
        .routes(routes!(download_workbook))
        .routes(routes!(download_for_moodle))
        .routes(routes!(download_for_canvas))
        .routes(routes!(fill_worksheet))
        .routes(routes!(show_statistics))
        .routes(routes!(download_statistics))
        .routes(routes!(download_submissions))
}

impl IntoResponse for Export {
    fn into_response(self) -> Response {
        attachment(
            &self.name,
            self.content_type,
            Body::from_stream(self.content),
        )
    }
}

/// Adds a header to a file of totals while some are not final. They are counted first, so that
/// work which ends meanwhile is never missing from both the file and the header.
async fn with_warning(
    app: &App,
    member: &Member,
    assignment: Option<&str>,
    file: impl Future<Output = Result<impl IntoResponse>>,
) -> Result<Response> {
    let header = exports::unfinished(app, member, assignment)
        .await?
        .map(|it| {
            let counts = format!(
                "ungraded={}, unmarked={}, undecided={}",
                it.ungraded, it.unmarked, it.undecided
            );
            ("pagella-unfinished", counts)
        });
    Ok((AppendHeaders(header), file.await?).into_response())
}

/// Download the gradebook
///
/// Staff only. `username`, `name`, then one column of totals for each assignment.
#[utoipa::path(get, path = "/courses/{course}/gradebook.csv", tag = "exports", params(InCourse),
    responses((status = 200, description = "One row a student", body = String, content_type = "text/csv",
        headers(("Pagella-Unfinished" = String, description = "Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`")))))]
async fn download_gradebook(State(app): State<App>, member: Member) -> Result<Response> {
    with_warning(&app, &member, None, exports::gradebook_csv(&app, &member)).await
}

/// Download the gradebook for Excel
///
/// Staff only. One sheet each for totals, grades and bonuses.
#[utoipa::path(get, path = "/courses/{course}/gradebook.xlsx", tag = "exports", params(InCourse),
    responses((status = 200, description = "A workbook", body = Binary,
        content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        headers(("Pagella-Unfinished" = String, description = "Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`")))))]
async fn download_workbook(State(app): State<App>, member: Member) -> Result<Response> {
    with_warning(&app, &member, None, exports::gradebook_xlsx(&app, &member)).await
}

/// Download the gradebook for Moodle's import
///
/// Staff only. It has no empty cell, which would erase a grade: students and assignments with no
/// total are left out, and a course that would still have one is refused.
#[utoipa::path(get, path = "/courses/{course}/gradebook-moodle.csv", tag = "exports", params(InCourse, ImportOptions),
    responses((status = 200, description = "One row a student", body = String, content_type = "text/csv",
        headers(("Pagella-Unfinished" = String, description = "Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`")))))]
async fn download_for_moodle(
    State(app): State<App>,
    member: Member,
    Query(options): Query<ImportOptions>,
) -> Result<Response> {
    let file = exports::import_file(&app, &member, Platform::Moodle, &options);
    with_warning(&app, &member, options.assignment.as_deref(), file).await
}

/// Download the gradebook for Canvas's import
///
/// Staff only. It has no empty cell, which would erase a grade: students and assignments with no
/// total are left out, and a course that would still have one is refused.
#[utoipa::path(get, path = "/courses/{course}/gradebook-canvas.csv", tag = "exports", params(InCourse, ImportOptions),
    responses((status = 200, description = "One row a student", body = String, content_type = "text/csv",
        headers(("Pagella-Unfinished" = String, description = "Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`")))))]
async fn download_for_canvas(
    State(app): State<App>,
    member: Member,
    Query(options): Query<ImportOptions>,
) -> Result<Response> {
    let file = exports::import_file(&app, &member, Platform::Canvas, &options);
    with_warning(&app, &member, options.assignment.as_deref(), file).await
}

/// Fill in Moodle's offline grading worksheet
///
/// Staff only. The body is the worksheet as Moodle gave it; nothing is stored.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/moodle-worksheet", tag = "exports",
    params(InAssignment), request_body(content = Binary, content_type = "text/csv"),
    responses((status = 200, description = "The same rows, with totals", body = String, content_type = "text/csv",
        headers(("Pagella-Unmatched-Rows" = String, description = "The first 200 rows that match no single student"),
            ("Pagella-Unfinished" = String, description = "Sent while totals can still change: `ungraded=N, unmarked=N, undecided=N`")))))]
async fn fill_worksheet(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    body: Body,
) -> Result<Response> {
    let file = read_body(body, exports::MAX_WORKSHEET_BYTES, "worksheet").await?;
    let fill = async {
        let filled = exports::fill_worksheet(&app, &member, &path.slug, file).await?;
        let rows = filled.unmatched_rows();
        let header = rows.map(|rows| ("pagella-unmatched-rows", rows));
        Result::Ok((AppendHeaders(header), filled.export))
    };
    with_warning(&app, &member, Some(&path.slug), fill).await
}

/// Read how the class does on each test
///
/// Staff only. It is about the submissions that count.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/statistics", tag = "exports",
    params(InAssignment), responses((status = 200, description = "Test by test", body = Statistics)))]
async fn show_statistics(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<Json<Statistics>> {
    Ok(Json(exports::statistics(&app, &member, &path.slug).await?))
}

/// Download how the class does on each test
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/statistics.csv", tag = "exports",
    params(InAssignment),
    responses((status = 200, description = "One row a test", body = String, content_type = "text/csv")))]
async fn download_statistics(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
) -> Result<Export> {
    exports::statistics_csv(&app, &member, &path.slug).await
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Which {
    /// Every attempt, not only the one that counts.
    #[serde(default)]
    all: bool,
}

/// Download everyone's work
///
/// Staff only. One folder for each student, named by their username.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/submissions.zip", tag = "exports",
    params(InAssignment, Which),
    responses((status = 200, description = "A zip", body = Binary, content_type = "application/zip")))]
async fn download_submissions(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(which): Query<Which>,
) -> Result<Export> {
    let attempts = if which.all {
        Attempts::All
    } else {
        Attempts::Counting
    };
    exports::submissions_zip(&app, &member, &path.slug, attempts).await
}
