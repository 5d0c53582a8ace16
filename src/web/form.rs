//! What a form sent.

use std::sync::Arc;

use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Multipart, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use serde::de::DeserializeOwned;

use super::Refusal;
use crate::api::{read_body, upload_too_large};
use crate::edit::{Seen, WAS};
use crate::error::{Error, Result};
use crate::names;
use crate::paging::Paging;

const MAX_TEXT: usize = 1 << 20;
const MAX_FIELDS: usize = 5000;

/// The fields and files of a posted form; for a GET, the fields of the query.
#[derive(Clone, Default)]
pub struct Form(Arc<Sent>);

#[derive(Default)]
struct Sent {
    fields: Vec<(String, String)>,
    /// The field, the file's name, and its content.
    files: Vec<(String, String, Vec<u8>)>,
    /// Whether files began to arrive, even if none arrived whole.
    had_files: bool,
}

impl Form {
    /// The fields as a type. Blank ones are absent, so they become `None` or their default.
    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        let is_given = |(name, value): &&(String, String)| {
            !name.starts_with('_') && !name.starts_with(WAS) && !value.is_empty()
        };
        let given: Vec<_> = self.0.fields.iter().filter(is_given).collect();
        // The parser's errors name no field, and the names are not the page's labels anyway.
        let parse = |fields: &[&(String, String)]| {
            let encoded = serde_urlencoded::to_string(fields).unwrap_or_default();
            serde_urlencoded::from_str::<T>(&encoded).map_err(|error| error.to_string())
        };
        parse(&given).map_err(|_| {
            let misfit = given.iter().find(|field| {
                parse(&[**field]).is_err_and(|error| !error.starts_with("missing field"))
            });
            Error::Invalid(match misfit {
                Some((_, text)) => format!("{} does not fit its field.", names::quoted(text)),
                None => "A field that is needed is blank. Fill it in.".into(),
            })
        })
    }

    /// A field as it was typed, or nothing.
    pub fn text(&self, name: &str) -> &str {
        self.all(name).first().copied().unwrap_or_default()
    }

    /// A field without the spaces around it, unless it is blank.
    pub fn optional(&self, name: &str) -> Option<String> {
        Some(self.text(name).trim().to_owned()).filter(|text| !text.is_empty())
    }

    /// The page of a list that the field `after` asks for.
    pub fn paging(&self, limit: u16) -> Paging {
        Paging {
            after: self.optional("after"),
            limit: Some(limit),
        }
    }

    /// Every value of a repeated field.
    pub fn all(&self, name: &str) -> Vec<&str> {
        let named = self.0.fields.iter().filter(|field| field.0 == name);
        named.map(|field| field.1.as_str()).collect()
    }

    /// The names and contents of a field's files. There is at least one.
    pub fn files(&self, name: &str) -> Result<Vec<(String, Vec<u8>)>> {
        let named = self.0.files.iter().filter(|file| file.0 == name);
        let files: Vec<_> = named.map(|file| (file.1.clone(), file.2.clone())).collect();
        if files.is_empty() {
            return Err(Error::Invalid("Choose a file first.".into()));
        }
        Ok(files)
    }

    /// What a field showed before anything was typed, if the form says.
    pub(super) fn was(&self, name: &str) -> Option<&str> {
        self.all(&format!("{WAS}{name}")).first().copied()
    }

    /// Whether a field is known to be as its page showed it.
    pub(super) fn is_untouched(&self, name: &str) -> bool {
        // A box that is not ticked sends nothing.
        let is_unticked = |was: &str| was == "false" && self.all(name).is_empty();
        self.was(name)
            .is_some_and(|was| was == self.text(name) || is_unticked(was))
    }

    /// The fields that are known to differ from what their page showed.
    pub(super) fn edited(&self) -> Vec<&str> {
        let mut edited = Vec::new();
        for (field, was) in &self.0.fields {
            // A box that was ticked, and no longer is, sends nothing.
            if let Some(name) = field.strip_prefix(WAS)
                && !self.is_untouched(name)
                && (was == "true" || !self.all(name).is_empty())
            {
                edited.push(name);
            }
        }
        edited
    }

    /// What all the fields showed.
    pub(super) fn seen(&self) -> Seen {
        Seen::of(&self.0.fields)
    }

    /// Whether files came with it, or with the form that it sends again.
    pub(super) fn had_files(&self) -> bool {
        self.0.had_files || self.optional("_files").is_some()
    }

    /// The fields that a page may hold, to send them again. A password is never sent back.
    pub(super) fn to_resend(&self) -> impl Iterator<Item = (&str, &str)> {
        let fields = self.0.fields.iter();
        fields
            .map(|(name, text)| (name.as_str(), text.as_str()))
            .filter(|(name, _)| !name.contains("password") && !["_login", "_files"].contains(name))
    }

    pub(super) fn of_query(query: &str) -> Self {
        let mut sent = Sent::default();
        sent.add_encoded(query.as_bytes());
        Self(Arc::new(sent))
    }

    /// Reads a body. After a failure the form holds what came before it.
    pub(super) async fn receive(request: Request, file_limit: Option<usize>) -> (Self, Result<()>) {
        let kind = request.headers().get(header::CONTENT_TYPE);
        let is_multipart = kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"));
        let mut sent = Sent::default();
        let outcome = if is_multipart {
            let limit = file_limit.unwrap_or(MAX_TEXT);
            let outcome = sent.add_parts(request, limit).await;
            sent.had_files = outcome.is_err() || !sent.files.is_empty();
            outcome
        } else {
            let body = read_body(request.into_body(), MAX_TEXT, "form").await;
            body.map(|body| sent.add_encoded(&body))
        };
        (Self(Arc::new(sent)), outcome)
    }
}

impl Sent {
    fn add_encoded(&mut self, encoded: &[u8]) {
        let fields: Vec<(String, String)> =
            serde_urlencoded::from_bytes(encoded).unwrap_or_default();
        for (name, value) in fields {
            self.add(name, &value);
        }
    }

    /// Browsers send every line end as CR LF.
    fn add(&mut self, name: String, value: &str) {
        self.fields.push((name, value.replace("\r\n", "\n")));
    }

    async fn add_parts(&mut self, mut request: Request, limit: usize) -> Result<()> {
        let damaged = || Error::Invalid("The form arrived damaged. Send it again.".into());
        let refusal = |error: MultipartError| match error.status() {
            StatusCode::PAYLOAD_TOO_LARGE => upload_too_large(limit),
            _ => damaged(),
        };
        DefaultBodyLimit::max(limit).apply(&mut request);
        let mut parts = Multipart::from_request(request, &())
            .await
            .map_err(|_| damaged())?;
        while let Some(part) = parts.next_field().await.map_err(refusal)? {
            if self.fields.len() + self.files.len() == MAX_FIELDS {
                return Err(Error::TooLarge(format!(
                    "A form holds at most {MAX_FIELDS} fields and files."
                )));
            }
            let name = part.name().unwrap_or_default().to_owned();
            match part.file_name().map(str::to_owned) {
                None => self.add(name, &part.text().await.map_err(refusal)?),
                // A file field that was left alone.
                Some(file) if file.is_empty() => {}
                Some(file) => {
                    self.files
                        .push((name, file, part.bytes().await.map_err(refusal)?.into()))
                }
            }
        }
        Ok(())
    }
}

impl<S: Sync> FromRequestParts<S> for Form {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let posted = parts.extensions.get().cloned();
        Ok(posted.unwrap_or_else(|| Self::of_query(parts.uri.query().unwrap_or_default())))
    }
}
