//! The built-in `admin` account.

use sqlx::PgExecutor;

use super::{Caller, Grant, Secret, passwords, secret, tokens};
use crate::app::App;
use crate::error::Result;

/// The account's username.
pub const USERNAME: &str = "admin";

/// What a start made for the admin, to be shown once.
#[derive(Default)]
pub struct Credentials {
    /// Made when the account has no password.
    pub password: Option<Secret>,
    /// Made when no stored token gives the account all its powers.
    pub token: Option<Secret>,
}

/// Makes sure that the account exists and that someone can act as it. Makes no credentials when
/// the environment names a token, and keeps none that `hand_over` fails to deliver.
pub async fn ensure(
    app: &App,
    hand_over: impl FnOnce(Credentials) -> anyhow::Result<()>,
) -> Result<()> {
    let mut transaction = app.db.begin().await?;
    // The update locks the row, so that two servers starting together make one token.
    let admin = sqlx::query!(
        "insert into users (username, name, is_admin) values ($1, 'Administrator', true)
         on conflict (username) do update set is_admin = true
         returning id, password_hash",
        USERNAME
    )
    .fetch_one(&mut *transaction)
    .await?;
    let has_token = sqlx::query_scalar!(
        r#"select exists (
               select from tokens
               where user_id = $1 and revoked_at is null and expires_at is null
                   and course_id is null and 'all' = any(scope)
           ) as "has!""#,
        admin.id.0
    )
    .fetch_one(&mut *transaction)
    .await?;

    let mut made = Credentials::default();
    if app.settings.admin_token.is_none() && !has_token {
        let token = secret::new_token();
        tokens::store(
            &mut *transaction,
            admin.id,
            &token,
            "first start",
            app.now(),
        )
        .await?;
        made.token = Some(Secret(token));
    }
    if app.settings.admin_token.is_none() && admin.password_hash.is_none() {
        let password = Secret(secret::readable_code::<20>());
        let hash = passwords::hash(USERNAME, &password).await?;
        sqlx::query!(
            "update users set password_hash = $2 where id = $1",
            admin.id.0,
            hash
        )
        .execute(&mut *transaction)
        .await?;
        made.password = Some(password);
    }
    hand_over(made)?;
    transaction.commit().await?;
    Ok(())
}

/// The account, for work done in its name.
pub async fn caller(db: impl PgExecutor<'_>) -> Result<Caller> {
    let admin = sqlx::query!("select id, name from users where username = $1", USERNAME)
        .fetch_one(db)
        .await?;
    Ok(Caller {
        id: admin.id,
        username: USERNAME.into(),
        name: admin.name,
        is_admin: true,
        is_sample: false,
        token: None,
        grant: Grant::unlimited(),
        writes: true,
        seen: Default::default(),
        consent: Default::default(),
    })
}
