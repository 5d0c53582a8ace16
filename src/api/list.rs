//! The shape of every list.

use std::convert::Infallible;

use axum::Json;
use axum::extract::{FromRequestParts, OriginalUri};
use axum::http::header;
use axum::http::request::Parts;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use utoipa::ToSchema;

use crate::paging::Page;

/// One page of a list.
#[derive(Serialize, ToSchema)]
pub struct List<T> {
    /// This page's items.
    items: Vec<T>,
    /// The next page's URL; null on the last.
    #[schema(required)]
    next: Option<String>,
}

/// The URL that was asked for, from which the next page's is made.
pub struct Here {
    base: String,
    query: String,
}

impl<S: Sync> FromRequestParts<S> for Here {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let uri = parts
            .extensions
            .get::<OriginalUri>()
            .map_or(&parts.uri, |original| &original.0);
        let header = |name: &str| {
            parts
                .headers
                .get(name)
                .and_then(|value| value.to_str().ok())
        };
        let scheme = if header("x-forwarded-proto") == Some("https") {
            "https"
        } else {
            "http"
        };
        let origin = header(header::HOST.as_str()).map(|host| format!("{scheme}://{host}"));
        Ok(Self {
            base: origin.unwrap_or_default() + uri.path(),
            query: uri.query().unwrap_or_default().to_owned(),
        })
    }
}

impl Here {
    /// This URL, continuing after a key.
    pub fn after(&self, key: &str) -> String {
        let after = format!("after={}", utf8_percent_encode(key, NON_ALPHANUMERIC));
        let kept = self
            .query
            .split('&')
            .filter(|pair| !pair.is_empty() && !pair.starts_with("after="));
        let pairs: Vec<_> = kept.chain([after.as_str()]).collect();
        format!("{}?{}", self.base, pairs.join("&"))
    }

    pub fn list<T>(&self, page: Page<T>) -> Json<List<T>> {
        Json(List {
            items: page.items,
            next: page.after.map(|key| self.after(&key)),
        })
    }
}
