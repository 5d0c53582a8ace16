//! What an instructor decides about one student's work.

use axum::Router;
use axum::response::Response;
use axum::routing::post;

use crate::app::App;
use crate::judgement::{self, Annulment, Override};
use crate::web::{Form, Result, Visit};
use crate::{grades, pairs, submissions};

pub fn routes() -> Router<App> {
    let rulings = Router::new()
        .route("/override", post(override_total))
        .route("/withdraw-override", post(withdraw_override))
        .route("/annul", post(annul))
        .route("/reinstate", post(reinstate))
        .route("/unpair", post(unpair))
        .route("/upload", post(upload));
    Router::new().nest("/assignments/{slug}/students/{username}", rulings)
}

async fn override_total(v: Visit, form: Form) -> Result<Response> {
    let new = Override {
        total: form.needed_number("total")?,
        reason: form.text("reason").into(),
    };
    judgement::override_total(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        v.param("username"),
        new,
    )
    .await?;
    v.done("done-st-overridden")
}

async fn withdraw_override(v: Visit) -> Result<Response> {
    judgement::withdraw_override(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        v.param("username"),
    )
    .await?;
    v.done("done-st-derived")
}

async fn annul(v: Visit, form: Form) -> Result<Response> {
    let new = Annulment {
        reason: form.text("reason").into(),
    };
    judgement::annul(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        v.param("username"),
        new,
    )
    .await?;
    v.done("done-st-annulled")
}

async fn reinstate(v: Visit) -> Result<Response> {
    judgement::reinstate(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        v.param("username"),
    )
    .await?;
    v.done("done-st-reinstated")
}

async fn unpair(v: Visit) -> Result<Response> {
    pairs::dissolve(
        &v.app,
        &v.member().await?,
        v.param("slug"),
        v.param("username"),
    )
    .await?;
    v.done("done-st-unpaired")
}

async fn upload(v: Visit, form: Form) -> Result<Response> {
    let (member, slug, username) = (v.member().await?, v.param("slug"), v.param("username"));
    let student = grades::find_student(&v.app, &member, username).await?;
    let id = submissions::submit_for(
        &v.app,
        &member,
        slug,
        student,
        form.files("file")?,
        v.app.now(),
    )
    .await?
    .id;
    v.done_at(
        &format!("{}?submission={}", v.work(slug, username), id.0),
        "done-st-handed-in",
    )
}
