use anyhow::Context;
use chrono_tz::Tz;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::auth::Caller;
use crate::error::{Error, Result};
use crate::ids::CourseId;
use crate::names;
use crate::question::Value;

/// A person's place in a course, from least to most trusted.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema, sqlx::Type,
)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "course_role", rename_all = "lowercase")]
pub enum Role {
    /// Submits, and reaches only their own work.
    Student,
    /// Also reads everyone's work, secret tests and the gradebook.
    Assistant,
    /// Also changes the roster and the assignments.
    Instructor,
}

impl From<Role> for Value {
    fn from(role: Role) -> Self {
        Self::variant(role)
    }
}

/// A course.
#[derive(Clone, Debug)]
pub struct Course {
    /// Its identity.
    pub id: CourseId,
    /// Its name in addresses.
    pub slug: String,
    /// Its name for people.
    pub title: String,
    /// Whether sample accounts may be in it.
    pub is_demo: bool,
    /// The zone of its dates.
    pub zone: Tz,
    /// An archived course is read-only.
    pub is_archived: bool,
}

/// Proof that the caller belongs to a course. Every function that works in a course takes one.
#[derive(Clone, Debug)]
pub struct Member {
    /// Who.
    pub caller: Caller,
    /// Where.
    pub course: Course,
    /// As what.
    pub role: Role,
}

impl Member {
    /// Lets the caller into a course. To an outsider it does not exist. An archived course lets
    /// in no request that writes, so no feature needs to check that itself.
    pub async fn enter(app: &App, caller: Caller, slug: &str) -> Result<Self> {
        let member = Self::enter_even_if_archived(app, caller, slug).await?;
        if member.course.is_archived && member.caller.writes {
            return Err(Error::Conflict(
                "This course is archived, so it is read-only. An instructor can unarchive it."
                    .into(),
            ));
        }
        Ok(member)
    }

    /// The same, for the few writes that leave an archived course's content as it is.
    pub async fn enter_even_if_archived(app: &App, caller: Caller, slug: &str) -> Result<Self> {
        let missing = || {
            let slug = names::quoted(slug);
            Error::NotFound(format!(
                "There is no course {slug}, or you are not enrolled in it."
            ))
        };
        let row = sqlx::query!(
            r#"select id, slug, title, is_demo, time_zone, archived_at, role as "role?", is_held as "is_held?"
               from courses left join enrolments on course_id = id and user_id = $2
               where slug = $1"#,
            slug,
            caller.id.0,
        )
        .fetch_optional(&app.db)
        .await?
        .filter(|row| row.is_demo || !caller.is_sample)
        .ok_or_else(missing)?;
        let role = if caller.is_admin {
            Role::Instructor
        } else {
            row.role.ok_or_else(missing)?
        };
        caller.grant.require_course(row.id)?;
        if row.is_held == Some(true) && !caller.is_admin {
            return Err(Error::Forbidden(
                "This course has yet to confirm that this account is yours. Open its invitation, or ask its instructor."
                    .into(),
            ));
        }
        let course = Course {
            id: row.id,
            slug: row.slug,
            title: row.title,
            is_demo: row.is_demo,
            zone: row
                .time_zone
                .parse()
                .context("a course's time zone is unknown")?,
            is_archived: row.archived_at.is_some(),
        };
        Ok(Self {
            caller,
            course,
            role,
        })
    }

    /// Whether this is an assistant, an instructor or an admin.
    pub fn is_staff(&self) -> bool {
        self.role >= Role::Assistant
    }

    /// Refuses students. `action` completes "Only the course's staff can".
    pub fn require_staff(&self, action: &str) -> Result<()> {
        if self.is_staff() {
            Ok(())
        } else {
            Err(Error::Forbidden(format!(
                "Only the course's staff can {action}."
            )))
        }
    }

    /// Refuses students and assistants. `action` completes "Only an instructor can".
    pub fn require_instructor(&self, action: &str) -> Result<()> {
        if self.role == Role::Instructor {
            Ok(())
        } else {
            Err(Error::Forbidden(format!(
                "Only an instructor can {action}."
            )))
        }
    }
}
