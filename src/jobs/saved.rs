//! Jobs in a backup. They are saved by their meaning and not as the queue's tables, whose layout
//! is the library's to change.

/// What `copy` reads. A job that was running will run again.
pub const UNFINISHED: &str = "(
    select identifier, payload, run_at, priority, array(select jsonb_object_keys(flags))
    from graphile_worker._private_jobs jobs
    join graphile_worker._private_tasks tasks on tasks.id = task_id
    where attempts < max_attempts or locked_at is not null order by jobs.id
)";

/// What `copy` writes.
pub const TABLE: &str = "saved_jobs";

/// Makes [`TABLE`] for one transaction.
pub const MAKE_TABLE: &str = "create temporary table saved_jobs (
    task text, payload json, run_at timestamptz, priority integer, flags text[]
) on commit drop";

/// Queues the rows of [`TABLE`].
pub const ENQUEUE: &str = "select count(*) from graphile_worker.add_jobs(array(
    select row(task, payload, null, run_at, null, null, priority, flags)::graphile_worker.job_spec
    from saved_jobs
))";
