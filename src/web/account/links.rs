//! Invitations and resets: the links that set a password.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use crate::app::App;
use crate::auth::links::{self, Kind, OpenLink};
use crate::auth::{self, resets};
use crate::web::{Form, Page, Result, Text, Visit, login, render};

pub fn routes() -> Router<App> {
    let link = |kind| get(move |v| show(v, kind)).post(move |v, form| redeem(v, form, kind));
    Router::new()
        .route("/resets", get(show_request).post(request))
        .route("/resets/{secret}", link(Kind::Reset))
        .route("/invitations/{secret}", link(Kind::Invitation))
}

#[derive(Template)]
#[template(path = "account/forgot.html")]
struct Forgot {
    v: Visit,
}

async fn show_request(v: Visit) -> Page {
    render(Forgot { v })
}

async fn request(v: Visit, form: Form) -> Result<Response> {
    resets::request(&v.app, form.text("username"), v.from).await?;
    v.done_at("/login", "done-reset-mailed")
}

#[derive(Template)]
#[template(path = "account/link.html")]
struct LinkPage {
    v: Visit,
    link: OpenLink,
}

impl LinkPage {
    fn email_hint(&self) -> Text {
        match &self.link.kept_email {
            Some(email) => self.v.t("link-email-kept").with("email", email),
            None if self.link.asks_current_password => self.v.t("link-email-again"),
            None => self.v.t("field-email-hint"),
        }
    }
}

async fn show(v: Visit, kind: Kind) -> Page {
    let link = links::show(&v.app, kind, v.param("secret")).await?;
    render(LinkPage { v, link })
}

async fn redeem(v: Visit, form: Form, kind: Kind) -> Result<Response> {
    let session = auth::redeem(&v.app, kind, v.param("secret"), form.read()?, v.from).await?;
    Ok(login::enter(&v, &session, "/"))
}
