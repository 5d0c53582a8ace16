//! Errors as pages.

use std::sync::Arc;

use askama::Template;
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::refused::Refused;
use super::{Form, Visit, render};
use crate::error::Error;

/// The result of a page's handler.
pub type Result<T, E = Refusal> = std::result::Result<T, E>;

/// Why a page is not shown, or a form not carried out. `?` makes one of any [`Error`].
#[derive(Clone, Debug)]
pub struct Refusal(Option<Arc<Error>>);

#[derive(Template)]
#[template(path = "error.html")]
struct ErrorPage {
    v: Visit,
    status: u16,
    reason: String,
}

#[derive(Template)]
#[template(path = "account/ended.html")]
struct EndedPage {
    v: Visit,
    username: String,
}

impl Refusal {
    pub(super) const LOGIN_NEEDED: Self = Self(None);

    /// The address leads nowhere.
    pub fn no_such_page() -> Self {
        Error::NotFound("There is no page at this address.".into()).into()
    }

    pub(super) fn needs_login(&self) -> bool {
        self.0.is_none()
    }

    pub(super) fn status(&self) -> StatusCode {
        match self.0.as_deref() {
            // A 401 would need a challenge, and browsers have none for forms.
            None | Some(Error::Unauthenticated(_) | Error::Forbidden(_)) => StatusCode::FORBIDDEN,
            Some(Error::NotFound(_)) => StatusCode::NOT_FOUND,
            Some(Error::Conflict(_) | Error::Unconfirmed(_)) => StatusCode::CONFLICT,
            Some(Error::Invalid(_)) => StatusCode::UNPROCESSABLE_ENTITY,
            Some(Error::TooLarge(_)) => StatusCode::PAYLOAD_TOO_LARGE,
            Some(Error::Busy { .. }) => StatusCode::TOO_MANY_REQUESTS,
            Some(Error::Unavailable(_)) => StatusCode::SERVICE_UNAVAILABLE,
            Some(Error::Internal(_)) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// What to tell the visitor, in their language where we have it.
    pub fn reason(&self, visit: &Visit) -> String {
        match self.0.as_deref() {
            None => visit.t("form-ended").to_string(),
            Some(Error::Internal(_)) => visit.t("error-ours").to_string(),
            Some(Error::Unconfirmed(question)) => {
                let reason = visit.whole_sentence(&question.reason);
                format!("{reason} {}", visit.t("question-unsaved"))
            }
            Some(error) => visit.whole_sentence(&error.to_string()),
        }
    }

    pub(super) fn of(&self, form: Form, visit: &Visit) -> Refused {
        Refused {
            form,
            reason: self.reason(visit),
            status: self.status(),
            question: match self.0.as_deref() {
                Some(Error::Unconfirmed(question)) => Some(question.clone()),
                _ => None,
            },
            is_shown: Arc::default(),
        }
    }

    /// The page that asks for the password, and then sends the form that met an ended login.
    pub(super) fn login_page(self, mut v: Visit, form: Form) -> Response {
        let username = form.text("_login").to_owned();
        v.refuse(self.of(form, &v));
        (self.status(), render(EndedPage { v, username })).into_response()
    }

    pub(super) fn page(self, v: Visit) -> Response {
        if self.needs_login() {
            return Redirect::to(&v.login_address()).into_response();
        }
        let (status, reason) = (self.status(), self.reason(&v));
        (
            status,
            render(ErrorPage {
                v,
                status: status.as_u16(),
                reason,
            }),
        )
            .into_response()
    }
}

impl<E: Into<Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        let error = error.into();
        if let Error::Internal(cause) = &error {
            tracing::error!("a page failed: {cause:#}");
        }
        Self(Some(Arc::new(error)))
    }
}

/// Only a marker: the frame knows the visit, and makes the page.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = self.status().into_response();
        response.extensions_mut().insert(self);
        response
    }
}

pub fn from_another_site() -> Response {
    let page = Html(include_str!("../../templates/another_site.html"));
    (StatusCode::FORBIDDEN, page).into_response()
}
