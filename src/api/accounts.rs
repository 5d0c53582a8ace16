use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::JsonBody;
use super::list::{Here, List};
use crate::app::App;
use crate::auth::Caller;
use crate::auth::account::{self, Account, AccountChange};
use crate::auth::directory::{self, User, UserFilter};
use crate::auth::sessions::{self, Login};
use crate::auth::tokens::IssuedToken;
use crate::client_address::ClientAddress;
use crate::error::Result;
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(log_in))
        .routes(routes!(log_out))
        .routes(routes!(show_account, change_account))
        .routes(routes!(list_users))
}

/// Log in
///
/// After 10 wrong passwords, an address must wait up to 15 minutes to try that account again.
#[utoipa::path(post, path = "/login", tag = "accounts", security(()), request_body = Login,
    responses((status = 201, description = "A session", body = IssuedToken)))]
async fn log_in(
    State(app): State<App>,
    ClientAddress(from): ClientAddress,
    JsonBody(login): JsonBody<Login>,
) -> Result<(StatusCode, Json<IssuedToken>)> {
    Ok((
        StatusCode::CREATED,
        Json(sessions::log_in(&app, login, from).await?),
    ))
}

/// Log out
#[utoipa::path(post, path = "/logout", tag = "accounts",
    responses((status = 204, description = "The token of this request no longer works")))]
async fn log_out(State(app): State<App>, caller: Caller) -> Result<StatusCode> {
    sessions::log_out(&app, &caller).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// See who you are, and what your token allows
#[utoipa::path(get, path = "/me", tag = "accounts",
    responses((status = 200, description = "Your account", body = Account)))]
async fn show_account(State(app): State<App>, caller: Caller) -> Result<Json<Account>> {
    Ok(Json(account::show(&app, &caller).await?))
}

/// Change your password or address
#[utoipa::path(patch, path = "/me", tag = "accounts", request_body = AccountChange,
    responses((status = 200, description = "Your account", body = Account)))]
async fn change_account(
    State(app): State<App>,
    caller: Caller,
    ClientAddress(from): ClientAddress,
    JsonBody(change): JsonBody<AccountChange>,
) -> Result<Json<Account>> {
    Ok(Json(account::change(&app, &caller, change, from).await?))
}

/// Find people
///
/// Admins only.
#[utoipa::path(get, path = "/users", tag = "accounts", params(UserFilter, Paging),
    responses((status = 200, description = "By username", body = List<User>)))]
async fn list_users(
    State(app): State<App>,
    caller: Caller,
    here: Here,
    Query(filter): Query<UserFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<User>>> {
    Ok(here.list(directory::search(&app, &caller, &filter, &paging).await?))
}
