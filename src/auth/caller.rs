use super::{TokenHash, admin};
use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::UserId;

/// The account behind a request.
#[derive(Clone, Debug)]
pub struct Caller {
    /// The account.
    pub id: UserId,
    /// Its name for logging in.
    pub username: String,
    /// The person's name.
    pub name: String,
    /// An admin is an instructor of every course, and manages accounts.
    pub is_admin: bool,
    /// A sample account has no rights outside the demo course.
    pub is_sample: bool,
}

impl Caller {
    /// The owner of a bearer token.
    pub async fn from_token(app: &App, token: &str) -> Result<Self> {
        let hash = TokenHash::of(token);
        if app.settings.admin_token.as_ref() == Some(&hash) {
            return admin::caller(&app.db).await;
        }
        let caller = sqlx::query_as!(
            Self,
            "select users.id, username, name, is_admin, is_sample
             from tokens join users on users.id = user_id
             where hash = $1 and revoked_at is null and (not is_sample or $2)",
            hash.as_bytes(),
            app.settings.demo,
        )
        .fetch_optional(&app.db)
        .await?;
        caller.ok_or_else(|| {
            Error::Unauthenticated("This token is unknown or revoked. Ask for a new one.".into())
        })
    }

    /// Refuses everyone but an admin. `action` completes "Only an admin can".
    pub fn require_admin(&self, action: &str) -> Result<()> {
        if self.is_admin {
            Ok(())
        } else {
            Err(Error::Forbidden(format!("Only an admin can {action}.")))
        }
    }
}
