//! Joining a course with its code, with an account or without one.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use crate::app::App;
use crate::auth::Secret;
use crate::courses::join;
use crate::web::{Form, Page, Result, Visit, login, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/join", get(show).post(enrol))
        .route("/signup", post(sign_up))
}

#[derive(Template)]
#[template(path = "account/join.html")]
struct JoinPage {
    v: Visit,
    code: String,
}

async fn show(v: Visit, query: Form) -> Page {
    render(JoinPage {
        v,
        code: query.text("code").into(),
    })
}

async fn enrol(v: Visit, form: Form) -> Result<Response> {
    let course = join::join(
        &v.app,
        v.caller()?,
        &Secret(form.text("code").into()),
        v.from,
    )
    .await?;
    v.done_at(&format!("/courses/{}", course.slug), "done-joined")
}

async fn sign_up(v: Visit, form: Form) -> Result<Response> {
    let joined = join::sign_up(&v.app, form.read()?, v.from).await?;
    Ok(login::enter(
        &v,
        &joined.session,
        &format!("/courses/{}", joined.course),
    ))
}
