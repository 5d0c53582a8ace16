//! The pages. Like the API's, a handler parses, calls feature functions and renders.
//! `docs/pages.md` shows how to add one.

mod account;
mod agenda;
mod archived;
mod assets;
mod assignment;
mod built_in;
mod cookies;
mod course;
mod form;
mod frame;
mod games;
mod home;
mod language;
mod link;
mod login;
mod news;
mod once;
mod puzzles;
mod refusal;
mod refused;
mod report;
mod sentences;
mod source;
pub mod staff;
mod text;
mod visit;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::{Router, middleware};
use tower_http::csrf::CsrfLayer;
use tower_http::set_header::SetResponseHeaderLayer;

pub use form::Form;
pub use language::Language;
pub use link::Link;
pub use refusal::{Refusal, Result};
pub use text::Text;
pub use visit::Visit;

use crate::app::App;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";

fn routes() -> Router<App> {
    Router::new()
        .merge(account::routes())
        .merge(assignment::routes())
        .merge(course::routes())
        .merge(home::routes())
        .merge(language::routes())
        .merge(login::routes())
        .merge(puzzles::routes())
        .merge(report::routes())
        .merge(staff::routes())
}

/// Every page and asset.
pub fn router(app: App) -> Router {
    let header =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    let pages = routes().route_layer(middleware::from_fn(once::guard));
    let pages = pages.route_layer(middleware::from_fn(crate::api::name_route));
    // The frame stands before the routing, so that it can answer a refused form with another page.
    Router::new()
        .fallback_service(pages.with_state(app.clone()))
        .layer(middleware::from_fn_with_state(app, frame::frame))
        .merge(assets::routes())
        .layer(CsrfLayer::new().with_rejection_response(|_| refusal::from_another_site()))
        .layer(header(header::CACHE_CONTROL, "no-store"))
        .layer(header(header::CONTENT_SECURITY_POLICY, POLICY))
        // Invitations and resets carry their secret in the address.
        .layer(header(header::REFERRER_POLICY, "same-origin"))
}

/// What a handler that shows a page returns.
pub type Page = Result<Html<String>>;

/// Fills in a template.
pub fn render(template: impl askama::Template) -> Page {
    Ok(Html(template.render().map_err(anyhow::Error::from)?))
}

/// The same for a page that may hold its own refusal: see [`Visit::answer`].
fn respond(status: StatusCode, template: impl askama::Template) -> Result<Response> {
    Ok((status, render(template)?).into_response())
}

/// For macros of templates, whose arguments may be text, numbers or references to either.
fn is_same(first: &dyn std::fmt::Display, second: &dyn std::fmt::Display) -> bool {
    first.to_string() == second.to_string()
}
