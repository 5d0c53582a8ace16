//! Files of totals: the gradebook's own, and those for Moodle and Canvas.

use askama::Template;
use axum::Router;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::get;

use crate::app::App;
use crate::courses::Member;
use crate::error;
use crate::exports::{self, Export, ImportOptions, Platform, Unfinished};
use crate::grades::Column;
use crate::web::staff::enter;
use crate::web::{Form, Page, Result, Visit, render, respond};

pub fn routes() -> Router<App> {
    let import_for = |platform| get(move |v, query| import_file(v, query, platform));
    Router::new()
        .route("/gradebook/export", get(show))
        .route("/gradebook.csv", get(csv))
        .route("/gradebook.xlsx", get(workbook))
        .route("/gradebook-moodle.csv", import_for(Platform::Moodle))
        .route("/gradebook-canvas.csv", import_for(Platform::Canvas))
}

#[derive(Template)]
#[template(path = "staff/export.html")]
struct ExportPage {
    v: Visit,
    assignments: Vec<Column>,
}

async fn show(v: Visit) -> Page {
    let member = enter(&v).await?;
    let assignments = Column::read_all(&v.app.db, member.course.id).await?;
    render(ExportPage { v, assignments })
}

async fn csv(v: Visit) -> Result<Response> {
    let member = v.member().await?;
    download(&v, &member, None, exports::gradebook_csv(&v.app, &member)).await
}

async fn workbook(v: Visit) -> Result<Response> {
    let member = v.member().await?;
    download(&v, &member, None, exports::gradebook_xlsx(&v.app, &member)).await
}

async fn import_file(v: Visit, query: Form, platform: Platform) -> Result<Response> {
    let member = v.member().await?;
    let options = ImportOptions {
        assignment: query.optional("assignment"),
        maximum: query.number("maximum")?,
        column: query.optional("column"),
        blanks: false,
    };
    let file = exports::import_file(&v.app, &member, platform, &options);
    download(&v, &member, options.assignment.as_deref(), file).await
}

#[derive(Template)]
#[template(path = "staff/unfinished.html")]
struct UnfinishedPage {
    v: Visit,
    unfinished: Unfinished,
}

/// A file cannot carry a warning, so a page asks first while some totals are not final.
async fn download(
    v: &Visit,
    member: &Member,
    assignment: Option<&str>,
    file: impl Future<Output = error::Result<Export>>,
) -> Result<Response> {
    if v.asked("anyway").is_empty()
        && let Some(unfinished) = exports::unfinished(&v.app, member, assignment).await?
    {
        let v = v.clone();
        return respond(StatusCode::CONFLICT, UnfinishedPage { v, unfinished });
    }
    Ok(file.await?.into_response())
}
