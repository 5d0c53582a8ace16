//! Finds the results that are out of date. It compares versions and hashes, and runs no program.

use sqlx::PgConnection;

use crate::app::App;
use crate::assignments::{self, Current};
use crate::error::{Error, Result};
use crate::ids::CourseId;
use crate::jobs::{self, Priority};

/// How many submissions were queued, and why any assignment was left out. One that cannot be
/// loaded does not hold back the others.
pub(super) async fn requeue_course(app: &App, course: CourseId) -> Result<(usize, Option<String>)> {
    let assignments = sqlx::query!(
        "select id, slug, version from assignments
         where course_id = $1 and exists (select from submissions where assignment_id = assignments.id)
         order by id",
        course.0
    )
    .fetch_all(&app.db)
    .await?;
    let (mut queued, mut failures) = (0, Vec::new());
    for assignment in assignments {
        let current = Current {
            id: assignment.id,
            version: assignment.version,
        };
        match assignments::load(app, current).await {
            Ok(loaded) => {
                let mut transaction = app.db.begin().await?;
                queued += requeue_assignment(
                    &mut transaction,
                    current,
                    &loaded.fingerprint().to_string(),
                )
                .await?;
                transaction.commit().await?;
            }
            Err(Error::Internal(cause)) => {
                failures.push(format!("{}: {cause:#}.", assignment.slug))
            }
            Err(other) => return Err(other),
        }
    }
    Ok((
        queued,
        (!failures.is_empty()).then(|| failures.join(" ").replace('\0', "\\0")),
    ))
}

/// Queues every submission that failed on our side, or whose result comes from another version
/// or toolchain, and returns how many.
pub async fn requeue_assignment(
    transaction: &mut PgConnection,
    current: Current,
    fingerprint: &str,
) -> Result<usize> {
    // Two at once take turns, instead of locking the same submissions in different orders.
    let in_force = sqlx::query_scalar!(
        "select version from assignments where id = $1 for no key update",
        current.id.0
    )
    .fetch_one(&mut *transaction)
    .await?;
    // A version that came in meanwhile has another fingerprint, so only versions are compared.
    let fingerprint = (in_force == current.version).then_some(fingerprint);
    // The new ticket voids a grading that is under way with an older version.
    let stale = sqlx::query_scalar!(
        "update submissions set status = 'queued', ticket = ticket + 1, tries = 0
         where assignment_id = $1 and case status
             when 'queued' then false
             when 'failed' then true
             when 'running' then version <> $2
             when 'graded' then version <> $2
                 or (select fingerprint from results where id = result_id) <> $3
         end
         returning id",
        current.id.0,
        in_force,
        fingerprint,
    )
    .fetch_all(&mut *transaction)
    .await?;
    let regrades = stale.iter().map(|&submission| jobs::Grade { submission });
    jobs::enqueue(transaction, regrades, Priority::Regrade).await?;
    Ok(stale.len())
}
