//! One-time links that set a password: invitations and resets.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::{Secret, TokenHash, random_bytes};
use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::UserId;

/// What a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "link_kind", rename_all = "lowercase")]
pub enum Kind {
    /// A course lets someone in: they choose a password, and give the old one if there is one.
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
    /// Where the link was mailed.
    pub mailed_to: Option<String>,
    /// When it stops working.
    pub expires_at: DateTime<Utc>,
    /// The account is in use already, so the invitation needs its `current_password`.
    pub asks_current_password: bool,
    /// It works without that too: another course's link set that password, and nothing would be lost.
    pub may_reclaim: bool,
    /// Whether the person may give an `email`.
    pub asks_email: bool,
    /// For an admin's reset, the address that stays if they give none.
    pub kept_email: Option<String>,
}

/// A link that still works, with the account as it is now.
pub(super) struct Link {
    pub kind: Kind,
    pub course_id: Option<i64>,
    pub course: Option<String>,
    pub mail_to: Option<String>,
    pub handed_by: Option<i64>,
    pub is_vouched: bool,
    pub expires_at: DateTime<Utc>,
    pub user: UserId,
    pub username: String,
    pub password_hash: Option<String>,
    pub email: Option<String>,
    pub email_is_own: bool,
    pub is_unvouched: bool,
    pub may_reclaim: bool,
}

impl Link {
    /// Only an admin hands over a reset.
    pub fn is_admins_reset(&self) -> bool {
        self.kind == Kind::Reset && self.mail_to.is_none()
    }

    pub fn is_trusted_everywhere(&self) -> bool {
        self.is_vouched || self.is_admins_reset()
    }
}

/// Reads a link without using it up, as a page does, and a mail scanner too.
pub async fn show(app: &App, kind: Kind, secret: &str) -> Result<OpenLink> {
    let link = find(&app.db, kind, secret, app.now()).await?;
    let asks_current_password = kind == Kind::Invitation && link.password_hash.is_some();
    Ok(OpenLink {
        asks_current_password,
        may_reclaim: asks_current_password && link.may_reclaim,
        asks_email: asks_current_password || link.mail_to.is_none(),
        kept_email: link.email.clone().filter(|_| link.is_admins_reset()),
        username: link.username,
        course: link.course,
        mailed_to: link.mail_to,
        expires_at: link.expires_at,
    })
}

/// A link works only while what allowed making it still holds.
///
/// Any course that lists an unused account can start it. So that this gives its staff no hold on
/// another's students, the course that made the account may reclaim it, until it has handed in work
/// or is staff somewhere.
pub(super) async fn find(
    db: impl PgExecutor<'_>,
    kind: Kind,
    secret: &str,
    now: DateTime<Utc>,
) -> Result<Link> {
    let hash = TokenHash::of(secret);
    let link = sqlx::query_as!(
        Link,
        r#"select kind as "kind: Kind", course_id, (select title from courses where id = links.course_id) as course,
                  mail_to, handed_by, is_vouched, expires_at,
                  users.id as user, username, password_hash, email, email_is_own, is_unvouched,
                  (first_course_id = course_id) is true and not exists (
                      select from enrolments there
                      where there.user_id = users.id and not is_held and (role <> 'student' or exists (
                          select from assignments join submission_authors authors on assignment_id = assignments.id
                          where assignments.course_id = there.course_id and authors.user_id = users.id
                      ))
                  ) as "may_reclaim!"
           from links join users on users.id = user_id
           where hash = $1 and kind = $2 and expires_at > $3 and case
               when kind = 'reset' then mail_to is null or mail_to = email
               else exists (select from standing_invitations standing where standing.id = links.id)
           end"#,
        hash.as_bytes(),
        kind as Kind,
        now,
    )
    .fetch_optional(db)
    .await?;
    link.ok_or_else(|| {
        Error::NotFound("This link was used, replaced or has expired. Log in with your password, or ask for a new link.".into())
    })
}
