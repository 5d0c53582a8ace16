//! Who is looking at which page, in which language. Every template has one, as `v`.

use std::collections::HashMap;
use std::fmt::Display;
use std::net::IpAddr;
use std::str::FromStr;
use std::sync::{Arc, OnceLock};

use anyhow::Context;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use chrono_tz::Tz;

use super::cookies::{Cookie, Cookies};
use super::refused::Refused;
use super::{Form, Language, Refusal, Result, Text, assets, sentences};
use crate::app::App;
use crate::auth::{Caller, sessions};
use crate::client_address::ClientAddress;
use crate::courses::Member;
use crate::error::Error;
use crate::question::Consent;

/// One request for a page.
#[derive(Clone)]
pub struct Visit {
    /// The server.
    pub app: App,
    /// The language to answer in.
    pub language: Language,
    /// The page's path and query. While a form is handled, those of the page that holds it.
    pub address: String,
    /// Where a form was sent. Empty for other requests.
    pub posted_to: String,
    /// Where the request came from.
    pub from: IpAddr,
    /// Whether staff are looking as a student, who then stands for whoever is logged in.
    pub is_student_view: bool,
    pub(super) cookies: Cookies,
    pub(super) refused: Option<Refused>,
    caller: Option<Caller>,
    member: Arc<OnceLock<Member>>,
    parameters: HashMap<String, String>,
}

impl Visit {
    pub(super) async fn new(app: App, parts: &Parts) -> Self {
        let cookies = Cookies::of(&app, &parts.headers);
        let accepted = parts.headers.get(header::ACCEPT_LANGUAGE);
        let accepted = accepted
            .and_then(|value| value.to_str().ok())
            .unwrap_or_default();
        let chosen = cookies.get(Cookie::Language).and_then(Language::of_tag);
        let Ok(ClientAddress(from)) =
            ClientAddress::from_request_parts(&mut parts.clone(), &app).await;
        Self {
            app,
            language: chosen.unwrap_or_else(|| Language::accepted(accepted)),
            address: local(parts.uri.path_and_query().map_or("/", |path| path.as_str())).into(),
            posted_to: String::new(),
            from,
            is_student_view: false,
            cookies,
            refused: None,
            caller: None,
            member: Arc::default(),
            parameters: HashMap::new(),
        }
    }

    /// Finds who is logged in: by the cookie, or by a session that has `just_begun`.
    pub(super) async fn resume_session(
        &mut self,
        just_begun: Option<&str>,
        writes: bool,
    ) -> Result<(), Error> {
        if let Some(session) = just_begun.or(self.cookies.get(Cookie::Session)) {
            self.caller = match sessions::caller(&self.app, session, writes).await {
                Err(Error::Unauthenticated(_) | Error::Forbidden(_)) => None,
                caller => Some(caller?),
            };
        }
        if let Some(student) = super::staff::student_viewed(self).await? {
            (self.caller, self.is_student_view) = (Some(student), true);
        }
        Ok(())
    }

    /// Lets features know what the form's sender saw, and what they have agreed to.
    pub(super) fn take_in(&mut self, form: &Form) {
        if let Some(caller) = &mut self.caller {
            caller.seen = form.seen();
            caller.consent = Consent::of(form.all("_confirm"));
        }
    }

    /// Turns a form's visit into one that only shows its page again.
    pub(super) fn refuse(&mut self, refused: Refused) {
        self.refused = Some(refused);
        self.member = Arc::default();
        if let Some(caller) = &mut self.caller {
            caller.writes = false;
        }
    }

    /// Whoever is logged in.
    pub fn user(&self) -> Option<&Caller> {
        self.caller.as_ref()
    }

    /// The same, for pages that need someone. Others are sent to log in, and then come back.
    pub fn caller(&self) -> Result<&Caller> {
        self.user().ok_or(Refusal::LOGIN_NEEDED)
    }

    /// Enters the route's `{course}`, which gives the page that course's navigation and zone.
    pub async fn member(&self) -> Result<Member> {
        let member = Member::enter(&self.app, self.caller()?.clone(), self.param("course")).await?;
        self.set_course(&member);
        Ok(member)
    }

    /// The same effect, for a page whose address does not name its course.
    pub fn set_course(&self, member: &Member) {
        self.member.get_or_init(|| member.clone());
    }

    /// A copy for the part of a page that is about one course.
    pub fn within(&self, member: &Member) -> Self {
        Self {
            member: Arc::new(member.clone().into()),
            ..self.clone()
        }
    }

    /// The course that was entered.
    pub fn entered(&self) -> Option<&Member> {
        self.member.get()
    }

    /// The zone of the page's times.
    pub fn zone(&self) -> Tz {
        self.entered().map_or(Tz::UTC, |member| member.course.zone)
    }

    /// A `{parameter}` of the route.
    pub fn param(&self, name: &str) -> &str {
        self.parameters.get(name).map_or("", String::as_str)
    }

    /// The same as a number or an id. One that does not parse leads nowhere.
    pub fn parse<T: FromStr>(&self, name: &str) -> Result<T> {
        self.param(name)
            .parse()
            .map_err(|_| Refusal::no_such_page())
    }

    /// The page's path, without its query.
    pub fn path(&self) -> &str {
        self.address.split('?').next().unwrap_or_default()
    }

    /// An address in the entered course: `rest` follows `/courses/SLUG`.
    pub fn course(&self, rest: impl Display) -> String {
        let slug = self
            .entered()
            .map_or(self.param("course"), |member| &member.course.slug);
        format!("/courses/{slug}{rest}")
    }

    /// An address in the route's assignment: `rest` follows `/courses/SLUG/assignments/{slug}`.
    pub fn assignment(&self, rest: impl Display) -> String {
        self.course(format_args!("/assignments/{}{rest}", self.param("slug")))
    }

    /// The address of a file of `assets/`.
    pub fn asset(&self, name: &str) -> String {
        assets::address(name)
    }

    /// The login page, which leads back here.
    pub fn login_address(&self) -> String {
        let query = serde_urlencoded::to_string([("next", &self.address)]).unwrap_or_default();
        format!("/login?{query}")
    }

    /// An English sentence of a feature function, in the visitor's language where we have it.
    pub fn sentence(&self, english: &str) -> String {
        sentences::translate(self.language, english)
    }

    /// The same for a refusal.
    pub fn whole_sentence(&self, english: &str) -> String {
        sentences::translate_whole(self.language, english)
    }

    /// For a form that its own page answers, such as a search: a refusal is shown above the form.
    pub fn answer<T>(&mut self, outcome: Result<T>) -> Option<T> {
        outcome
            .map_err(|refusal| self.refused = Some(refusal.of(Form::default(), self)))
            .ok()
    }

    /// The status of such a page.
    pub fn status(&self) -> StatusCode {
        self.refused
            .as_ref()
            .map_or(StatusCode::OK, |refused| refused.status)
    }

    /// Ends a form's handler: goes back to the form's page, which shows the message `key`.
    pub fn done(&self, key: &str) -> Result<Response> {
        self.done_at(&self.address, key)
    }

    /// The same, leading to another page.
    pub fn done_at(&self, address: &str, key: &str) -> Result<Response> {
        let mut response = Redirect::to(local(address)).into_response();
        self.cookies.set(&mut response, Cookie::Done, key);
        Ok(response)
    }

    /// What the form before this page did.
    pub fn news(&self) -> Option<String> {
        let key = self
            .cookies
            .get(Cookie::Done)
            .filter(|_| self.refused.is_none())?;
        Text::new(self.language, key).find()
    }

    /// Whether the form that led to this page was carried out.
    pub fn follows_success(&self) -> bool {
        self.refused.is_none()
            && (!self.posted_to.is_empty() || self.cookies.get(Cookie::Done).is_some())
    }
}

/// The address if it is a path on this server, and otherwise the home page.
pub fn local(address: &str) -> &str {
    let is_plain = address
        .bytes()
        .all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    if is_plain && address.starts_with('/') && !address.starts_with("//") {
        address
    } else {
        "/"
    }
}

impl FromRequestParts<App> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let mut visit: Self = parts
            .extensions
            .get()
            .cloned()
            .context("a page is outside the frame")?;
        let parameters = Path::from_request_parts(parts, app).await;
        visit.parameters = parameters.map_err(|_| Refusal::no_such_page())?.0;
        Ok(visit)
    }
}
