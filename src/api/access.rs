//! Who is calling, from where, and what each route asks of their token.

use std::convert::Infallible;
use std::net::{Ipv4Addr, SocketAddr};

use axum::extract::{ConnectInfo, FromRequestParts, MatchedPath, Path};
use axum::http::request::Parts;
use axum::http::{Method, header};

use super::PREFIX;
use super::extract::InCourse;
use crate::app::App;
use crate::auth::{Caller, Intent, Reach, Scope};
use crate::client_address::ClientAddress;
use crate::courses::Member;
use crate::error::{Error, Result};

/// What a route intends. One that is not named here needs the scope `read` to GET, and `all` for
/// any other method; and a token for one course reaches only the routes inside a course.
fn intent(method: &Method, route: &str) -> Intent {
    let writes = !matches!(*method, Method::GET | Method::HEAD);
    let parts: Vec<_> = route
        .trim_start_matches(PREFIX)
        .split('/')
        .skip(1)
        .collect();
    let is_post = method == Method::POST;
    let reach = match (writes, parts.as_slice()) {
        (false, ["me" | "courses"]) | (true, ["logout"] | ["users", _, "tokens"]) => Reach::Token,
        (false, ["submissions", _] | ["submissions", _, "download"]) => {
            Reach::Course(Some(Scope::Submit))
        }
        (_, ["submissions", _, ..]) => Reach::Course(None),
        (_, ["courses", _, "copy"]) => Reach::Server,
        (_, ["courses", _, rest @ ..]) => Reach::Course(match rest {
            ["refresh" | "refreshes", ..] => Some(Scope::Refresh),
            ["roster"] => Some(Scope::Roster),
            [name, ..] if !writes && name.starts_with("gradebook") => Some(Scope::Grades),
            ["assignments"]
            | ["assignments", _]
            | [
                "assignments",
                _,
                "submissions" | "handout.zip" | "next-upload",
            ] if !writes => Some(Scope::Submit),
            ["assignments", _, "submissions" | "runs" | "reference"] if is_post => {
                Some(Scope::Submit)
            }
            _ => None,
        }),
        _ => Reach::Server,
    };
    Intent { writes, reach }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let route = parts
            .extensions
            .get::<MatchedPath>()
            .map_or("", MatchedPath::as_str);
        let value = parts
            .headers
            .get(header::AUTHORIZATION)
            .and_then(|value| value.to_str().ok());
        match value.and_then(|value| value.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                let caller = Self::from_token(app, token.trim(), intent(&parts.method, route));
                Ok(caller
                    .await?
                    .with_query(parts.uri.query().unwrap_or_default()))
            }
            _ => Err(Error::Unauthenticated(
                "Send the header `Authorization: Bearer TOKEN`.".into(),
            )),
        }
    }
}

impl FromRequestParts<App> for Member {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = Caller::from_request_parts(parts, app).await?;
        let path = Path::<InCourse>::from_request_parts(parts, app).await;
        let Path(path) = path.map_err(|refusal| Error::Invalid(refusal.body_text()))?;
        Self::enter(app, caller, &path.course).await
    }
}

impl FromRequestParts<App> for ClientAddress {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self, Infallible> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let proxies = &app.settings.public.trusted_proxies;
        Ok(Self::of(peer, &parts.headers, proxies))
    }
}
