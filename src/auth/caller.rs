use uuid::Uuid;

use super::{Grant, Intent, Reach, Scope, TokenHash, admin};
use crate::app::App;
use crate::edit::Seen;
use crate::error::{Error, Result};
use crate::ids::{CourseId, UserId};
use crate::question::Consent;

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
    /// The stored token or session that it came with.
    pub token: Option<Uuid>,
    /// That token's limits.
    pub grant: Grant,
    /// Whether the request may change something, which an archived course refuses.
    pub writes: bool,
    /// What they saw in the fields that the request edits.
    pub seen: Seen,
    /// The harm and the conflicts to which they have agreed.
    pub consent: Consent,
}

impl Caller {
    /// The owner of a bearer token, if the token allows what the request intends. Every request's
    /// caller comes from here, so no route can forget a scope.
    pub async fn from_token(app: &App, token: &str, intent: Intent) -> Result<Self> {
        let hash = TokenHash::of(token);
        if app.settings.admin_token.as_ref() == Some(&hash) {
            return Ok(Self {
                writes: intent.writes,
                ..admin::caller(&app.db).await?
            });
        }
        let row = sqlx::query!(
            r#"select users.id, username, name, is_admin, is_sample, tokens.id as token, expires_at,
                      scope as "scope: Vec<Scope>", course_id as "course: CourseId"
               from tokens join users on users.id = user_id
               where hash = $1 and revoked_at is null and (not is_sample or $2)"#,
            hash.as_bytes(),
            app.settings.demo,
        )
        .fetch_optional(&app.db)
        .await?
        .ok_or_else(|| {
            Error::Unauthenticated(
                "This token is unknown or revoked. Log in, or ask for a new one.".into(),
            )
        })?;
        if row.expires_at.is_some_and(|end| end <= app.now()) {
            return Err(Error::Unauthenticated(
                "This token has expired. Log in, or ask for a new one.".into(),
            ));
        }
        let grant = Grant {
            scope: row.scope,
            course: row.course,
            expires_at: row.expires_at,
        };
        grant.require(intent)?;
        Ok(Self {
            id: row.id,
            username: row.username,
            name: row.name,
            is_admin: row.is_admin,
            is_sample: row.is_sample,
            token: Some(row.token),
            grant,
            writes: intent.writes,
            seen: Seen::default(),
            consent: Consent::default(),
        })
    }

    /// Takes from an API request's query what its sender saw, and what they agree to.
    pub fn with_query(self, query: &str) -> Self {
        let fields: Vec<(String, String)> = serde_urlencoded::from_str(query).unwrap_or_default();
        let codes = fields.iter().filter(|(name, _)| name == "confirm");
        Self {
            seen: Seen::of(&fields),
            consent: Consent::of(codes.map(|(_, code)| code.as_str())),
            ..self
        }
    }

    /// Refuses everyone but an admin whose token reaches the whole server. `action` completes
    /// "Only an admin can".
    pub fn require_admin(&self, action: &str) -> Result<()> {
        if !self.is_admin {
            return Err(Error::Forbidden(format!("Only an admin can {action}.")));
        }
        self.grant.require(Intent {
            writes: self.writes,
            reach: Reach::Server,
        })
    }

    /// Refuses a sample account, as which anyone can act. `action` completes "cannot".
    pub fn require_real(&self, action: &str) -> Result<()> {
        if self.is_sample {
            return Err(Error::Forbidden(format!(
                "A sample account cannot {action}."
            )));
        }
        Ok(())
    }
}
