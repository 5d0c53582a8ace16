//! The queue's tables. Queries on them are unchecked: they are not among our migrations.

use anyhow::Context;
use graphile_worker::WorkerOptions;
use sqlx::{PgConnection, PgPool};

use super::{Grade, Task, Urgency, tasks};
use crate::error::Result;
use crate::ids::SubmissionId;

pub(super) const SCHEMA: &str = "graphile_worker";
/// Where new jobs are announced, by their kind.
pub(super) const CHANNEL: &str = "jobs:insert";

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
    /// As urgent as anyone's first upload.
    pub const FIRST: Self = Self::Live { already_waiting: 0 };

    /// Lower runs sooner.
    fn rank(self) -> i32 {
        match self {
            Self::Live { already_waiting } => already_waiting.clamp(0, 999) as i32,
            Self::Upkeep => 1000,
            Self::Regrade => 2000,
        }
    }

    /// The highest rank that jobs of an urgency have.
    pub(super) fn last_rank(urgency: Urgency) -> i32 {
        match urgency {
            Urgency::Live => Self::Upkeep.rank() - 1,
            Urgency::Upkeep => Self::Regrade.rank() - 1,
            Urgency::Regrade => i16::MAX.into(),
        }
    }

    pub(super) fn urgency(rank: i32) -> Urgency {
        let mut urgent = [Urgency::Live, Urgency::Upkeep].into_iter();
        let found = urgent.find(|urgency| rank <= Self::last_rank(*urgency));
        found.unwrap_or(Urgency::Regrade)
    }
}

/// Makes or updates the queue's own tables, and its list of the kinds of job.
pub async fn migrate(db: &PgPool) -> anyhow::Result<()> {
    let options = WorkerOptions::default().pg_pool(db.clone()).schema(SCHEMA);
    let options = options.listen_os_shutdown_signals(false);
    let migrated = options.define_job::<tasks::Mail>().init();
    migrated.await.context("cannot migrate the job queue")?;
    let listed = sqlx::query(
        "insert into graphile_worker._private_tasks (identifier)
         select unnest($1::text[]) except select identifier from graphile_worker._private_tasks
         order by 1 on conflict do nothing",
    );
    listed.bind(&tasks::ALL[..]).execute(db).await?;
    Ok(())
}

/// Queues jobs in the caller's transaction: they exist exactly when it commits. A job with a
/// field `submission` goes only to a worker that has the languages which that one needs.
pub async fn enqueue<T: Task>(
    transaction: &mut PgConnection,
    jobs: impl IntoIterator<Item = T>,
    priority: Priority,
) -> Result<()> {
    let payloads = jobs.into_iter().map(|job| serde_json::to_string(&job));
    let payloads: Vec<_> = payloads
        .collect::<Result<_, _>>()
        .context("cannot write a job")?;
    // The queue's `add_jobs` runs seven statements, for job keys and named queues that we do not
    // use. It took a sixth of all that Postgres spends on a submission.
    macro_rules! add_jobs {
        ($payloads:literal) => {
            sqlx::query(concat!(
                "with added as (
                     insert into graphile_worker._private_jobs (task_id, payload, priority, flags)
                     select (select id from graphile_worker._private_tasks where identifier = $1), payload, $3, (
                         select jsonb_object_agg(needed, true)
                         from submissions
                         join assignments on assignments.id = submissions.assignment_id
                         join assignment_versions versions on versions.assignment_id = assignments.id
                              and versions.version in (assignments.version, staged_version),
                         unnest(language || tool_languages) needed
                         where submissions.id = (payload ->> 'submission')::uuid
                     )
                     from ", $payloads, "
                 )
                 select from pg_notify($4, $1)"
            ))
        };
    }
    let query = match payloads.len() {
        0 => return Ok(()),
        // Postgres plans a query over `unnest` anew each time, which costs more than running it.
        1 => add_jobs!("(select ($2::text[])[1]::json as payload offset 0) only_one"),
        _ => add_jobs!("unnest($2::text[]::json[]) payload"),
    };
    let query = query.bind(T::NAME).bind(payloads).bind(priority.rank());
    query.bind(CHANNEL).execute(transaction).await?;
    Ok(())
}

/// The sets of languages that waiting jobs need.
pub(super) async fn needs(db: &mut PgConnection) -> Result<Vec<Vec<String>>> {
    let needs = sqlx::query_scalar(
        "select array(select jsonb_object_keys(flags) order by 1)
         from graphile_worker._private_jobs where flags is not null and is_available group by flags",
    );
    Ok(needs.fetch_all(db).await?)
}

/// Takes the waiting jobs of one kind that need all these languages out of the queue, and returns
/// their submissions.
pub async fn withdraw<T: Task>(
    transaction: &mut PgConnection,
    languages: &[String],
) -> Result<Vec<SubmissionId>> {
    let withdrawn = sqlx::query_scalar(
        "delete from graphile_worker._private_jobs jobs using graphile_worker._private_tasks tasks
         where tasks.id = task_id and identifier = $1 and flags ?& $2 and locked_at is null
         returning (payload ->> 'submission')::uuid",
    );
    let withdrawn = withdrawn.bind(T::NAME).bind(languages);
    Ok(withdrawn.fetch_all(transaction).await?)
}

/// The submissions that wait for a job that no longer exists, or that the queue has given up.
pub async fn without_job(db: &mut PgConnection) -> Result<Vec<SubmissionId>> {
    let stranded = sqlx::query_scalar(
        "select id from submissions where status in ('queued', 'running')
         except
         select (payload ->> 'submission')::uuid
         from graphile_worker._private_jobs join graphile_worker._private_tasks tasks
              on tasks.id = task_id
         where identifier = $1 and (is_available or locked_at is not null)",
    );
    Ok(stranded.bind(Grade::NAME).fetch_all(db).await?)
}

/// Frees every job that was taken, without waiting for its worker's silence to tell.
pub async fn release_all(db: &PgPool) -> Result<()> {
    sqlx::query(
        "select graphile_worker.recover_dead_worker_jobs(array(
             select distinct locked_by from graphile_worker.jobs where locked_by is not null
         ))",
    )
    .execute(db)
    .await?;
    Ok(())
}
