//! An assignment's versions, and the preview of a regrade.

use std::time::Duration;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use pagella_grader::builtin;

use super::assignments::publish;
use super::{Heading, Pager, enter_assignment};
use crate::app::App;
use crate::assignments::{self, Purpose};
use crate::deadlines::TermsChange;
use crate::error::Error;
use crate::regrades::{self, Preview, Version};
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/assignments/{slug}/versions", get(show).post(upload))
        .route("/assignments/{slug}/versions/stage", post(stage))
        .route("/assignments/{slug}/versions/apply", post(apply))
        .route("/assignments/{slug}/versions/discard", post(discard))
}

#[derive(Template)]
#[template(path = "staff/versions.html")]
struct VersionsPage {
    v: Visit,
    a: Heading,
    versions: Vec<Version>,
    pager: Pager,
    preview: Option<(Preview, Pager)>,
    unsupported: Vec<String>,
}

async fn show(v: Visit, query: Form) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let versions = regrades::versions(&v.app, &member, &a.this.slug, &query.paging(20)).await?;
    let preview = match regrades::preview(&v.app, &member, &a.this.slug, Duration::ZERO).await {
        Ok(mut preview) => {
            let pager = Pager::cut(&v, &mut preview.changes, 50);
            Some((preview, pager))
        }
        Err(Error::NotFound(_)) => None,
        Err(other) => return Err(other.into()),
    };
    render(VersionsPage {
        pager: Pager::keyed(&v, versions.after),
        versions: versions.items,
        preview,
        unsupported: assignments::unsupported(&v.app, &member, &a.this.slug).await?,
        a,
        v,
    })
}

async fn upload(v: Visit, form: Form) -> Result<Response> {
    let purpose = match form.text("how") {
        "publish" => Purpose::InForce(TermsChange::default()),
        _ => Purpose::Preview,
    };
    publish(&v, &v.member().await?, v.param("slug"), &form, purpose).await
}

async fn stage(v: Visit, form: Form) -> Result<Response> {
    regrades::stage(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        form.needed_number("version")?,
    )
    .await?;
    v.done("done-st-staged")
}

async fn apply(v: Visit, form: Form) -> Result<Response> {
    regrades::apply(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        form.needed_number("version")?,
    )
    .await?;
    v.done("done-st-applied")
}

async fn discard(v: Visit) -> Result<Response> {
    regrades::discard(&v.app, &v.member().await?, v.param("slug")).await?;
    v.done("done-st-discarded")
}
