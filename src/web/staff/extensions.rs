//! More time or more attempts for single students.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::{Heading, Pager, enter_assignment};
use crate::app::App;
use crate::deadlines::{self, Extension, NewExtension};
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/assignments/{slug}/extensions", get(list).post(grant))
        .route("/assignments/{slug}/extensions/withdraw", post(withdraw))
}

#[derive(Template)]
#[template(path = "staff/extensions.html")]
struct ExtensionsPage {
    v: Visit,
    a: Heading,
    granted: Vec<(String, Extension)>,
    /// That of the student whom the query names, for the form to start from.
    current: Extension,
    pager: Pager,
}

async fn list(v: Visit, query: Form) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let mut granted = deadlines::extensions(&v.app, &member, &a.this.slug).await?;
    let named = granted
        .iter()
        .find(|(username, _)| username == query.text("username"));
    let current = named.map_or_else(Extension::default, |(_, extension)| extension.clone());
    let pager = Pager::cut(&v, &mut granted, 50);
    render(ExtensionsPage {
        v,
        a,
        granted,
        current,
        pager,
    })
}

async fn grant(v: Visit, form: Form) -> Result<Response> {
    let new = NewExtension {
        due_at: form.optional("due_at"),
        closes_at: form.optional("closes_at"),
        extra_attempts: form.number("extra_attempts")?.unwrap_or(0),
        reason: form.optional("reason"),
    };
    let (mut member, username) = (v.member().await?, form.text("username").trim());
    // The form showed another student's extension, and nothing of this one's.
    if !username.eq_ignore_ascii_case(form.text("of")) {
        for (field, blank) in [("due_at", ""), ("closes_at", ""), ("extra_attempts", "0")] {
            member.caller.seen.set(field, blank);
        }
    }
    let (_, is_new) = deadlines::extend(&v.app, &member, v.param("slug"), username, new).await?;
    let news = if is_new {
        "done-st-extended"
    } else {
        "done-same-extension"
    };
    v.done_at(&v.assignment("/extensions"), news)
}

async fn withdraw(v: Visit, form: Form) -> Result<Response> {
    deadlines::withdraw_extension(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        form.text("username"),
    )
    .await?;
    v.done("done-st-unextended")
}
