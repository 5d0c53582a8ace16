//! An assignment's files in and out: downloads, and grading for Moodle.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::outcome::Outcome;
use super::{Heading, enter_assignment};
use crate::api::{MAX_ARCHIVE, attachment};
use crate::app::App;
use crate::courses::{Member, Role};
use crate::error::Error;
use crate::exports::{self, Attempts, Export};
use crate::web::{Form, Page, Result, Visit, render};
use crate::{assignments, bulk};

const UNMATCHED_ROWS_NAMED: usize = 200;

pub fn routes() -> Router<App> {
    let work = |attempts| get(move |v| download_work(v, attempts));
    Router::new()
        .route("/assignments/{slug}/files", get(show))
        .route("/assignments/{slug}/files/folder.zip", get(download_folder))
        .route(
            "/assignments/{slug}/files/counting.zip",
            work(Attempts::Counting),
        )
        .route("/assignments/{slug}/files/all.zip", work(Attempts::All))
        .route(
            "/assignments/{slug}/files/statistics.csv",
            get(download_statistics),
        )
        .route("/assignments/{slug}/files/bulk", post(hand_in))
        .route("/assignments/{slug}/files/worksheet", post(fill_worksheet))
}

#[derive(Template)]
#[template(path = "staff/files.html")]
struct FilesPage {
    v: Visit,
    a: Heading,
}

async fn show(v: Visit) -> Page {
    let (_, a) = enter_assignment(&v).await?;
    render(FilesPage { v, a })
}

async fn download_folder(v: Visit) -> Result<Response> {
    let zip = assignments::download(&v.app, &v.member().await?, v.param("slug")).await?;
    Ok(attachment(
        &format!("{}.zip", v.param("slug")),
        "application/zip",
        zip,
    ))
}

async fn download_work(v: Visit, attempts: Attempts) -> Result<Export> {
    Ok(exports::submissions_zip(&v.app, &v.member().await?, v.param("slug"), attempts).await?)
}

async fn download_statistics(v: Visit) -> Result<Export> {
    Ok(exports::statistics_csv(&v.app, &v.member().await?, v.param("slug")).await?)
}

async fn hand_in(v: Visit, form: Form) -> Page {
    let folders = bulk::import(&v.app, &v.member().await?, v.param("slug"), form.file()?)
        .await?
        .folders;
    let all = folders.len();
    let problems: Vec<_> = folders
        .into_iter()
        .filter_map(|folder| Some((folder.name, folder.problem?)))
        .collect();
    let lead = v
        .t("st-bulk-outcome")
        .with("taken", all - problems.len())
        .with("all", all);
    let mut outcome = Outcome::new(&v, v.t("st-bulk"), lead);
    outcome.notes = problems;
    outcome.show()
}

async fn fill_worksheet(v: Visit, form: Form) -> Result<Export> {
    let filled =
        exports::fill_worksheet(&v.app, &v.member().await?, v.param("slug"), form.file()?).await?;
    // A download cannot carry a warning, and a row left blank is a lost grade.
    if filled.unmatched.is_empty() || form.optional("anyway").is_some() {
        return Ok(filled.export);
    }
    let rows: Vec<_> = filled
        .unmatched
        .iter()
        .take(UNMATCHED_ROWS_NAMED)
        .map(u64::to_string)
        .collect();
    let rows = rows.join(", ");
    Err(Error::Invalid(format!("These rows match no single student: {rows}. Mend them, or tick the box to leave them as they are.")).into())
}

/// The size that a form's files may reach at this address, where it is more than the usual.
/// Only an instructor can make us read that much.
pub async fn large_upload(v: &Visit, path: &str) -> Option<usize> {
    let (course, limit) = match path.split('/').collect::<Vec<_>>()[..] {
        ["", "courses", course, "assignments"]
        | ["", "courses", course, "assignments", _, "versions"] => (course, MAX_ARCHIVE),
        ["", "courses", course, "assignments", _, "files", "bulk"] => (course, bulk::MAX_BYTES),
        _ => return None,
    };
    let member = Member::enter(&v.app, v.user()?.clone(), course)
        .await
        .ok()?;
    (member.role == Role::Instructor).then_some(limit)
}
