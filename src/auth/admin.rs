//! The built-in `admin` account.

use sqlx::PgExecutor;

use super::{Caller, secret, tokens};
use crate::app::App;
use crate::error::Result;

/// The account's username.
pub const USERNAME: &str = "admin";

/// Makes sure that the account exists and that someone can act as it. Returns a new token,
/// to be shown once, when the environment names none and no stored one works.
pub async fn ensure(app: &App) -> Result<Option<String>> {
    let mut transaction = app.db.begin().await?;
    // The update locks the row, so that two servers starting together make one token.
    let admin = sqlx::query_scalar!(
        "insert into users (username, name, is_admin) values ($1, 'Administrator', true)
         on conflict (username) do update set is_admin = true
         returning id",
        USERNAME
    )
    .fetch_one(&mut *transaction)
    .await?;
    let has_token = sqlx::query_scalar!(
        r#"select exists (select from tokens where user_id = $1 and revoked_at is null) as "has!""#,
        admin.0
    )
    .fetch_one(&mut *transaction)
    .await?;

    let token = (!has_token && app.settings.admin_token.is_none()).then(secret::new_token);
    if let Some(token) = &token {
        tokens::store(&mut *transaction, admin, token, "first start", app.now()).await?;
    }
    transaction.commit().await?;
    Ok(token)
}

/// The account, for work done in its name.
pub async fn caller(db: impl PgExecutor<'_>) -> Result<Caller> {
    let query = sqlx::query_as!(
        Caller,
        "select id, username, name, is_admin, is_sample from users where username = $1",
        USERNAME
    );
    Ok(query.fetch_one(db).await?)
}
