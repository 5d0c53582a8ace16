use anyhow::Context;
use graphile_worker::{TaskHandler, WorkerUtils};
use sqlx::{PgConnection, PgPool};

use crate::error::Result;

pub(super) const SCHEMA: &str = "graphile_worker";

/// Who goes first.
#[derive(Clone, Copy, Debug)]
pub enum Priority {
    /// A new submission. Everyone's first goes before anyone's second.
    Live {
        /// How many of the same person's are not graded yet.
        already_waiting: i64,
    },
    /// Short work that no grade is waiting for.
    Upkeep,
    /// Grading again, after everything else.
    Regrade,
}

impl Priority {
    /// Lower runs sooner.
    fn rank(self) -> i32 {
        match self {
            Self::Live { already_waiting } => already_waiting.clamp(0, 999) as i32,
            Self::Upkeep => 1000,
            Self::Regrade => 2000,
        }
    }
}

/// Makes or updates the queue's own tables.
pub async fn migrate(db: &PgPool) -> anyhow::Result<()> {
    let queue = WorkerUtils::new(db.clone(), SCHEMA);
    queue
        .migrate()
        .await
        .context("cannot migrate the job queue")
}

/// Queues jobs in the caller's transaction: they exist exactly when it commits.
pub async fn enqueue<T: TaskHandler>(
    transaction: &mut PgConnection,
    jobs: impl IntoIterator<Item = T>,
    priority: Priority,
) -> Result<()> {
    let payloads = jobs.into_iter().map(|job| serde_json::to_string(&job));
    let payloads: Vec<_> = payloads
        .collect::<Result<_, _>>()
        .context("cannot write a job")?;
    if payloads.is_empty() {
        return Ok(());
    }
    // Unchecked, because the queue's schema is not among our migrations.
    sqlx::query(
        "select count(*) from graphile_worker.add_jobs(array(
             select row($1, payload::json, null, null, null, null, $3, null)::graphile_worker.job_spec
             from unnest($2::text[]) as payload
         ))",
    )
    .bind(T::IDENTIFIER)
    .bind(payloads)
    .bind(priority.rank())
    .execute(transaction)
    .await?;
    Ok(())
}
