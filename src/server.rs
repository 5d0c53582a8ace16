//! The life of a `serve` or `worker` process: start, run, stop.

use anyhow::Context;
use pagella_grader::Grader;
use sqlx::postgres::PgConnectOptions;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::app::{App, Settings};
use crate::{api, assignments, connections, db, jobs, refresh, similarity, submissions};

/// A token that SIGTERM or SIGINT cancels.
pub fn stop_on_signal() -> anyhow::Result<CancellationToken> {
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let stopping = CancellationToken::new();
    let cancel = stopping.clone();
    tokio::spawn(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
        tracing::info!("stopping");
        cancel.cancel();
    });
    Ok(stopping)
}

/// Probes the sandbox, connects and migrates.
pub async fn start(
    database: PgConnectOptions,
    settings: Settings,
    stopping: CancellationToken,
) -> anyhow::Result<App> {
    let grader = Grader::new().context("cannot grade on this host. Run `pagella doctor`")?;
    let db = db::open(database, settings.workers).await?;
    Ok(App::new(db, grader, settings, stopping))
}

/// Answers requests, runs jobs and keeps the schedules, until the process is asked to stop.
pub async fn serve(app: App, listener: TcpListener) {
    let stopping = &app.stopping;
    tokio::join!(
        connections::answer(&app, listener, api::router(app.clone())),
        jobs::work(app.clone()),
        stopping.run_until_cancelled(submissions::listen(app.clone())),
        stopping.run_until_cancelled(submissions::keep_watch(app.clone())),
        stopping.run_until_cancelled(assignments::keep_publishing(app.clone())),
        stopping.run_until_cancelled(refresh::keep_schedules(app.clone())),
        stopping.run_until_cancelled(similarity::keep_comparing(app.clone())),
    );
}

/// Runs jobs until the process is asked to stop, and tells of its health if it has a listener.
pub async fn work(app: App, listener: Option<TcpListener>) {
    let health = async {
        if let Some(listener) = listener {
            connections::answer(&app, listener, api::health_router(app.clone())).await;
        }
    };
    let comparisons = (app.stopping).run_until_cancelled(similarity::keep_comparing(app.clone()));
    tokio::join!(health, jobs::work(app.clone()), comparisons);
}
