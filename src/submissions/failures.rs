//! Gradings that failed on our side, for staff to see and try again.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::SubmissionId;
use crate::jobs::{self, Priority};
use crate::paging::{Page, Paging};

/// A submission that has no result, or no current one, through no fault of its own.
#[derive(Debug, Serialize, ToSchema)]
pub struct Failure {
    /// The submission.
    pub id: SubmissionId,
    /// Its assignment.
    pub assignment: String,
    /// Who sent it.
    pub username: String,
    /// When it arrived.
    pub submitted_at: DateTime<Utc>,
    /// What went wrong.
    pub cause: String,
}

/// A course's failed gradings, newest first.
pub async fn failures(app: &App, member: &Member, paging: &Paging) -> Result<Page<Failure>> {
    member.require_staff("see failed gradings")?;
    let rows = sqlx::query!(
        "select submissions.id, slug, username, submitted_at, failure, serial
         from submissions
         join assignments on assignments.id = assignment_id
         join users on users.id = user_id
         where course_id = $1 and status = 'failed' and serial < $2
         order by serial desc limit $3",
        member.course.id.0,
        paging.key::<i64>()?.unwrap_or(i64::MAX),
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    let page = paging.page(rows, |row| row.serial.to_string());
    Ok(page.map(|row| Failure {
        id: row.id,
        assignment: row.slug,
        username: row.username,
        submitted_at: row.submitted_at,
        cause: row.failure.unwrap_or_default(),
    }))
}

/// Queues one failed grading again, or all of the course's, and returns how many.
pub async fn retry(app: &App, member: &Member, only: Option<SubmissionId>) -> Result<usize> {
    member.require_staff("retry failed gradings")?;
    let mut transaction = app.db.begin().await?;
    // Whatever changes many submissions locks their assignments first.
    sqlx::query!(
        "select from assignments where course_id = $1 order by id for no key update",
        member.course.id.0
    )
    .execute(&mut *transaction)
    .await?;
    let failed = sqlx::query_scalar!(
        "update submissions set status = 'queued', ticket = ticket + 1, tries = 0
         from assignments
         where assignments.id = assignment_id and course_id = $1 and status = 'failed'
               and ($2::uuid is null or submissions.id = $2)
         returning submissions.id",
        member.course.id.0,
        only.map(|id| id.0),
    )
    .fetch_all(&mut *transaction)
    .await?;
    if only.is_some() && failed.is_empty() {
        return Err(Error::NotFound(
            "This course has no such failed grading. It may have been retried already.".into(),
        ));
    }
    let gradings = failed.iter().map(|&submission| jobs::Grade { submission });
    jobs::enqueue(&mut transaction, gradings, Priority::Upkeep).await?;
    transaction.commit().await?;
    Ok(failed.len())
}
