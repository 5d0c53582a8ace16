//! What happens around every page's handler: the session, the form, and refusals.
//!
//! A form names its page in a hidden field. When its handler refuses it, that page is asked for
//! again, and its fields fill themselves with what was typed. So no handler deals with refusals.

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::cookies::Cookie;
use super::visit::local;
use super::{Form, Refusal, Visit, staff};
use crate::api::MAX_UPLOAD;
use crate::app::App;
use crate::error::Error;

pub async fn frame(State(app): State<App>, request: Request, next: Next) -> Response {
    if request.uri().path().starts_with("/api/") {
        return StatusCode::NOT_FOUND.into_response();
    }
    let (parts, body) = request.into_parts();
    let mut visit = Visit::new(app, &parts).await;
    if let Err(error) = visit.resume_session(!parts.method.is_safe()).await {
        return Refusal::from(error).page(visit);
    }
    if parts.method == Method::POST {
        return post(visit, parts, body, next).await;
    }
    match run(&visit, parts, next).await {
        Ok(mut response) => {
            if visit.cookies.get(Cookie::Done).is_some() && response.status().is_success() {
                visit.cookies.set(&mut response, Cookie::Done, "");
            }
            response
        }
        Err(refusal) => refusal.page(visit),
    }
}

async fn post(mut visit: Visit, mut parts: Parts, body: Body, next: Next) -> Response {
    let request = Request::from_parts(parts.clone(), body);
    let file_limit = staff::large_upload(&visit, parts.uri.path()).await;
    let file_limit = file_limit.or(visit.user().map(|_| MAX_UPLOAD));
    let (form, received) = Form::receive(request, file_limit).await;
    visit.address = local(form.text("_page")).to_owned();
    let outcome = match received {
        Ok(()) if visit.is_student_view => {
            let reason = "You are viewing the course as a student, so nothing was changed.";
            Err(Error::Forbidden(reason.into()).into())
        }
        Ok(()) => {
            let mut parts = parts.clone();
            parts.extensions.insert(form.clone());
            run(&visit, parts, next.clone()).await
        }
        Err(error) => Err(error.into()),
    };
    let refusal = match outcome {
        Ok(response) => return response,
        Err(refusal) => refusal,
    };
    let (Ok(page), false) = (form.text("_page").parse(), refusal.needs_login()) else {
        return refusal.page(visit);
    };

    (parts.method, parts.uri) = (Method::GET, page);
    visit.refuse(refusal.of(form, &visit));
    match run(&visit, parts, next).await {
        Ok(page) if page.status().is_success() => (refusal.status(), page).into_response(),
        _ => {
            visit.refused = None;
            refusal.page(visit)
        }
    }
}

async fn run(visit: &Visit, mut parts: Parts, next: Next) -> Result<Response, Refusal> {
    parts.extensions.insert(visit.clone());
    let mut response = next.run(Request::from_parts(parts, Body::empty())).await;
    let is_page = response
        .headers()
        .get(header::CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/html"));
    match response.extensions_mut().remove() {
        Some(refusal) => Err(refusal),
        // The router's own refusals: no such page, or an address that does not parse.
        None if response.status().is_client_error() && !is_page => Err(Refusal::no_such_page()),
        None => Ok(response),
    }
}
