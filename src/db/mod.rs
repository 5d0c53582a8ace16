//! Postgres, which holds all state, uploaded files included.

pub mod files;
mod listen;
mod private;
pub mod programs;
pub mod sent_forms;

use std::time::Duration;

use anyhow::{Context, bail};
use sqlx::migrate::{MigrateError, Migrator};
use sqlx::postgres::{PgConnectOptions, PgConnection, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, Executor, PgPool, PgTransaction};

pub use listen::listen;
pub use private::{PrivatePostgres, Supervisor};

use crate::error::{Error, Result};

const REQUEST_CONNECTIONS: usize = 12;
/// For the queue's listener, heartbeats and sweeps, beside one for each job.
const SPARE_JOB_CONNECTIONS: usize = 3;
/// A connection that was in use this recently is not tested: Postgres takes longer to restart.
const FRESH: Duration = Duration::from_millis(100);

/// A process that is paused in a transaction must not keep its locks.
const FOR_REQUESTS: &str = "set idle_in_transaction_session_timeout = '60s'";
/// Taking or ending a job need not wait for the disk: if a crash undoes it, the job runs again.
/// The queue goes from empty to thousands faster than its statistics follow, so plans that suit
/// an empty table are ruled out.
const FOR_JOBS: &str = "set idle_in_transaction_session_timeout = '10s'; \
    set synchronous_commit = off; set enable_seqscan = off; set enable_bitmapscan = off; \
    set plan_cache_mode = force_generic_plan; set jit = off";

/// Every change to the schema, in order.
pub static MIGRATIONS: Migrator = sqlx::migrate!();

/// One connection. A pool would hide the cause of a failure behind its timeout.
pub async fn connect(options: &PgConnectOptions) -> anyhow::Result<PgConnection> {
    options
        .connect()
        .await
        .context("cannot connect to Postgres")
}

/// Connects, and applies the migrations that the database lacks.
pub async fn open(options: PgConnectOptions, workers: usize) -> anyhow::Result<PgPool> {
    let mut first = connect(&options).await?;
    match MIGRATIONS.run(&mut first).await {
        Err(MigrateError::VersionMissing(_)) => bail!(
            "this data was last opened by a newer release of Pagella. Install that release, \
             or restore a backup from before the upgrade"
        ),
        outcome => outcome.context("cannot migrate the database")?,
    }
    first.close().await?;

    let pool = pool(options, REQUEST_CONNECTIONS + workers, FOR_REQUESTS);
    crate::jobs::migrate(&pool).await?;
    Ok(pool)
}

/// Connections of the workers' own, so that a rush of requests cannot hold up a heartbeat.
/// Their commits outlast a crash of Postgres only after [`begin_durable`].
pub fn for_jobs(db: &PgPool, workers: usize) -> PgPool {
    let options = (*db.connect_options()).clone();
    pool(options, SPARE_JOB_CONNECTIONS + workers, FOR_JOBS)
}

fn pool(options: PgConnectOptions, size: usize, settings: &'static str) -> PgPool {
    PgPoolOptions::new()
        .max_connections(size as u32)
        .acquire_timeout(Duration::from_secs(10))
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(settings).await.map(drop) })
        })
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(async move {
                if about.idle_for > FRESH {
                    connection.ping().await?;
                }
                Ok(true)
            })
        })
        .connect_lazy_with(options)
}

/// A transaction whose commit waits for the disk, on any pool.
pub async fn begin_durable(db: &PgPool) -> sqlx::Result<PgTransaction<'static>> {
    db.begin_with("begin; set local synchronous_commit to default")
        .await
}

/// A transaction for one page of a long list, whose query names people with a subquery per row.
///
/// Left alone, the planner scans a small `users` for every row, and keeps for a filtered page the
/// plan of an unfiltered one. A join instead of the subquery makes a page dearer as the class grows.
pub(crate) async fn begin_page(db: &PgPool) -> sqlx::Result<PgTransaction<'static>> {
    const BEGIN: &str = "begin read only; set local enable_seqscan = off; \
        set local plan_cache_mode = force_custom_plan; set local jit = off";
    db.begin_with(BEGIN).await
}

/// Repeats a step, which must be safe to repeat, for as long as the database is away.
pub async fn outlast<T, F: Future<Output = Result<T>>>(step: impl Fn() -> F) -> Result<T> {
    loop {
        match step().await {
            Err(Error::Unavailable(_)) => tokio::time::sleep(Duration::from_millis(500)).await,
            outcome => return outcome,
        }
    }
}

/// Checks that the database answers.
pub async fn ping(db: &PgPool) -> sqlx::Result<()> {
    db.acquire().await?.ping().await
}

/// Whether the database takes writes, as a standby does not.
pub async fn is_writable(db: &PgPool) -> sqlx::Result<bool> {
    sqlx::query_scalar!(r#"select current_setting('transaction_read_only') = 'off' as "writable!""#)
        .fetch_one(db)
        .await
}
