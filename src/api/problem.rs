//! Errors as RFC 9457 problem details.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::Error;
use crate::question::Change;

pub const CONTENT_TYPE: &str = "application/problem+json";
/// When to try again, where nothing better is known.
pub const RETRY_SECONDS: u16 = 2;
const OURS: &str = "Something failed on our side. It is in the server's log.";

/// Why a request was not carried out.
#[derive(Serialize, ToSchema)]
pub struct Problem {
    /// Always `about:blank`: the status tells the kind.
    r#type: &'static str,
    /// The status in words.
    title: &'static str,
    /// The HTTP status.
    status: u16,
    /// The cause, and what to do next.
    detail: String,
    /// When the request waits for your agreement: what it would replace.
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Vec<Change>>,
    /// To agree, repeat the request with this as `confirm` in its query.
    #[serde(skip_serializing_if = "Option::is_none")]
    confirm: Option<String>,
}

impl Problem {
    fn new(status: StatusCode, detail: String) -> Self {
        Self {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            detail,
            changes: None,
            confirm: None,
        }
    }

    fn send(self, status: StatusCode) -> Response {
        (status, [(header::CONTENT_TYPE, CONTENT_TYPE)], Json(self)).into_response()
    }
}

pub fn problem(status: StatusCode, detail: String) -> Response {
    Problem::new(status, detail).send(status)
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, extra) = match &self {
            Self::Unauthenticated(_) => {
                let challenge = (header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
                (StatusCode::UNAUTHORIZED, Some(challenge))
            }
            Self::Forbidden(_) => (StatusCode::FORBIDDEN, None),
            Self::NotFound(_) => (StatusCode::NOT_FOUND, None),
            Self::Conflict(_) => (StatusCode::CONFLICT, None),
            Self::Unconfirmed(question) => {
                let asking = Problem {
                    changes: Some(question.changes.clone()),
                    confirm: Some(question.code()),
                    ..Problem::new(StatusCode::CONFLICT, self.to_string())
                };
                return asking.send(StatusCode::CONFLICT);
            }
            Self::Invalid(_) => (StatusCode::UNPROCESSABLE_ENTITY, None),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, None),
            Self::Busy {
                retry_after_seconds,
                ..
            } => {
                let retry = (header::RETRY_AFTER, (*retry_after_seconds).into());
                (StatusCode::TOO_MANY_REQUESTS, Some(retry))
            }
            Self::Unavailable(_) => (
                StatusCode::SERVICE_UNAVAILABLE,
                Some((header::RETRY_AFTER, RETRY_SECONDS.into())),
            ),
            Self::Internal(cause) => {
                tracing::error!("a request failed: {cause:#}");
                return problem(StatusCode::INTERNAL_SERVER_ERROR, OURS.into());
            }
        };
        let mut response = problem(status, self.to_string());
        response.headers_mut().extend(extra);
        response
    }
}

/// Gives the framework's own plain-text refusals the same shape as ours.
pub async fn for_every_error(response: Response) -> Response {
    let status = response.status();
    let kind = response.headers().get(header::CONTENT_TYPE);
    let is_plain = kind.is_none_or(|kind| kind.as_bytes().starts_with(b"text/plain"));
    if !is_plain || !(status.is_client_error() || status.is_server_error()) {
        return response;
    }
    let (parts, body) = response.into_parts();
    let text = axum::body::to_bytes(body, 4096).await.unwrap_or_default();
    let detail = match status {
        StatusCode::NOT_FOUND => "There is no such route. /api/docs/ lists them.".into(),
        StatusCode::METHOD_NOT_ALLOWED => "This route takes another method.".into(),
        StatusCode::INTERNAL_SERVER_ERROR => OURS.into(),
        _ => String::from_utf8_lossy(&text).into_owned(),
    };
    let mut response = problem(status, detail);
    let allowed = parts.headers.get(header::ALLOW).cloned();
    response
        .headers_mut()
        .extend(allowed.map(|methods| (header::ALLOW, methods)));
    response
}
