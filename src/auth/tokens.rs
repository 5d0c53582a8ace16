//! Bearer tokens: shown once, stored hashed, revocable.

use chrono::{DateTime, SubsecRound, Utc};
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Caller, Grant, Scope, Secret, TokenHash, account, secret};
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::UserId;
use crate::names;
use crate::paging::{Page, Paging};

/// What to make a token with. A limit that is left out is that of the token that asks.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewToken {
    /// A reminder of what the token is for.
    pub label: Option<String>,
    /// What it allows.
    pub scope: Option<Vec<Scope>>,
    /// The slug of the only course in which it works.
    pub course: Option<String>,
    /// When it stops working.
    pub expires_at: Option<DateTime<Utc>>,
}

/// A token, the only time that it is shown.
#[derive(Debug, Serialize, ToSchema)]
pub struct IssuedToken {
    /// By which to revoke it.
    pub id: Uuid,
    /// Send it as `Authorization: Bearer TOKEN`.
    pub token: Secret,
    /// When it stops working.
    pub expires_at: Option<DateTime<Utc>>,
}

/// A token that still works.
#[derive(Debug, Serialize, ToSchema)]
pub struct Token {
    /// By which to revoke it.
    pub id: Uuid,
    /// What it is for.
    pub label: String,
    /// What it allows.
    pub scope: Vec<Scope>,
    /// The only course in which it works.
    pub course: Option<String>,
    /// When it was made.
    pub created_at: DateTime<Utc>,
    /// When it stops working.
    pub expires_at: Option<DateTime<Utc>>,
}

/// Makes a token for `username`, never wider or longer-lived than the caller's.
pub async fn issue(
    app: &App,
    caller: &Caller,
    username: &str,
    new: NewToken,
) -> Result<IssuedToken> {
    let owner = owner(app, caller, username).await?;
    let label = names::line("label", new.label.as_deref().unwrap_or("API"))?;
    let mut grant = caller.grant.clone();
    if let Some(mut scope) = new.scope {
        scope.sort();
        scope.dedup();
        if scope.is_empty() {
            return Err(Error::Invalid(
                "`scope` is empty. Name one, or leave it out.".into(),
            ));
        }
        if !scope.iter().all(|&wanted| grant.covers(wanted)) {
            return Err(Error::Forbidden(
                "A token cannot make one with a wider scope.".into(),
            ));
        }
        grant.scope = scope;
    }
    if let Some(slug) = &new.course {
        grant.course = Some(
            Member::enter_even_if_archived(app, caller.clone(), slug)
                .await?
                .course
                .id,
        );
    }
    if let Some(wanted) = new.expires_at {
        if let Some(end) = grant.expires_at.filter(|&end| end < wanted) {
            return Err(Error::Forbidden(format!(
                "A token cannot make one with a longer life. This one ends at {}.",
                end.to_rfc3339()
            )));
        }
        grant.expires_at = Some(wanted);
    }

    let mut transaction = app.db.begin().await?;
    // A reset locks the account to revoke its tokens, and must not miss one that is being made.
    sqlx::query!("select id from users where id = $1 for share", owner.0)
        .fetch_one(&mut *transaction)
        .await?;
    let revoked = sqlx::query!(
        "select id from tokens where id = $1 and revoked_at is not null",
        caller.token
    );
    if revoked.fetch_optional(&mut *transaction).await?.is_some() {
        return Err(Error::Unauthenticated(
            "This token has just been revoked.".into(),
        ));
    }
    let issued = make(app, &mut *transaction, owner, &label, grant, false).await?;
    transaction.commit().await?;
    Ok(issued)
}

pub(super) async fn make(
    app: &App,
    db: impl PgExecutor<'_>,
    owner: UserId,
    label: &str,
    grant: Grant,
    is_session: bool,
) -> Result<IssuedToken> {
    let now = app.now();
    let expires_at = grant.expires_at.map(|end| end.trunc_subsecs(6));
    if expires_at.is_some_and(|end| end <= now) {
        return Err(Error::Invalid(
            "`expires_at` has passed. Give a later time.".into(),
        ));
    }
    let (id, token) = (Uuid::new_v4(), secret::new_token());
    let hash = TokenHash::of(&token);
    sqlx::query!(
        "insert into tokens (id, user_id, hash, label, created_at, scope, course_id, expires_at, is_session)
         values ($1, $2, $3, $4, $5, $6, $7, $8, $9)",
        id,
        owner.0,
        hash.as_bytes(),
        label,
        now,
        grant.scope as Vec<Scope>,
        grant.course.map(|course| course.0),
        expires_at,
        is_session,
    )
    .execute(db)
    .await?;
    Ok(IssuedToken {
        id,
        token: Secret(token),
        expires_at,
    })
}

/// Stores the hash of a given token that has no limits, or makes it work again.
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

/// The working tokens and sessions of `username`.
pub async fn list(
    app: &App,
    caller: &Caller,
    username: &str,
    paging: &Paging,
) -> Result<Page<Token>> {
    let owner = owner(app, caller, username).await?;
    let tokens = sqlx::query_as!(
        Token,
        r#"select id, label, scope as "scope: Vec<Scope>", created_at, expires_at,
                  (select slug from courses where courses.id = course_id) as course
           from tokens
           where user_id = $1 and revoked_at is null and (expires_at is null or expires_at > $4)
               and ($2::uuid is null or id > $2)
           order by id limit $3"#,
        owner.0,
        paging.key::<Uuid>()?,
        paging.rows()?,
        app.now(),
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(tokens, |token| token.id.to_string()))
}

/// Ends a token at once. A sample account's public token, its username, goes on working.
pub async fn revoke(app: &App, caller: &Caller, username: &str, id: Uuid) -> Result<()> {
    let owner = owner(app, caller, username).await?;
    let public = TokenHash::of(&username.to_lowercase());
    let revoked = sqlx::query_scalar!(
        "update tokens set revoked_at = case when hash <> $4 then coalesce(revoked_at, $3) end
         where id = $1 and user_id = $2
         returning revoked_at",
        id,
        owner.0,
        app.now(),
        public.as_bytes(),
    )
    .fetch_optional(&app.db)
    .await?;
    match revoked {
        Some(Some(_)) => Ok(()),
        Some(None) => Err(Error::Forbidden(
            "The demo's tokens are everyone's, and cannot be revoked.".into(),
        )),
        None => Err(Error::NotFound("This user has no such token.".into())),
    }
}

/// Tokens are managed by their owner or by an admin.
async fn owner(app: &App, caller: &Caller, username: &str) -> Result<UserId> {
    if username.to_lowercase() == caller.username {
        return Ok(caller.id);
    }
    caller.require_admin("manage another user's tokens")?;
    account::find(app, username).await
}
