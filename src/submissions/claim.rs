//! The right to store one result of a submission.

use sqlx::PgPool;

use super::{Status, announce};
use crate::app::App;
use crate::assignments::Current;
use crate::error::Result;
use crate::ids::{AssignmentId, CourseId, FileSetId, SubmissionId};

/// After this many starts without a result, the submission is shown to staff as failed.
pub(super) const MAX_TRIES: i32 = 3;

/// A later claim or a refresh voids it.
pub(super) struct Claim {
    pub id: SubmissionId,
    pub ticket: i32,
    pub tries: i32,
    pub course_id: CourseId,
    pub assignment_id: AssignmentId,
    pub version: i32,
    pub program: FileSetId,
    pub is_regrade: bool,
}

impl Claim {
    /// Claims a waiting submission. One that is still `running` lost its worker, and may have
    /// killed it: it gets its last try only as the process's `only_suspect`.
    pub async fn take(db: &PgPool, id: SubmissionId, only_suspect: bool) -> Result<Option<Self>> {
        let query = sqlx::query_as!(
            Self,
            r#"update submissions
               set status = 'running', ticket = ticket + 1, tries = tries + 1, lacks = null,
                   version = assignments.version
               from assignments
               where submissions.id = $1 and assignments.id = assignment_id
                     and (status = 'queued' or status = 'running' and ($2 or tries + 1 < $3))
               returning submissions.id, ticket, tries, course_id, assignment_id, assignments.version,
                         program, result_id is not null as "is_regrade!""#,
            id.0,
            only_suspect,
            MAX_TRIES,
        );
        Ok(query.fetch_optional(db).await?)
    }

    pub fn assignment(&self) -> Current {
        Current {
            id: self.assignment_id,
            version: self.version,
        }
    }

    /// Ends it without a result.
    pub async fn give_back(&self, db: &PgPool, status: Status, why: &str) -> Result<()> {
        sqlx::query!(
            "update submissions set status = $3, failure = $4
             where id = $1 and ticket = $2 and status = 'running'",
            self.id.0,
            self.ticket,
            status as Status,
            why.replace('\0', "\\0"),
        )
        .execute(db)
        .await?;
        announce(db, self.id).await
    }
}

pub(super) async fn is_waiting(db: &PgPool, id: SubmissionId) -> Result<bool> {
    let status = sqlx::query_scalar!("select status from submissions where id = $1", id.0);
    let status = status.fetch_optional(db).await?;
    Ok(status.is_some_and(|status| !status.is_final()))
}

/// Whether this process is still generating the tests that a submission needs.
pub(super) async fn lacks_tests(app: &App, id: SubmissionId) -> Result<bool> {
    let generating = app.loaded.generating();
    if generating.is_empty() {
        return Ok(false);
    }
    let needed = sqlx::query_as::<_, (AssignmentId, i32)>(
        "select assignments.id, assignments.version
         from submissions join assignments on assignments.id = submissions.assignment_id
         where submissions.id = $1",
    );
    let needed = needed.bind(id.0).fetch_optional(&app.crew.db).await?;
    Ok(needed.is_some_and(|(id, version)| generating.contains(&Current { id, version })))
}

/// Takes back the count of a try that ended for a reason that says nothing of the submission.
pub async fn excuse(app: &App, id: SubmissionId) -> Result<()> {
    sqlx::query!(
        "update submissions set tries = tries - 1 where id = $1 and tries > 0",
        id.0
    )
    .execute(&app.crew.db)
    .await?;
    Ok(())
}
