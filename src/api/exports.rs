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
use crate::exports::{self, Attempts, CsvForm, Export, Statistics};

/// A header must stay short.
const UNMATCHED_ROWS_NAMED: usize = 200;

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

/// Download the gradebook
///
/// Staff only. `username`, `name`, then one column of totals for each assignment.
#[utoipa::path(get, path = "/courses/{course}/gradebook.csv", tag = "exports", params(InCourse),
    responses((status = 200, description = "One row a student", body = String, content_type = "text/csv")))]
async fn download_gradebook(State(app): State<App>, member: Member) -> Result<Export> {
    exports::gradebook_csv(&app, &member, CsvForm::Pagella).await
}

/// Download the gradebook for Excel
///
/// Staff only. One sheet each for totals, grades and bonuses.
#[utoipa::path(get, path = "/courses/{course}/gradebook.xlsx", tag = "exports", params(InCourse),
    responses((status = 200, description = "A workbook", body = Binary,
        content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")))]
async fn download_workbook(State(app): State<App>, member: Member) -> Result<Export> {
    exports::gradebook_xlsx(&app, &member).await
}

/// Download the gradebook for Moodle's import
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/gradebook-moodle.csv", tag = "exports", params(InCourse),
    responses((status = 200, description = "One row a student", body = String, content_type = "text/csv")))]
async fn download_for_moodle(State(app): State<App>, member: Member) -> Result<Export> {
    exports::gradebook_csv(&app, &member, CsvForm::Moodle).await
}

/// Download the gradebook for Canvas's import
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/gradebook-canvas.csv", tag = "exports", params(InCourse),
    responses((status = 200, description = "One row a student", body = String, content_type = "text/csv")))]
async fn download_for_canvas(State(app): State<App>, member: Member) -> Result<Export> {
    exports::gradebook_csv(&app, &member, CsvForm::Canvas).await
}

/// Fill in Moodle's offline grading worksheet
///
/// Staff only. The body is the worksheet as Moodle gave it; nothing is stored.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/moodle-worksheet", tag = "exports",
    params(InAssignment), request_body(content = Binary, content_type = "text/csv"),
    responses((status = 200, description = "The same rows, with totals", body = String, content_type = "text/csv",
        headers(("Pagella-Unmatched-Rows" = String, description = "The first 200 rows that match no single student")))))]
async fn fill_worksheet(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    body: Body,
) -> Result<Response> {
    let file = read_body(body, exports::MAX_WORKSHEET_BYTES, "worksheet").await?;
    let filled = exports::fill_worksheet(&app, &member, &path.slug, file).await?;
    let rows: Vec<_> = filled
        .unmatched
        .iter()
        .take(UNMATCHED_ROWS_NAMED)
        .map(u64::to_string)
        .collect();
    let header = (!rows.is_empty()).then(|| ("pagella-unmatched-rows", rows.join(", ")));
    Ok((AppendHeaders(header), filled.export).into_response())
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
