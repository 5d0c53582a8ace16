//! Publishing from a form, and the page that follows a long one.

use std::time::Duration;

use askama::Template;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use super::source;
use crate::assignments::{self, Publication, PublicationStatus, Published, Purpose};
use crate::courses::Member;
use crate::web::staff::enter;
use crate::web::staff::outcome::Outcome;
use crate::web::{Form, Page, Result, Visit, render};

/// How long a form waits before it shows progress instead, if there is any to show.
const PATIENCE: Duration = Duration::from_secs(3);
/// How often the page is brought up to date.
const PULSE: Duration = Duration::from_secs(1);

/// Publishes what the form holds. A quick refusal comes back to the form.
pub async fn publish(
    v: &Visit,
    member: &Member,
    slug: &str,
    form: &Form,
    purpose: Purpose,
) -> Result<Response> {
    let mut job =
        assignments::start_publishing(&v.app, member, slug, source(form)?, purpose).await?;
    loop {
        if let Ok(published) = timeout(PATIENCE, job.end()).await {
            return conclude(v, published?);
        }
        if job.state().await?.progress.total > 0 {
            let page = v.course(format_args!("/assignments/{slug}/publication"));
            return v.done_at(&page, "done-files-arrived");
        }
    }
}

/// Leads on, by way of what the import noticed, if anything.
fn conclude(v: &Visit, published: Published) -> Result<Response> {
    let (next, news) = (next_page(v, &published), news(&published));
    if published.notes.is_empty() {
        return v.done_at(&next, news);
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
    outcome.next = next;
    Ok(outcome.show()?.into_response())
}

fn is_new(published: &Published) -> bool {
    published.changed && published.version == 1
}

fn next_page(v: &Visit, published: &Published) -> String {
    let tab = if is_new(published) {
        "settings"
    } else {
        "versions"
    };
    v.course(format_args!("/assignments/{}/{tab}", published.slug))
}

fn news(published: &Published) -> &'static str {
    match (published.changed, published.staged) {
        _ if is_new(published) => "done-st-added",
        (false, _) => "done-st-same-files",
        (_, true) => "done-st-staged",
        (_, false) => "done-st-published",
    }
}

#[derive(Template)]
#[template(path = "staff/publication.html")]
struct PublicationPage {
    v: Visit,
    publication: Publication,
    /// Once it is published: what to say of it, and where to go on.
    news: &'static str,
    next: String,
}

pub async fn show(v: Visit, query: Form) -> Page {
    let member = enter(&v).await?;
    let wait = query.optional("wait").map_or(Duration::ZERO, |_| PULSE);
    let publication = assignments::publication(&v.app, &member, v.param("slug"), wait).await?;
    let (news, next) = match &publication.published {
        Some(published) => (news(published), next_page(&v, published)),
        None => ("", v.course("/assignments")),
    };
    render(PublicationPage {
        v,
        publication,
        news,
        next,
    })
}
