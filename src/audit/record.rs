use chrono::{DateTime, Utc};
use sqlx::PgConnection;
use sqlx::types::Json;

use super::Event;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::{AssignmentId, CourseId, SubmissionId, UserId};

/// One line of the log.
#[derive(Clone, Debug)]
pub struct Entry {
    /// Where.
    pub course: CourseId,
    /// Who did it; `None` for Pagella itself.
    pub actor: Option<UserId>,
    /// The assignment that it concerns.
    pub assignment: Option<AssignmentId>,
    /// The student whom it concerns.
    pub student: Option<UserId>,
    /// The submission that it concerns.
    pub submission: Option<SubmissionId>,
    /// When.
    pub at: DateTime<Utc>,
    /// What.
    pub event: Event,
    /// The actor's own words, which an erasure blanks.
    pub note: Option<String>,
}

impl Entry {
    /// Something that a member does now, to the course as a whole.
    pub fn by(app: &App, member: &Member, event: Event) -> Self {
        Self {
            actor: Some(member.caller.id),
            ..Self::automatic(app, member.course.id, event)
        }
    }

    /// Something that Pagella does now by itself.
    pub fn automatic(app: &App, course: CourseId, event: Event) -> Self {
        Self {
            course,
            actor: None,
            assignment: None,
            student: None,
            submission: None,
            at: app.now(),
            event,
            note: None,
        }
    }

    /// Narrows it to an assignment.
    pub fn on(self, assignment: AssignmentId) -> Self {
        Self {
            assignment: Some(assignment),
            ..self
        }
    }

    /// Narrows it to a student.
    pub fn about(self, student: UserId) -> Self {
        Self {
            student: Some(student),
            ..self
        }
    }

    /// Narrows it to a submission.
    pub fn of(self, submission: SubmissionId) -> Self {
        Self {
            submission: Some(submission),
            ..self
        }
    }

    /// Adds the actor's words.
    pub fn saying(self, note: impl Into<Option<String>>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }
}

/// Appends an entry, in the transaction of the change that it tells of.
pub async fn record(transaction: &mut PgConnection, entry: Entry) -> Result<()> {
    sqlx::query!(
        "insert into audit_log (course_id, at, actor, assignment_id, student, submission, event, note)
         values ($1, $2, $3, $4, $5, $6, $7, $8)",
        entry.course.0,
        entry.at,
        entry.actor.map(|id| id.0),
        entry.assignment.map(|id| id.0),
        entry.student.map(|id| id.0),
        entry.submission.map(|id| id.0),
        Json(entry.event) as Json<Event>,
        entry.note,
    )
    .execute(transaction)
    .await?;
    Ok(())
}
