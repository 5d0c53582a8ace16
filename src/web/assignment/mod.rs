//! An assignment, as a student works on it.

mod overview;
mod pair;
mod results;
mod run;

use askama::Template;
use axum::Router;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use pagella_core::Files;

use super::{Form, Page, Result, Visit, render};
use crate::api::attachment;
use crate::app::App;
use crate::assignments::{self, Brief, Sample};
use crate::submissions;

pub fn routes() -> Router<App> {
    let pages = Router::new()
        .route("/", get(overview::show))
        .route("/handout.zip", get(download_handout))
        .route("/pair/accept", post(pair::accept))
        .route("/pair/end", post(pair::end))
        .route("/pair/invite", post(pair::invite))
        .route("/results", get(results::show))
        .route("/run", get(run::show).post(run::show))
        .route("/statement/{*name}", get(download_statement_file))
        .route("/submissions", post(upload))
        .route("/tests/{*name}", get(show_test));
    Router::new().nest("/courses/{course}/assignments/{slug}", pages)
}

/// The same files from the same copy of the form are one submission, however often they are sent.
async fn upload(v: Visit, form: Form) -> Result<Response> {
    let (member, parts) = (v.member().await?, form.files("file")?);
    let key = form.optional("key").map(|key| {
        let files: Files = parts.iter().cloned().collect();
        format!("{key}-{}", files.hash())
    });
    let accepted =
        submissions::submit_once(&v.app, &member, v.param("slug"), parts, key.as_deref()).await?;
    Ok(Redirect::to(&format!("/submissions/{}", accepted.id.0)).into_response())
}

async fn download_handout(v: Visit) -> Result<Response> {
    let zip = assignments::handout(&v.app, &v.member().await?, v.param("slug")).await?;
    Ok(attachment(
        &format!("{}.zip", v.param("slug")),
        "application/zip",
        zip,
    ))
}

async fn download_statement_file(v: Visit) -> Result<Response> {
    let (member, name) = (v.member().await?, v.param("name"));
    let content = assignments::statement_file(&v.app, &member, v.param("slug"), name).await?;
    Ok(crate::api::statement_file(name, content))
}

#[derive(Template)]
#[template(path = "assignment/test.html")]
struct TestPage {
    v: Visit,
    brief: Brief,
    sample: Sample,
}

async fn show_test(v: Visit) -> Page {
    let (member, slug) = (v.member().await?, v.param("slug"));
    let brief = assignments::brief(&v.app, &member, slug).await?;
    let sample = assignments::public_test(&v.app, &member, slug, v.param("name")).await?;
    render(TestPage { v, brief, sample })
}
