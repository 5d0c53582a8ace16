//! Bearer tokens: shown once, stored hashed, revocable.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Caller, TokenHash, secret};
use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::UserId;
use crate::names;
use crate::paging::{Page, Paging};

/// What to make a token with.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewToken {
    /// A reminder of what the token is for.
    pub label: Option<String>,
}

/// A token, the only time that it is shown.
#[derive(Debug, Serialize, ToSchema)]
pub struct IssuedToken {
    /// By which to revoke it.
    pub id: Uuid,
    /// Send it as `Authorization: Bearer TOKEN`.
    pub token: String,
}

/// A token that still works.
#[derive(Debug, Serialize, ToSchema)]
pub struct Token {
    /// By which to revoke it.
    pub id: Uuid,
    /// What it is for.
    pub label: String,
    /// When it was made.
    pub created_at: DateTime<Utc>,
}

/// Makes a token for `username`.
pub async fn issue(
    app: &App,
    caller: &Caller,
    username: &str,
    new: NewToken,
) -> Result<IssuedToken> {
    let owner = owner(app, caller, username).await?;
    let label = names::line("label", new.label.as_deref().unwrap_or("API"))?;
    let token = secret::new_token();
    let id = store(&app.db, owner, &token, &label, app.now()).await?;
    Ok(IssuedToken { id, token })
}

/// Stores a token's hash, or makes it work again.
pub async fn store(
    db: impl PgExecutor<'_>,
    owner: UserId,
    token: &str,
    label: &str,
    now: DateTime<Utc>,
) -> Result<Uuid> {
    let hash = TokenHash::of(token);
    let query = sqlx::query_scalar!(
        "insert into tokens (id, user_id, hash, label, created_at) values ($1, $2, $3, $4, $5)
         on conflict (hash) do update set revoked_at = null
         returning id",
        Uuid::new_v4(),
        owner.0,
        hash.as_bytes(),
        label,
        now,
    );
    Ok(query.fetch_one(db).await?)
}

/// The working tokens of `username`.
pub async fn list(
    app: &App,
    caller: &Caller,
    username: &str,
    paging: &Paging,
) -> Result<Page<Token>> {
    let owner = owner(app, caller, username).await?;
    let tokens = sqlx::query_as!(
        Token,
        "select id, label, created_at from tokens
         where user_id = $1 and revoked_at is null and ($2::uuid is null or id > $2)
         order by id limit $3",
        owner.0,
        paging.key::<Uuid>()?,
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(tokens, |token| token.id.to_string()))
}

/// Ends a token at once.
pub async fn revoke(app: &App, caller: &Caller, username: &str, id: Uuid) -> Result<()> {
    let owner = owner(app, caller, username).await?;
    let revoked = sqlx::query!(
        "update tokens set revoked_at = coalesce(revoked_at, $3) where id = $1 and user_id = $2",
        id,
        owner.0,
        app.now(),
    )
    .execute(&app.db)
    .await?;
    if revoked.rows_affected() == 0 {
        return Err(Error::NotFound("This user has no such token.".into()));
    }
    Ok(())
}

/// Tokens are managed by their owner or by an admin.
async fn owner(app: &App, caller: &Caller, username: &str) -> Result<UserId> {
    let username = username.to_lowercase();
    if username == caller.username {
        return Ok(caller.id);
    }
    caller.require_admin("manage another user's tokens")?;
    let owner = sqlx::query_scalar!("select id from users where username = $1", username)
        .fetch_optional(&app.db)
        .await?;
    owner.ok_or_else(|| {
        let username = names::quoted(&username);
        Error::NotFound(format!(
            "There is no user {username}. Import a roster that lists them."
        ))
    })
}
