//! An assignment's files in and out: downloads, and grading for Moodle.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::outcome::Outcome;
use super::{Heading, enter_assignment};
use crate::api::{MAX_ARCHIVE, attachment};
use crate::app::App;
use crate::bulk::OwnWork;
use crate::courses::{Member, Role};
use crate::error::Error;
use crate::exports::{self, Attempts, Export};
use crate::web::{Form, Page, Result, Visit, render};
use crate::{assignments, bulk};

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
    let member = v.member().await?;
    let own_work = OwnWork::replaced_if(form.optional("replace").is_some());
    let imported = bulk::import(&v.app, &member, v.param("slug"), form.file()?, own_work).await?;
    let folders = imported.folders;
    let late: Vec<_> = (folders.iter())
        .filter(|folder| folder.late && folder.problem.is_none())
        .map(|folder| (folder.name.clone(), v.t("st-bulk-late").to_string()))
        .collect();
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
    outcome.notes = [problems, late].concat();
    outcome.show()
}

async fn fill_worksheet(v: Visit, form: Form) -> Result<Export> {
    let (member, slug) = (v.member().await?, v.param("slug"));
    let unfinished = exports::unfinished(&v.app, &member, Some(slug)).await?;
    let filled = exports::fill_worksheet(&v.app, &member, slug, form.file()?).await?;
    // A download cannot carry a warning, and a row left blank is a lost grade.
    let why = match (filled.unmatched_rows(), unfinished) {
        (Some(rows), _) if form.optional("anyway").is_none() => format!(
            "These rows match no single student: {rows}. Mend them, or tick the box to leave them as they are."
        ),
        (_, Some(it)) if form.optional("unfinished").is_none() => format!(
            "Some totals are not final. Uploads still to grade: {}. Totals that lack marks: {}. Uploads to decide on: {}. Wait, or tick the box to use them as they stand.",
            it.ungraded, it.unmarked, it.undecided
        ),
        _ => return Ok(filled.export),
    };
    Err(Error::Invalid(why).into())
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
