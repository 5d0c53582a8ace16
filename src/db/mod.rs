//! Postgres, which holds all state, uploaded files included.

pub mod files;
mod private;
pub mod programs;

use std::time::Duration;

use anyhow::Context;
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::{ConnectOptions, Connection, PgPool};

pub use private::PrivatePostgres;

/// Connections for requests, listeners and heartbeats, beside one for each worker.
const SPARE_CONNECTIONS: u32 = 12;

/// Connects, and applies the migrations that the database lacks.
pub async fn open(options: PgConnectOptions, workers: usize) -> anyhow::Result<PgPool> {
    // A pool would hide the cause of a failure behind its timeout.
    let mut first = options
        .connect()
        .await
        .context("cannot connect to Postgres")?;
    sqlx::migrate!()
        .run(&mut first)
        .await
        .context("cannot migrate the database")?;
    first.close().await?;

    let pool = PgPoolOptions::new()
        .max_connections(SPARE_CONNECTIONS + u32::try_from(workers)?)
        .acquire_timeout(Duration::from_secs(10))
        .connect_lazy_with(options);
    crate::jobs::migrate(&pool).await?;
    Ok(pool)
}

/// Checks that the database answers.
pub async fn ping(db: &PgPool) -> sqlx::Result<()> {
    db.acquire().await?.ping().await
}
