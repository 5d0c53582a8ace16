use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::attachment::attachment;
use super::extract::{InCourse, JsonBody};
use crate::app::App;
use crate::auth::links::{self, Kind, OpenLink};
use crate::auth::tokens::IssuedToken;
use crate::auth::{self, Redemption};
use crate::client_address::ClientAddress;
use crate::courses::Member;
use crate::error::Result;
use crate::roster::invitations::{self, Exported, Invitees, Mailed};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(mail_invitations))
        .routes(routes!(export_invitations))
        .routes(routes!(show_invitation, redeem_invitation))
}

/// Invite members by mail
///
/// Instructors only.
#[utoipa::path(post, path = "/courses/{course}/invitations", tag = "people", params(InCourse),
    request_body = Invitees,
    responses((status = 202, description = "The mail is queued", body = Mailed)))]
async fn mail_invitations(
    State(app): State<App>,
    member: Member,
    JsonBody(invitees): JsonBody<Invitees>,
) -> Result<(StatusCode, Json<Mailed>)> {
    Ok((
        StatusCode::ACCEPTED,
        Json(invitations::mail(&app, &member, invitees).await?),
    ))
}

/// Export invitations to hand over
///
/// Instructors only. The links are shown only in this reply: as CSV for `Accept: text/csv`.
#[utoipa::path(post, path = "/courses/{course}/invitations/links", tag = "people", params(InCourse),
    request_body = Invitees,
    responses((status = 201, description = "The links",
        content((Exported = "application/json"), (String = "text/csv")))))]
async fn export_invitations(
    State(app): State<App>,
    member: Member,
    headers: HeaderMap,
    JsonBody(invitees): JsonBody<Invitees>,
) -> Result<(StatusCode, Response)> {
    let exported = invitations::export(&app, &member, invitees).await?;
    let response = if headers
        .get(header::ACCEPT)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"text/csv"))
    {
        let name = format!("{}-invitations.csv", member.course.slug);
        attachment(&name, "text/csv; charset=utf-8", exported.to_csv()?)
    } else {
        Json(exported).into_response()
    };
    Ok((StatusCode::CREATED, response))
}

/// Read an invitation
#[utoipa::path(get, path = "/invitations/{secret}", tag = "accounts", security(()),
    params(("secret" = String, Path, description = "The last part of the link")),
    responses((status = 200, description = "It still works", body = OpenLink)))]
async fn show_invitation(
    State(app): State<App>,
    Path(secret): Path<String>,
) -> Result<Json<OpenLink>> {
    Ok(Json(links::show(&app, Kind::Invitation, &secret).await?))
}

/// Accept an invitation, choosing a password
///
/// An account that has a password already gives it as `current_password`, and its earlier tokens
/// and sessions end.
#[utoipa::path(post, path = "/invitations/{secret}", tag = "accounts", security(()),
    params(("secret" = String, Path, description = "The last part of the link")), request_body = Redemption,
    responses((status = 201, description = "A session", body = IssuedToken)))]
async fn redeem_invitation(
    State(app): State<App>,
    Path(secret): Path<String>,
    ClientAddress(from): ClientAddress,
    JsonBody(redemption): JsonBody<Redemption>,
) -> Result<(StatusCode, Json<IssuedToken>)> {
    Ok((
        StatusCode::CREATED,
        Json(auth::redeem(&app, Kind::Invitation, &secret, redemption, from).await?),
    ))
}
