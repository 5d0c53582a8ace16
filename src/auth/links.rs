//! One-time links that set a password: invitations and resets.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;

use super::tokens::IssuedToken;
use super::{Secret, TokenHash, passwords, random_bytes, sessions, throttle};
use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::{CourseId, UserId};
use crate::names;

/// What a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "link_kind", rename_all = "lowercase")]
pub enum Kind {
    /// A course invites someone to choose a first password.
    Invitation,
    /// Replaces a password, and ends every token and session.
    Reset,
}

impl Kind {
    /// When a link made now stops working.
    pub fn expiry(self, now: DateTime<Utc>) -> DateTime<Utc> {
        now + match self {
            Self::Invitation => TimeDelta::days(30),
            Self::Reset => TimeDelta::days(1),
        }
    }

    /// A new link, and the hash by which it will be found.
    pub fn draw(self, app: &App) -> (Secret, TokenHash) {
        let secret = hex::encode(random_bytes::<24>());
        let folder = match self {
            Self::Invitation => "invitations",
            Self::Reset => "resets",
        };
        (
            Secret(format!("{}/{folder}/{secret}", app.settings.public_url)),
            TokenHash::of(&secret),
        )
    }
}

/// A link to hand over, the only time that it is shown.
#[derive(Debug, Serialize, ToSchema)]
pub struct IssuedLink {
    /// Whose password it sets.
    pub username: String,
    /// The page to open. The API takes its last part.
    pub link: Secret,
    /// When it stops working.
    pub expires_at: DateTime<Utc>,
}

/// A link that still works.
#[derive(Debug, Serialize, ToSchema)]
pub struct OpenLink {
    /// Whose password it sets.
    pub username: String,
    /// The title of the course that invites.
    pub course: Option<String>,
    /// The account's address, if the link went there. Otherwise the person may give one.
    pub mailed_to: Option<String>,
    /// When it stops working.
    pub expires_at: DateTime<Utc>,
    #[serde(skip)]
    user: UserId,
    #[serde(skip)]
    course_id: Option<CourseId>,
}

/// What to redeem a link with.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Redemption {
    /// The new password.
    pub password: Secret,
    /// An address for resets, if the link did not come by mail.
    pub email: Option<String>,
}

/// Reads a link without using it up, as a page does, and a mail scanner too.
pub async fn show(app: &App, kind: Kind, secret: &str) -> Result<OpenLink> {
    find(&app.db, kind, &TokenHash::of(secret), app.now()).await
}

/// Sets the password, uses up every link of the account, and logs in.
pub async fn redeem(
    app: &App,
    kind: Kind,
    secret: &str,
    redemption: Redemption,
) -> Result<IssuedToken> {
    let link = show(app, kind, secret).await?;
    let given = redemption.email.as_deref().map(names::email).transpose()?;
    let password_hash = passwords::hash(&link.username, &redemption.password).await?;

    let mut transaction = app.db.begin().await?;
    // Imports lock the account too, so what is found next stays true until the commit.
    sqlx::query!("select id from users where id = $1 for update", link.user.0)
        .fetch_one(&mut *transaction)
        .await?;
    let link = find(&mut *transaction, kind, &TokenHash::of(secret), app.now()).await?;
    // An address that someone else typed would let them reset the password, so it does not stay.
    let email = link.mailed_to.clone().or(given);
    let first_password = set_password(&mut transaction, &link, &password_hash, email).await?;
    settle_holds(&mut transaction, &link, first_password).await?;
    sqlx::query!("delete from links where user_id = $1", link.user.0)
        .execute(&mut *transaction)
        .await?;
    if kind == Kind::Reset {
        sqlx::query!(
            "update tokens set revoked_at = $2 where user_id = $1 and revoked_at is null",
            link.user.0,
            app.now(),
        )
        .execute(&mut *transaction)
        .await?;
    }
    throttle::clear(&mut *transaction, &link.username).await?;
    let session = sessions::start(app, &mut *transaction, link.user, None).await?;
    transaction.commit().await?;
    Ok(session)
}

impl OpenLink {
    /// Only an admin hands over a link that no course made.
    fn is_from_admin(&self) -> bool {
        self.course_id.is_none() && self.mailed_to.is_none()
    }
}

/// A link works only while what allowed making it still holds.
async fn find(
    db: impl PgExecutor<'_>,
    kind: Kind,
    hash: &TokenHash,
    now: DateTime<Utc>,
) -> Result<OpenLink> {
    let link = sqlx::query_as!(
        OpenLink,
        r#"select username, (select title from courses where id = links.course_id) as course,
                  mail_to as mailed_to, expires_at, users.id as user, course_id as "course_id: CourseId"
           from links join users on users.id = user_id
           where hash = $1 and kind = $2 and expires_at > $3 and (mail_to is null or mail_to = email)
               and case
                   when kind = 'reset' then true
                   when mail_to is null then exists (
                       select from unclaimed_accounts here
                       where here.user_id = users.id and here.course_id = links.course_id
                   )
                   else password_hash is null
               end"#,
        hash.as_bytes(),
        kind as Kind,
        now,
    )
    .fetch_optional(db)
    .await?;
    link.ok_or_else(|| {
        Error::NotFound("This link was used, replaced or has expired. Ask for a new one.".into())
    })
}

/// Returns whether it is the account's first.
async fn set_password(
    db: &mut PgConnection,
    link: &OpenLink,
    hash: &str,
    email: Option<String>,
) -> Result<bool> {
    let query = sqlx::query_scalar!(
        r#"update users set password_hash = $2, email = $3, email_proven = $4,
               is_unvouched = not $5 and (old.is_unvouched or old.password_hash is null)
           from users old where users.id = $1 and old.id = $1
           returning old.password_hash is null as "first!""#,
        link.user.0,
        hash,
        email,
        link.mailed_to.is_some(),
        link.is_from_admin(),
    );
    Ok(query.fetch_one(db).await?)
}

/// A course admits the new holder if an admin or the course itself handed the link over, or if it
/// went to the address on the course's roster. A first holder is held everywhere else.
async fn settle_holds(db: &mut PgConnection, link: &OpenLink, first_password: bool) -> Result<()> {
    sqlx::query!(
        "update enrolments
         set is_held = (is_held or $2)
             and not coalesce($3 or course_id = $4 or lower(email) = lower($5), false)
         where user_id = $1",
        link.user.0,
        first_password,
        link.is_from_admin(),
        link.course_id
            .filter(|_| link.mailed_to.is_none())
            .map(|course| course.0),
        link.mailed_to,
    )
    .execute(db)
    .await?;
    Ok(())
}
