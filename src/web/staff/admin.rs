//! What only admins do: creating courses, and managing anyone's account.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use serde::Deserialize;
use uuid::Uuid;

use super::Pager;
use super::outcome::Outcome;
use crate::app::App;
use crate::auth::directory::{self, User, UserFilter};
use crate::auth::tokens::{self, NewToken, Token};
use crate::auth::{Scope, resets};
use crate::courses::{self, CourseSummary};
use crate::error::Error;
use crate::exports::Export;
use crate::paging;
use crate::personal_data;
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/admin", get(show))
        .route("/admin/courses", post(create_course))
        .route("/admin/account", get(show_account))
        .route("/admin/account/data.zip", get(download_data))
        .route("/admin/account/reset", post(reset))
        .route("/admin/account/tokens", post(issue_token))
        .route("/admin/account/tokens/revoke", post(revoke_token))
        .route("/admin/account/erase", post(erase))
}

#[derive(Template)]
#[template(path = "staff/admin.html")]
struct AdminPage {
    v: Visit,
    courses: Vec<CourseSummary>,
    found: Option<paging::Page<User>>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "staff/account.html")]
struct AccountPage {
    v: Visit,
    username: String,
    user: User,
    tokens: Vec<Token>,
    pager: Pager,
}

async fn show(v: Visit, query: Form) -> Page {
    v.caller()?.require_admin("open this page")?;
    let page = courses::list(&v.app, v.caller()?, &query.paging(50)).await?;
    let filter: UserFilter = query.read()?;
    let first = Form::default().paging(30);
    let found = match filter.search {
        Some(_) => Some(directory::search(&v.app, v.caller()?, &filter, &first).await?),
        None => None,
    };
    render(AdminPage {
        found,
        pager: Pager::keyed(&v, page.after),
        courses: page.items,
        v,
    })
}

async fn create_course(v: Visit, form: Form) -> Result<Response> {
    let course = courses::create(&v.app, v.caller()?, form.read()?).await?;
    v.done_at(
        &format!("/courses/{}/roster", course.slug),
        "done-st-created",
    )
}

fn username(form: &Form) -> String {
    form.text("username").trim().to_lowercase()
}

async fn show_account(v: Visit, query: Form) -> Page {
    v.caller()?.require_admin("open this page")?;
    let username = username(&query);
    let page = tokens::list(&v.app, v.caller()?, &username, &query.paging(50)).await?;
    render(AccountPage {
        user: directory::show(&v.app, v.caller()?, &username).await?,
        pager: Pager::keyed(&v, page.after),
        tokens: page.items,
        username,
        v,
    })
}

async fn download_data(v: Visit, query: Form) -> Result<Export> {
    Ok(personal_data::export(&v.app, v.caller()?, &username(&query)).await?)
}

async fn reset(v: Visit, form: Form) -> Page {
    let issued = resets::issue(&v.app, v.caller()?, &username(&form)).await?;
    let lead = v
        .t("st-reset-made")
        .with("username", issued.username)
        .with("time", v.time_text(&issued.expires_at));
    let mut outcome = Outcome::new(&v, v.t("st-reset"), lead);
    outcome.secret = Some(issued.link.0);
    outcome.show()
}

#[derive(Deserialize)]
struct Wanted {
    label: Option<String>,
    scope: Scope,
    course: Option<String>,
}

async fn issue_token(v: Visit, form: Form) -> Page {
    let Wanted {
        label,
        scope,
        course,
    } = form.read()?;
    let new = NewToken {
        label,
        scope: Some(vec![scope]),
        course,
        expires_at: None,
    };
    let issued = tokens::issue(&v.app, v.caller()?, &username(&form), new).await?;
    let lead = match issued.expires_at {
        Some(end) => v.t("st-token-until").with("time", v.time_text(&end)),
        None => v.t("st-token-lasting"),
    };
    let mut outcome = Outcome::new(&v, v.t("st-token-new"), lead);
    outcome.secret = Some(issued.token.0);
    outcome.show()
}

#[derive(Deserialize)]
struct Revoked {
    token: Uuid,
}

async fn revoke_token(v: Visit, form: Form) -> Result<Response> {
    tokens::revoke(
        &v.app,
        v.caller()?,
        &v.asked("username").trim().to_lowercase(),
        form.read::<Revoked>()?.token,
    )
    .await?;
    v.done("done-st-revoked")
}

async fn erase(v: Visit, form: Form) -> Page {
    if form.text("confirmation").trim().to_lowercase() != username(&form) {
        return Err(
            Error::Invalid("Type the username exactly, to confirm the erasure.".into()).into(),
        );
    }
    let erased = personal_data::erase(&v.app, v.caller()?, &username(&form)).await?;
    let lead = (v.t("st-erased").with("id", erased.opaque_id))
        .with("deleted", erased.deleted_submissions)
        .with("shared", erased.shared_submissions);
    let mut outcome = Outcome::new(&v, v.t("st-erase"), lead);
    outcome.next = "/admin".into();
    outcome.show()
}
