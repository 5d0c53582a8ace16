//! One's own account.

use std::net::IpAddr;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Caller, Scope, Secret, passwords, sessions};
use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::UserId;
use crate::names;

/// The caller, and the limits of the token that they came with.
#[derive(Debug, Serialize, ToSchema)]
pub struct Account {
    /// Its name for logging in.
    pub username: String,
    /// The person's name.
    pub name: String,
    /// Where resets are mailed.
    pub email: Option<String>,
    /// Whether it manages courses and accounts.
    pub is_admin: bool,
    /// What the token allows.
    pub scope: Vec<Scope>,
    /// The only course in which the token works.
    pub course: Option<String>,
    /// When the token stops working.
    pub expires_at: Option<DateTime<Utc>>,
}

/// A change of password or address.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AccountChange {
    /// Asked for, so that a token alone cannot take the account.
    pub current_password: Secret,
    /// A new password. It ends every other session.
    pub password: Option<Secret>,
    /// A new address for resets.
    pub email: Option<String>,
}

/// Who is calling.
pub async fn show(app: &App, caller: &Caller) -> Result<Account> {
    let row = sqlx::query!(
        "select email, (select slug from courses where id = $2) as course from users where id = $1",
        caller.id.0,
        caller.grant.course.map(|course| course.0),
    )
    .fetch_one(&app.db)
    .await?;
    Ok(Account {
        username: caller.username.clone(),
        name: caller.name.clone(),
        email: row.email,
        is_admin: caller.is_admin,
        scope: caller.grant.scope.clone(),
        course: row.course,
        expires_at: caller.grant.expires_at,
    })
}

/// Changes the caller's password or address, and voids the resets that were made before.
pub async fn change(
    app: &App,
    caller: &Caller,
    change: AccountChange,
    from: IpAddr,
) -> Result<Account> {
    caller.require_real("change its password or address")?;
    let email = change.email.as_deref().map(names::email).transpose()?;
    let old = sqlx::query_scalar!("select password_hash from users where id = $1", caller.id.0)
        .fetch_one(&app.db)
        .await?
        .ok_or_else(|| {
            Error::Conflict(
                "This account has no password yet. Set one through an invitation or a reset."
                    .into(),
            )
        })?;
    let wrong = || Error::Forbidden("The current password is wrong.".into());
    if !sessions::check_password(
        app,
        &caller.username,
        Some(&old),
        &change.current_password,
        from,
    )
    .await?
    {
        return Err(wrong());
    }
    let new = match &change.password {
        Some(password) => &passwords::hash(&caller.username, password).await?,
        None => &old,
    };

    let mut transaction = app.db.begin().await?;
    sqlx::query!(
        "update users set password_hash = $3, email = coalesce($4, email),
             email_is_own = email_is_own or $4 is not null,
             email_proven = email_proven and email = coalesce($4, email)
         where id = $1 and password_hash = $2
         returning id",
        caller.id.0,
        old,
        new,
        email,
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(wrong)?;
    sqlx::query!(
        "delete from links where user_id = $1 and kind = 'reset'",
        caller.id.0
    )
    .execute(&mut *transaction)
    .await?;
    if change.password.is_some() {
        sqlx::query!(
            "update tokens set revoked_at = $3
             where user_id = $1 and is_session and revoked_at is null and id is distinct from $2",
            caller.id.0,
            caller.token,
            app.now(),
        )
        .execute(&mut *transaction)
        .await?;
    }
    transaction.commit().await?;
    show(app, caller).await
}

/// An account by its username, for an admin's use.
pub(super) async fn find(app: &App, username: &str) -> Result<UserId> {
    let user = sqlx::query_scalar!(
        "select id from users where username = $1",
        username.to_lowercase()
    )
    .fetch_optional(&app.db)
    .await?;
    user.ok_or_else(|| {
        let username = names::quoted(username);
        Error::NotFound(format!(
            "There is no user {username}. Import a roster that lists them."
        ))
    })
}
