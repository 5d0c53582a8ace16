//! What a token may be used for. It never adds to what its owner's role allows.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Error, Result};
use crate::ids::CourseId;

/// A kind of request.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, sqlx::Type,
)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "token_scope", rename_all = "lowercase")]
pub enum Scope {
    /// Everything.
    All,
    /// Everything that changes nothing.
    Read,
    /// Read assignments, submit, run custom inputs and read reports.
    Submit,
    /// Refresh results.
    Refresh,
    /// Download gradebooks.
    Grades,
    /// Read the roster, and import students.
    Roster,
}

/// What a request is about to do, which its token and its course must both allow.
#[derive(Clone, Copy, Debug)]
pub struct Intent {
    /// Whether it may change something.
    pub writes: bool,
    /// What it touches.
    pub reach: Reach,
}

/// What a request touches.
#[derive(Clone, Copy, Debug)]
pub enum Reach {
    /// Only the token itself and its owner's name, so any token will do.
    Token,
    /// One course, entered as a `Member`, perhaps with a narrow scope that suffices.
    Course(Option<Scope>),
    /// Anything.
    Server,
}

/// The limits of a token.
#[derive(Clone, Debug)]
pub struct Grant {
    /// It allows what any of these allows.
    pub scope: Vec<Scope>,
    /// The only course in which it works.
    pub course: Option<CourseId>,
    /// When it stops working.
    pub expires_at: Option<DateTime<Utc>>,
}

impl Grant {
    /// No limit at all.
    pub fn unlimited() -> Self {
        Self {
            scope: vec![Scope::All],
            course: None,
            expires_at: None,
        }
    }

    /// Whether it allows everything that `scope` does.
    pub fn covers(&self, scope: Scope) -> bool {
        let covers = |&own| {
            own == Scope::All || own == scope || (own, scope) == (Scope::Read, Scope::Grades)
        };
        self.scope.iter().any(covers)
    }

    /// Refuses whatever no scope is known to allow.
    pub fn require(&self, intent: Intent) -> Result<()> {
        let (broad, name) = if intent.writes {
            (Scope::All, "all")
        } else {
            (Scope::Read, "read")
        };
        match intent.reach {
            Reach::Token => Ok(()),
            Reach::Server if self.course.is_some() => Err(Self::other_course()),
            Reach::Course(Some(narrow)) if self.covers(narrow) => Ok(()),
            _ if self.covers(broad) => Ok(()),
            _ => Err(Error::Forbidden(format!(
                "This token's scope does not allow that. Use one with the scope `{name}`."
            ))),
        }
    }

    /// Refuses a course that the token is not for.
    pub fn require_course(&self, course: CourseId) -> Result<()> {
        if self.course.is_none_or(|own| own == course) {
            Ok(())
        } else {
            Err(Self::other_course())
        }
    }

    fn other_course() -> Error {
        Error::Forbidden("This token works in one course only. Use another for this.".into())
    }
}
