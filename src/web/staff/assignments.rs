//! A course's assignments, and adding one.

use askama::Template;
use axum::Router;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use pagella_grader::builtin;

use super::enter;
use super::outcome::Outcome;
use super::refreshes::Health;
use crate::app::App;
use crate::assignments::{self, Published, Source};
use crate::dashboard::{self, Progress};
use crate::deadlines::TermsChange;
use crate::error::Error;
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new().route("/assignments", get(list).post(add))
}

#[derive(Template)]
#[template(path = "staff/assignments.html")]
struct AssignmentsPage {
    v: Visit,
    assignments: Vec<Progress>,
    health: Health,
}

async fn list(v: Visit) -> Page {
    let member = enter(&v).await?;
    let assignments = dashboard::progress(&v.app, &member).await?;
    render(AssignmentsPage {
        health: Health::read(&v, &member).await?,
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
    let published = assignments::publish(&v.app, &member, &slug, source(&form)?, dates).await?;
    conclude(
        &v,
        published,
        &v.course(format_args!("/assignments/{slug}/settings")),
        "done-st-added",
    )
}

/// The built-in assignment that a form names, or else its archive.
pub(super) fn source(form: &Form) -> Result<Source> {
    Ok(match form.optional("builtin") {
        Some(name) => Source::BuiltIn(name),
        None => Source::Archive(form.file()?),
    })
}

/// Leads to `next`, by way of what the import noticed, if anything.
pub(super) fn conclude(
    v: &Visit,
    published: Published,
    next: &str,
    news: &str,
) -> Result<Response> {
    if published.notes.is_empty() {
        return v.done_at(next, news);
    }
    let mut outcome = Outcome::new(
        v,
        v.t("st-import-notes").with("title", published.title),
        v.t(news),
    );
    outcome.notes = published
        .notes
        .into_iter()
        .map(|note| (String::new(), note))
        .collect();
    outcome.next = next.into();
    Ok(outcome.show()?.into_response())
}
