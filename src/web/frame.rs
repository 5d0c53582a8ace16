//! What happens around every page's handler: the session, the form, and refusals.
//!
//! A form names its page in a hidden field. When its handler refuses it, that page is asked for
//! again, and its fields fill themselves with what was typed. So no handler deals with refusals.
//! A form that meets an ended login is sent once more, with the password beside its fields.

use axum::body::Body;
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::cookies::Cookie;
use super::visit::local;
use super::{Form, Refusal, Visit, login, staff};
use crate::api::MAX_UPLOAD;
use crate::app::App;
use crate::error::Error;

pub async fn frame(State(app): State<App>, request: Request, next: Next) -> Response {
    if request.uri().path().starts_with("/api/") {
        return StatusCode::NOT_FOUND.into_response();
    }
    let (parts, body) = request.into_parts();
    let mut visit = Visit::new(app, &parts).await;
    let resumed = visit.resume_session(None, !parts.method.is_safe()).await;
    if parts.method == Method::POST {
        return post(visit, resumed, Request::from_parts(parts, body), next).await;
    }
    if let Err(error) = resumed {
        return Refusal::from(error).page(visit);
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

async fn post(
    mut visit: Visit,
    resumed: Result<(), Error>,
    request: Request,
    next: Next,
) -> Response {
    let (parts, body) = request.into_parts();
    let file_limit = staff::large_upload(&visit, parts.uri.path()).await;
    let file_limit = file_limit.or(visit.user().map(|_| MAX_UPLOAD));
    let request = Request::from_parts(parts.clone(), body);
    let (form, received) = Form::receive(request, file_limit).await;
    let page = local(form.text("_page")).to_owned();
    visit.posted_to = std::mem::replace(&mut visit.address, page);

    let session = match form.optional("_login") {
        Some(username) => {
            match login::begin_session(&visit, &username, form.text("_login_password")).await {
                Ok(session) => Some(session.token.0),
                Err(refusal) => return refusal.login_page(visit, form),
            }
        }
        None => None,
    };
    let resumed = match &session {
        Some(session) => visit.resume_session(Some(session.as_str()), true).await,
        None => resumed,
    };
    visit.take_in(&form);
    let outcome = match obstacle(&visit, &form, resumed, received) {
        Some(refusal) => Err(refusal),
        None => {
            let mut parts = parts.clone();
            parts.extensions.insert(form.clone());
            run(&visit, parts, next.clone()).await
        }
    };
    let cookies = visit.cookies.clone();
    let mut response = match outcome {
        Ok(response) => response,
        Err(refusal) => show_again(visit, form, refusal, parts, next).await,
    };
    if let Some(session) = session {
        cookies.set(&mut response, Cookie::Session, &session);
    }
    response
}

/// Why a form does not reach its handler.
fn obstacle(
    visit: &Visit,
    form: &Form,
    resumed: Result<(), Error>,
    received: Result<(), Error>,
) -> Option<Refusal> {
    let error = match (resumed, received) {
        (Err(error), _) => error,
        // No public form takes files, so the small limit for strangers is not the cause.
        _ if visit.user().is_none() && form.had_files() => return Some(Refusal::LOGIN_NEEDED),
        (_, Err(error)) => error,
        _ if visit.is_student_view => Error::Forbidden(
            "You are viewing the course as a student, so nothing was changed.".into(),
        ),
        _ if form.optional("_files").is_some() => {
            Error::Conflict("You are logged in again, and your files are still to be sent.".into())
        }
        _ => return None,
    };
    Some(error.into())
}

/// The refused form's page, or failing that an error page. Either holds what was typed.
async fn show_again(
    mut visit: Visit,
    form: Form,
    refusal: Refusal,
    mut parts: Parts,
    next: Next,
) -> Response {
    if refusal.needs_login() {
        return refusal.login_page(visit, form);
    }
    let page = form.text("_page").parse();
    visit.refuse(refusal.of(form, &visit));
    if let Ok(page) = page {
        (parts.method, parts.uri) = (Method::GET, page);
        if let Ok(page) = run(&visit, parts, next).await
            && page.status().is_success()
        {
            return (refusal.status(), page).into_response();
        }
    }
    refusal.page(visit)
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
