//! Logging in and out. A session is a token like any other, in a header or in a cookie.

use std::net::IpAddr;

use chrono::{DateTime, TimeDelta, Utc};
use serde::Deserialize;
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::throttle::Attempt;
use super::tokens::{self, IssuedToken};
use super::{Caller, Grant, Intent, Reach, Secret, passwords};
use crate::app::App;
use crate::demo;
use crate::error::{Error, Result};
use crate::ids::UserId;

/// Long enough for a term, so that `pagella submit` asks once.
const LIFE: TimeDelta = TimeDelta::days(180);

/// What to log in with.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Login {
    /// In any case.
    #[schema(example = "demo-student")]
    pub username: String,
    /// The account's password.
    pub password: Secret,
    /// When the session ends: in 180 days by default.
    pub expires_at: Option<DateTime<Utc>>,
}

/// Starts a session.
pub async fn log_in(app: &App, login: Login, from: IpAddr) -> Result<IssuedToken> {
    let username = login.username.trim().to_lowercase();
    let account = sqlx::query!(
        "select id, is_sample, password_hash from users where username = $1 and (not is_sample or $2)",
        username,
        app.settings.demo,
    )
    .fetch_optional(&app.db)
    .await?;
    let wrong = || Error::Unauthenticated("The username or the password is wrong.".into());

    let hash = account
        .as_ref()
        .and_then(|account| account.password_hash.as_deref());
    let is_public = account.as_ref().is_some_and(|account| account.is_sample) && hash.is_none();
    // A public password needs no throttle, which would only let one visitor lock the others out.
    if !(is_public && login.password.0 == demo::PASSWORD) {
        check_password(app, &username, hash, &login.password, from)
            .await?
            .then_some(())
            .ok_or_else(wrong)?;
    }

    let mut transaction = app.db.begin().await?;
    // A reset while the hash was being checked must end this session too.
    let user = sqlx::query_scalar!(
        "select id from users where username = $1 and password_hash is not distinct from $2 for share",
        username,
        hash,
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(wrong)?;
    let session = start(app, &mut *transaction, user, login.expires_at).await?;
    transaction.commit().await?;
    Ok(session)
}

/// Whether a password is right. Wrong ones count against the throttle.
pub(super) async fn check_password(
    app: &App,
    username: &str,
    hash: Option<&str>,
    password: &Secret,
    from: IpAddr,
) -> Result<bool> {
    let attempt = Attempt::password(app, username, from).await?;
    let verdict = passwords::verify(hash, password).await;
    if !matches!(verdict, Ok(false)) {
        attempt.forgive(app).await?;
    }
    verdict
}

/// Starts a session for someone who has just shown who they are.
pub(crate) async fn start(
    app: &App,
    db: impl PgExecutor<'_>,
    user: UserId,
    expires_at: Option<DateTime<Utc>>,
) -> Result<IssuedToken> {
    let grant = Grant {
        expires_at: expires_at.or(Some(app.now() + LIFE)),
        ..Grant::unlimited()
    };
    tokens::make(app, db, user, "login", grant, true).await
}

/// The person behind a page's cookie. `writes` is true for every method but GET and HEAD.
pub async fn caller(app: &App, session: &str, writes: bool) -> Result<Caller> {
    Caller::from_token(
        app,
        session,
        Intent {
            writes,
            reach: Reach::Server,
        },
    )
    .await
}

/// Ends the session, or revokes the token, that the caller came with.
pub async fn log_out(app: &App, caller: &Caller) -> Result<()> {
    let token = caller.token.ok_or_else(|| {
        Error::Forbidden(
            "This token comes from PAGELLA_ADMIN_TOKEN. Unset that to revoke it.".into(),
        )
    })?;
    tokens::revoke(app, caller, &caller.username, token).await
}
