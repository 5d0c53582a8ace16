use sqlx::PgConnection;

use crate::app::App;
use crate::assignments;
use crate::audit::{Entry, Event};
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::{AssignmentId, UserId};
use crate::names;

/// One student's work on one assignment: what an extension, a mark or an annulment is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Work {
    /// The assignment.
    pub assignment: AssignmentId,
    /// The student.
    pub student: UserId,
}

impl Work {
    /// The caller's own work, or for staff any student's.
    pub async fn find(app: &App, member: &Member, slug: &str, username: &str) -> Result<Self> {
        let student = find_student(app, member, username).await?;
        Ok(Self {
            assignment: assignments::find(app, member, slug).await?.id,
            student,
        })
    }

    /// This, and the partner's if there is one.
    pub async fn with_partner(self, transaction: &mut PgConnection) -> Result<Vec<Self>> {
        let both = crate::pairs::lock_with_partner(transaction, self).await?;
        Ok(both
            .into_iter()
            .map(|student| Self { student, ..self })
            .collect())
    }

    /// An audit entry about it.
    pub fn entry(self, app: &App, member: &Member, event: Event) -> Entry {
        Entry::by(app, member, event)
            .on(self.assignment)
            .about(self.student)
    }
}

/// The caller, or for staff any student of the course.
pub async fn find_student(app: &App, member: &Member, username: &str) -> Result<UserId> {
    if username.to_lowercase() == member.caller.username {
        return Ok(member.caller.id);
    }
    member.require_staff("reach another student's work")?;
    enrolled_student(app, member, username).await
}

/// A student of the course, whoever asks.
pub async fn enrolled_student(app: &App, member: &Member, username: &str) -> Result<UserId> {
    let student = sqlx::query_scalar!(
        "select id from users join enrolments on user_id = id
         where course_id = $1 and username = $2 and role = 'student'",
        member.course.id.0,
        username.trim().to_lowercase(),
    )
    .fetch_optional(&app.db)
    .await?;
    student.ok_or_else(|| {
        Error::NotFound(format!(
            "This course has no student {}.",
            names::quoted(username)
        ))
    })
}
