//! What handlers take from a request.

use std::io::Write;

use anyhow::Context as _;
use axum::body::Body;
use axum::extract::{FromRequest, Request};
use futures_util::StreamExt;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::{IntoParams, ToSchema};

use crate::error::{Error, Result};

/// The largest JSON body, in bytes.
pub const MAX_JSON: usize = 1 << 20;

/// The path of a course's route. `Member` reads it.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct InCourse {
    /// The course's slug.
    #[param(example = "demo")]
    pub course: String,
}

/// The path of an assignment's route.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct InAssignment {
    /// The course's slug.
    #[param(example = "demo")]
    #[allow(dead_code, reason = "`Member` reads it; it is here for the document")]
    course: String,
    /// The assignment's slug.
    #[param(example = "othello")]
    pub slug: String,
}

/// The path of a route about one student's work on an assignment.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub struct InWork {
    /// The course's slug.
    #[param(example = "demo")]
    #[allow(dead_code, reason = "`Member` reads it; it is here for the document")]
    course: String,
    /// The assignment's slug.
    #[param(example = "othello")]
    pub slug: String,
    /// The student.
    #[param(example = "demo-student")]
    pub username: String,
}

/// A file's bytes.
#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
#[allow(dead_code, reason = "it only describes bodies in the document")]
pub struct Binary(Vec<u8>);

/// A JSON body, whatever its content type says, since `curl -d` calls it a form. Empty is `{}`.
pub struct JsonBody<T>(pub T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for JsonBody<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let bytes = read_body(request.into_body(), MAX_JSON, "request").await?;
        let text = bytes
            .strip_prefix(b"\xef\xbb\xbf")
            .unwrap_or(&bytes)
            .trim_ascii();
        let parsed = serde_json::from_slice(if text.is_empty() { b"{}" } else { text });
        parsed
            .map(Self)
            .map_err(|error| Error::Invalid(format!("The JSON body is wrong: {error}.")))
    }
}

/// Reads a body, stopping as soon as it passes `limit`. `what` names it in errors.
pub async fn read_body(body: Body, limit: usize, what: &str) -> Result<Vec<u8>> {
    copy_body(body, limit, what, Vec::new()).await
}

/// The same, into a writer.
pub async fn copy_body<W: Write>(body: Body, limit: usize, what: &str, mut out: W) -> Result<W> {
    if axum::body::HttpBody::size_hint(&body).lower() > limit as u64 {
        return Err(too_large(what, limit));
    }
    let (mut chunks, mut size) = (body.into_data_stream(), 0);
    while let Some(chunk) = chunks.next().await {
        let chunk = chunk.map_err(|_| Error::Invalid(format!("The {what} was cut short.")))?;
        size += chunk.len();
        if size > limit {
            return Err(too_large(what, limit));
        }
        out.write_all(&chunk).context("cannot keep an upload")?;
    }
    Ok(out)
}

pub fn too_large(what: &str, limit: usize) -> Error {
    Error::TooLarge(format!(
        "The {what} is too large: the limit is {} MiB.",
        limit >> 20
    ))
}
