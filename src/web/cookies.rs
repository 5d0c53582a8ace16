//! The cookies. No script can read them.

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::Response;
use chrono::TimeDelta;

use crate::app::App;

/// One of our cookies.
#[derive(Clone, Copy)]
pub enum Cookie {
    /// Who is logged in.
    Session,
    /// The language, once someone has chosen it.
    Language,
    /// What the last form did, for the page that follows it.
    Done,
    /// The course that staff are seeing as a student, and as whom.
    StudentView,
}

/// The cookies of one request, and the way to change them.
#[derive(Clone)]
pub struct Cookies {
    sent: String,
    is_secure: bool,
}

impl Cookie {
    /// How long the browser keeps it.
    pub fn life(self) -> TimeDelta {
        match self {
            Self::Session => TimeDelta::days(30),
            Self::Language => TimeDelta::days(365),
            Self::StudentView => TimeDelta::hours(1),
            Self::Done => TimeDelta::minutes(1),
        }
    }
}

impl Cookies {
    pub fn of(app: &App, headers: &HeaderMap) -> Self {
        let lines = headers.get_all(header::COOKIE).iter();
        let lines: Vec<_> = lines
            .map(|line| String::from_utf8_lossy(line.as_bytes()))
            .collect();
        let is_forwarded = headers
            .get("x-forwarded-proto")
            .is_some_and(|value| value == "https");
        Self {
            sent: lines.join(";"),
            is_secure: is_forwarded || app.settings.public_url.starts_with("https:"),
        }
    }

    pub fn get(&self, cookie: Cookie) -> Option<&str> {
        let name = self.name(cookie);
        let mut pairs = self
            .sent
            .split(';')
            .filter_map(|pair| pair.trim().split_once('='));
        pairs.find(|pair| pair.0 == name).map(|pair| pair.1)
    }

    /// `value` is ours, never typed text. An empty one removes the cookie.
    pub fn set(&self, response: &mut Response, cookie: Cookie, value: &str) {
        let seconds = if value.is_empty() {
            0
        } else {
            cookie.life().num_seconds()
        };
        let secure = if self.is_secure { "; Secure" } else { "" };
        let name = self.name(cookie);
        let line =
            format!("{name}={value}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax{secure}");
        let line = HeaderValue::try_from(line).expect("our values are plain ASCII");
        response.headers_mut().append(header::SET_COOKIE, line);
    }

    /// The prefix keeps a university's other subdomains from planting a session.
    fn name(&self, cookie: Cookie) -> String {
        let prefix = if self.is_secure { "__Host-" } else { "" };
        let name = match cookie {
            Cookie::Session => "session",
            Cookie::Language => "language",
            Cookie::StudentView => "student-view",
            Cookie::Done => "done",
        };
        format!("{prefix}pagella-{name}")
    }
}
