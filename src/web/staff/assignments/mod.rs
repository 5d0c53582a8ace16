//! A course's assignments, and adding one.

mod publishing;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use pagella_grader::builtin;
pub(super) use publishing::publish;

use super::enter;
use super::refreshes::Health;
use crate::app::App;
use crate::assignments::{self, Purpose, Source};
use crate::dashboard::{self, Progress};
use crate::deadlines::TermsChange;
use crate::error::Error;
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/assignments", get(list).post(add))
        .route("/assignments/{slug}/publication", get(publishing::show))
}

#[derive(Template)]
#[template(path = "staff/assignments.html")]
struct AssignmentsPage {
    v: Visit,
    assignments: Vec<Progress>,
    health: Health,
    /// The slugs that are being published.
    under_way: Vec<String>,
}

async fn list(v: Visit) -> Page {
    let member = enter(&v).await?;
    let assignments = dashboard::progress(&v.app, &member).await?;
    render(AssignmentsPage {
        health: Health::read(&v, &member).await?,
        under_way: assignments::under_way(&v.app, &member).await?,
        assignments,
        v,
    })
}

async fn add(v: Visit, form: Form) -> Result<Response> {
    let member = enter(&v).await?;
    let slug = form
        .optional("slug")
        .or(form.optional("builtin"))
        .unwrap_or_default();
    // Publishing would quietly make it that assignment's next version.
    if assignments::find(&v.app, &member, &slug).await.is_ok() {
        let advice = "An assignment has this short name. Choose another, or upload a new version on its page.";
        return Err(Error::Conflict(advice.into()).into());
    }
    let dates = TermsChange {
        opens_at: Some(form.optional("opens_at")),
        due_at: Some(form.optional("due_at")),
        ..TermsChange::default()
    };
    publish(&v, &member, &slug, &form, Purpose::InForce(dates)).await
}

/// The built-in assignment that a form names, or else its archive.
fn source(form: &Form) -> Result<Source> {
    Ok(match form.optional("builtin") {
        Some(_) if form.had_files() => {
            let advice = "Choose a file or a built-in assignment, not both.";
            return Err(Error::Invalid(advice.into()).into());
        }
        Some(name) => Source::BuiltIn(name),
        None => Source::archive(&form.file()?)?,
    })
}
