//! One's own account, and the ways to get one.

mod join;
mod links;
mod tokens;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use super::{Form, Page, Result, Visit, render};
use crate::app::App;
use crate::auth::account::{self, Account, AccountChange};
use crate::exports::Export;
use crate::personal_data;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/account", get(show).post(change))
        .route("/account/data.zip", get(download_data))
        .merge(join::routes())
        .merge(links::routes())
        .merge(tokens::routes())
}

#[derive(Template)]
#[template(path = "account/show.html")]
struct AccountPage {
    v: Visit,
    account: Account,
}

async fn show(v: Visit) -> Page {
    let account = account::show(&v.app, v.caller()?).await?;
    render(AccountPage { v, account })
}

async fn change(v: Visit, form: Form) -> Result<Response> {
    let change: AccountChange = form.read()?;
    let done = if change.password.is_some() {
        "done-password"
    } else {
        "done-email"
    };
    account::change(&v.app, v.caller()?, change, v.from).await?;
    v.done(done)
}

async fn download_data(v: Visit) -> Result<Export> {
    let caller = v.caller()?;
    Ok(personal_data::export(&v.app, caller, &caller.username).await?)
}
