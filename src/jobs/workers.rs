use std::time::Duration;

use graphile_worker::{JobComplete, WorkerOptions};

use super::{queue, tasks};
use crate::app::App;

/// How long running jobs may take to finish when the process stops. The rest are queued again.
const GRACE: Duration = Duration::from_secs(5);
/// A worker that is silent for this long is dead, and its jobs go to another.
const SILENCE: Duration = Duration::from_secs(6);

/// Runs jobs until the process stops, outliving any outage of the database.
pub async fn work(app: App) {
    while app.settings.workers > 0 && !app.stopping.is_cancelled() {
        if let Err(error) = work_until_error(&app).await {
            tracing::warn!("the workers stopped, and will start again: {error:#}");
            let pause = tokio::time::sleep(Duration::from_secs(1));
            app.stopping.run_until_cancelled(pause).await;
        }
    }
}

async fn work_until_error(app: &App) -> anyhow::Result<()> {
    let db = app.db.clone();
    let options = WorkerOptions::default()
        .pg_pool(app.db.clone())
        .schema(queue::SCHEMA)
        .add_extension(app.clone())
        .concurrency(app.settings.workers)
        .poll_interval(Duration::from_millis(500))
        .heartbeat_interval(Duration::from_secs(1))
        .sweep_interval(Duration::from_secs(2))
        .sweep_threshold(SILENCE)
        .recovery_delay(Duration::ZERO)
        .listen_os_shutdown_signals(false)
        .shutdown_signal(app.stopping.clone().cancelled_owned())
        .shutdown_grace_period(GRACE)
        .shutdown_interrupted_job_retry_delay(Duration::ZERO)
        // A slot takes one job for each wake-up, so a backlog would drain at the pace of the
        // poll. Prefetching would cure that too, but lets regrades go before a live submission.
        .on(JobComplete, move |_| wake(db.clone()));
    Ok(tasks::define_all(options).init().await?.run().await?)
}

async fn wake(db: sqlx::PgPool) {
    // If this fails, the next poll finds the work.
    let _ = sqlx::query!("select from pg_notify('jobs:insert', '')")
        .execute(&db)
        .await;
}
