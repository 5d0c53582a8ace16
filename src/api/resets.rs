use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::JsonBody;
use crate::app::App;
use crate::auth::links::{self, IssuedLink, Kind, OpenLink};
use crate::auth::tokens::IssuedToken;
use crate::auth::{self, Caller, Redemption, resets};
use crate::client_address::ClientAddress;
use crate::error::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(request_reset))
        .routes(routes!(issue_reset))
        .routes(routes!(show_reset, redeem_reset))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ResetRequest {
    /// Whose password is lost.
    username: String,
}

/// Have a password reset mailed
#[utoipa::path(post, path = "/resets", tag = "accounts", security(()), request_body = ResetRequest,
    responses((status = 202, description = "If the account exists and has an address, mail is queued")))]
async fn request_reset(
    State(app): State<App>,
    ClientAddress(from): ClientAddress,
    JsonBody(request): JsonBody<ResetRequest>,
) -> Result<StatusCode> {
    resets::request(&app, &request.username, from).await?;
    Ok(StatusCode::ACCEPTED)
}

/// Make a password reset to hand over
///
/// Admins only. The link is shown only in this reply.
#[utoipa::path(post, path = "/users/{username}/reset", tag = "accounts", params(("username" = String, Path)),
    responses((status = 201, description = "The link", body = IssuedLink)))]
async fn issue_reset(
    State(app): State<App>,
    caller: Caller,
    Path(username): Path<String>,
) -> Result<(StatusCode, Json<IssuedLink>)> {
    Ok((
        StatusCode::CREATED,
        Json(resets::issue(&app, &caller, &username).await?),
    ))
}

/// Read a password reset
#[utoipa::path(get, path = "/resets/{secret}", tag = "accounts", security(()),
    params(("secret" = String, Path, description = "The last part of the link")),
    responses((status = 200, description = "It still works", body = OpenLink)))]
async fn show_reset(State(app): State<App>, Path(secret): Path<String>) -> Result<Json<OpenLink>> {
    Ok(Json(links::show(&app, Kind::Reset, &secret).await?))
}

/// Reset a password
///
/// Every earlier token and session of the account stops working.
#[utoipa::path(post, path = "/resets/{secret}", tag = "accounts", security(()),
    params(("secret" = String, Path, description = "The last part of the link")), request_body = Redemption,
    responses((status = 201, description = "A session", body = IssuedToken)))]
async fn redeem_reset(
    State(app): State<App>,
    Path(secret): Path<String>,
    ClientAddress(from): ClientAddress,
    JsonBody(redemption): JsonBody<Redemption>,
) -> Result<(StatusCode, Json<IssuedToken>)> {
    Ok((
        StatusCode::CREATED,
        Json(auth::redeem(&app, Kind::Reset, &secret, redemption, from).await?),
    ))
}
