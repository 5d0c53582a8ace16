//! A job from when a worker takes it to when the queue is told of its end.

use sqlx::{PgPool, Row};

use super::queue::Priority;
use super::schedule::{Opening, Owner};
use crate::error::Result;
use crate::ids::UserId;

/// A job that the queue has locked for one worker.
pub(super) struct Taken {
    pub id: i64,
    /// Its kind.
    pub task: String,
    /// As JSON.
    pub payload: String,
    /// How often it has been started, with this time. A postponed start does not count.
    pub starts: i32,
    rank: i32,
    /// Who sent its submission.
    sender: Option<UserId>,
    worker: String,
}

impl Taken {
    /// The most urgent job that fits an opening and needs none of the `declined` languages.
    pub async fn next(
        db: &PgPool,
        worker: &str,
        opening: &Opening,
        declined: &[&str],
    ) -> Result<Option<Self>> {
        let row = sqlx::query(
            "update graphile_worker._private_jobs
             set attempts = attempts + 1, locked_by = $1, locked_at = now()
             where id = (
                 select id from graphile_worker._private_jobs
                 where is_available and priority <= $2 and run_at <= now()
                       and task_id <> (select id from graphile_worker._private_tasks where identifier = $3)
                       and (flags ?| $4) is not true
                       and (cardinality($5) = 0 or (
                           select user_id = any($5) from submissions
                           where submissions.id = (payload ->> 'submission')::uuid
                       ) is not true)
                 order by priority, run_at limit 1 for update skip locked
             )
             returning id, (select identifier from graphile_worker._private_tasks tasks where tasks.id = task_id),
                       payload::text, priority::integer,
                       (select user_id from submissions where submissions.id = (payload ->> 'submission')::uuid),
                       attempts::integer",
        )
        .bind(worker)
        .bind(Priority::last_rank(opening.down_to))
        .bind(super::tasks::MAIL)
        .bind(declined)
        .bind(opening.except.iter().map(|it| it.0).collect::<Vec<_>>())
        .fetch_optional(db)
        .await?;
        let Some(row) = row else { return Ok(None) };
        Ok(Some(Self {
            id: row.try_get(0)?,
            task: row.try_get(1)?,
            payload: row.try_get(2)?,
            starts: row.try_get(5)?,
            rank: row.try_get(3)?,
            sender: row.try_get(4)?,
            worker: worker.into(),
        }))
    }

    pub fn owner(&self) -> Owner {
        Owner {
            person: self.sender,
            urgency: Priority::urgency(self.rank),
        }
    }

    /// Deletes it, unless it has gone to another worker, whose end that is to report.
    pub async fn complete(&self, db: &PgPool) -> Result<()> {
        let done = "delete from graphile_worker._private_jobs where id = $1 and locked_by = $2";
        let done = sqlx::query(done).bind(self.id).bind(&self.worker);
        done.execute(db).await?;
        Ok(())
    }

    /// Queues it again, after a pause that grows with each failure.
    pub async fn fail(&self, db: &PgPool, why: &str) -> Result<()> {
        tracing::warn!(job = self.id, task = self.task, "a job failed: {why}");
        let failed = sqlx::query(
            "update graphile_worker._private_jobs
             set locked_by = null, locked_at = null, last_error = $3,
                 run_at = now() + exp(least(attempts, 10)) * interval '1 second'
             where id = $1 and locked_by = $2",
        );
        let failed = failed.bind(self.id).bind(&self.worker);
        failed.bind(why.replace('\0', "\\0")).execute(db).await?;
        Ok(())
    }

    /// Queues it again, as if it had not been taken.
    pub async fn postpone(&self, db: &PgPool, seconds: u64) -> Result<()> {
        let postponed = sqlx::query(
            "update graphile_worker._private_jobs
             set locked_by = null, locked_at = null, attempts = attempts - 1,
                 run_at = case when $3 > 0 then now() + make_interval(secs => $3) else run_at end
             where id = $1 and locked_by = $2",
        );
        let postponed = postponed.bind(self.id).bind(&self.worker);
        postponed.bind(seconds as f64).execute(db).await?;
        Ok(())
    }
}

/// Keeps a worker's jobs from going to another.
pub(super) async fn heartbeat(db: &PgPool, worker: &str) -> Result<()> {
    let beat = "select graphile_worker.worker_heartbeat($1, json_build_object('pid', $2))";
    let beat = sqlx::query(beat).bind(worker);
    beat.bind(i64::from(std::process::id())).execute(db).await?;
    Ok(())
}

/// Frees the jobs that are locked for a worker but are not among those that it runs.
pub(super) async fn release_others(db: &PgPool, worker: &str, running: &[i64]) -> Result<()> {
    let release = sqlx::query(
        "update graphile_worker._private_jobs set locked_by = null, locked_at = null
         where locked_by = $1 and id <> all($2)",
    );
    release.bind(worker).bind(running).execute(db).await?;
    Ok(())
}

/// Takes a worker that has stopped off the queue's list.
pub(super) async fn retire(db: &PgPool, worker: &str) -> Result<()> {
    release_others(db, worker, &[]).await?;
    let retire = sqlx::query("select graphile_worker.worker_deregister($1)");
    retire.bind(worker).execute(db).await?;
    Ok(())
}
