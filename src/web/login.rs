//! Logging in and out.

use askama::Template;
use axum::Router;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};

use super::cookies::Cookie;
use super::visit::local;
use super::{Form, Page, Result, Visit, render};
use crate::app::App;
use crate::auth::Secret;
use crate::auth::sessions::{self, Login};
use crate::auth::tokens::IssuedToken;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/login", get(show).post(log_in))
        .route("/logout", post(log_out))
}

#[derive(Template)]
#[template(path = "account/login.html")]
struct LoginPage {
    v: Visit,
    next: String,
}

async fn show(v: Visit, query: Form) -> Page {
    render(LoginPage {
        v,
        next: local(query.text("next")).into(),
    })
}

async fn log_in(v: Visit, form: Form) -> Result<Response> {
    let session = begin_session(&v, form.text("username"), form.text("password")).await?;
    Ok(enter(&v, &session, form.text("next")))
}

/// Checks a password, and makes a browser's session.
pub async fn begin_session(v: &Visit, username: &str, password: &str) -> Result<IssuedToken> {
    let login = Login {
        username: username.into(),
        password: Secret(password.into()),
        expires_at: Some(v.app.now() + Cookie::Session.life()),
    };
    Ok(sessions::log_in(&v.app, login, v.from).await?)
}

/// Gives the browser its session, and leads it to a page.
pub fn enter(v: &Visit, session: &IssuedToken, address: &str) -> Response {
    let mut response = Redirect::to(local(address)).into_response();
    v.cookies
        .set(&mut response, Cookie::Session, &session.token.0);
    response
}

async fn log_out(v: Visit) -> Result<Response> {
    if let Some(caller) = v.user() {
        sessions::log_out(&v.app, caller).await?;
    }
    let mut response = v.done_at("/", "done-logged-out")?;
    v.cookies.set(&mut response, Cookie::Session, "");
    Ok(response)
}
