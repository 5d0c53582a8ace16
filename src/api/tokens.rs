use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};
use uuid::Uuid;

use super::extract::JsonBody;
use super::list::{Here, List};
use crate::app::App;
use crate::auth::Caller;
use crate::auth::tokens::{self, IssuedToken, NewToken, Token};
use crate::error::Result;
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_tokens, issue_token))
        .routes(routes!(revoke_token))
}

/// List a user's tokens
///
/// By that user or an admin.
#[utoipa::path(get, path = "/users/{username}/tokens", tag = "people",
    params(("username" = String, Path), Paging),
    responses((status = 200, description = "The tokens that work", body = List<Token>)))]
async fn list_tokens(
    State(app): State<App>,
    caller: Caller,
    here: Here,
    Path(username): Path<String>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Token>>> {
    Ok(here.list(tokens::list(&app, &caller, &username, &paging).await?))
}

/// Make a token
///
/// By that user or an admin. It is shown only in this reply.
#[utoipa::path(post, path = "/users/{username}/tokens", tag = "people",
    params(("username" = String, Path)), request_body = Option<NewToken>,
    responses((status = 201, description = "The new token", body = IssuedToken)))]
async fn issue_token(
    State(app): State<App>,
    caller: Caller,
    Path(username): Path<String>,
    JsonBody(new): JsonBody<Option<NewToken>>,
) -> Result<(StatusCode, Json<IssuedToken>)> {
    let issued = tokens::issue(&app, &caller, &username, new.unwrap_or_default()).await?;
    Ok((StatusCode::CREATED, Json(issued)))
}

/// Revoke a token
///
/// By that user or an admin.
#[utoipa::path(delete, path = "/users/{username}/tokens/{id}", tag = "people",
    params(("username" = String, Path), ("id" = Uuid, Path)),
    responses((status = 204, description = "The token no longer works")))]
async fn revoke_token(
    State(app): State<App>,
    caller: Caller,
    Path((username, id)): Path<(String, Uuid)>,
) -> Result<StatusCode> {
    tokens::revoke(&app, &caller, &username, id).await?;
    Ok(StatusCode::NO_CONTENT)
}
