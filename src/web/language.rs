//! The pages' languages, and the switch between them.

use axum::Router;
use axum::extract::Path;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;

use super::cookies::Cookie;
use super::visit::local;
use super::{Form, Refusal, Result, Visit};
use crate::app::App;

/// A language of the pages. Each has a folder in `locales/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    /// The default.
    English,
    /// Italiano.
    Italian,
}

impl Language {
    /// Every one.
    pub const ALL: [Self; 2] = [Self::English, Self::Italian];

    /// Its BCP 47 tag.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Italian => "it",
        }
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Italian => "Italiano",
        }
    }

    /// The language of a BCP 47 tag.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split('-').next()?;
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The one that an `Accept-Language` header likes best.
    pub(super) fn accepted(header: &str) -> Self {
        let mut best = (Self::English, 0.0);
        for choice in header.split(',') {
            let (tag, weight) = choice.split_once(';').unwrap_or((choice, "q=1"));
            let weight: f32 = weight
                .trim()
                .trim_start_matches("q=")
                .parse()
                .unwrap_or(0.0);
            if let Some(language) = Self::of_tag(tag).filter(|_| weight > best.1) {
                best = (language, weight);
            }
        }
        best.0
    }
}

pub fn routes() -> Router<App> {
    Router::new().route("/language/{code}", get(switch))
}

async fn switch(v: Visit, Path(code): Path<String>, query: Form) -> Result<Response> {
    let language = Language::of_tag(&code).ok_or_else(Refusal::no_such_page)?;
    let mut response = Redirect::to(local(query.text("next"))).into_response();
    v.cookies
        .set(&mut response, Cookie::Language, language.code());
    Ok(response)
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_browsers_favourite_among_ours_wins() {
        for (header, expected) in [
            ("it-IT,it;q=0.9,en;q=0.8", "it"),
            ("en-GB, it", "en"),
            ("de, en;q=0.3, IT; q=0.5", "it"),
            ("it;q=0, fr", "en"),
            ("", "en"),
        ] {
            assert_eq!(Language::accepted(header).code(), expected, "{header}");
        }
    }
}
