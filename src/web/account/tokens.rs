//! Tokens for scripts, and the sessions that are open.

use std::cmp::Reverse;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use chrono::TimeDelta;

use crate::app::App;
use crate::auth::sessions::{self, Login};
use crate::auth::tokens::{self, IssuedToken, NewToken, Token};
use crate::auth::{Scope, Secret};
use crate::courses::{self, CourseSummary};
use crate::deadlines::{Edge, read_time};
use crate::paging::Paging;
use crate::web::{Form, Page, Refusal, Result, Visit, render};

const SCOPES: [Scope; 6] = [
    Scope::Submit,
    Scope::Read,
    Scope::Grades,
    Scope::Refresh,
    Scope::Roster,
    Scope::All,
];

pub fn routes() -> Router<App> {
    Router::new()
        .route("/account/tokens", get(list).post(issue))
        .route("/account/tokens/revoke", post(revoke))
}

#[derive(Template)]
#[template(path = "account/tokens.html")]
struct TokensPage {
    v: Visit,
    tokens: Vec<Token>,
    after: Option<String>,
    courses: Vec<CourseSummary>,
    usual_end: String,
}

impl TokensPage {
    fn is_current(&self, token: &Token) -> bool {
        self.v
            .user()
            .is_some_and(|user| user.token == Some(token.id))
    }
}

async fn list(v: Visit, query: Form) -> Page {
    let caller = v.caller()?;
    let mut page = tokens::list(&v.app, caller, &caller.username, &query.paging(50)).await?;
    page.items.sort_by_key(|token| Reverse(token.created_at));
    let courses = courses::list(&v.app, caller, &Paging::default())
        .await?
        .items;
    let usual_end = (v.app.now() + TimeDelta::days(180))
        .date_naive()
        .to_string();
    render(TokensPage {
        v,
        tokens: page.items,
        after: page.after,
        courses,
        usual_end,
    })
}

#[derive(Template)]
#[template(path = "account/token.html")]
struct Issued {
    v: Visit,
    issued: IssuedToken,
}

/// No token outlives the session that makes it, so the password opens one that lasts long enough.
async fn issue(v: Visit, form: Form) -> Page {
    let username = v.caller()?.username.clone();
    let ticked = form.all("scope");
    let new = NewToken {
        label: form.optional("label"),
        scope: Some(
            SCOPES
                .into_iter()
                .filter(|scope| ticked.contains(&v.code(scope).as_str()))
                .collect(),
        ),
        course: form.optional("course"),
        expires_at: None,
    };
    let login = Login {
        username: username.clone(),
        password: Secret(form.text("password").into()),
        expires_at: Some(read_time(form.text("until"), v.zone(), Edge::End)?),
    };
    let session = sessions::log_in(&v.app, login, v.from).await?;
    let caller = sessions::caller(&v.app, &session.token.0, true).await?;
    let issued = tokens::issue(&v.app, &caller, &username, new).await;
    sessions::log_out(&v.app, &caller).await?;
    render(Issued { v, issued: issued? })
}

async fn revoke(v: Visit, form: Form) -> Result<Response> {
    let caller = v.caller()?;
    let id = form
        .text("id")
        .parse()
        .map_err(|_| Refusal::no_such_page())?;
    tokens::revoke(&v.app, caller, &caller.username, id).await?;
    v.done("done-revoked")
}
