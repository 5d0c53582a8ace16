//! The life of a `serve` or `worker` process: start, run, stop.

use std::time::Duration;

use anyhow::Context;
use axum::serve::ListenerExt;
use pagella_grader::Grader;
use sqlx::postgres::PgConnectOptions;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::app::{App, Settings};
use crate::{api, db, jobs, refresh, submissions};

/// How long requests under way may take to finish when the process stops.
const GRACE: Duration = Duration::from_secs(5);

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
pub async fn serve(app: App, listener: TcpListener) -> anyhow::Result<()> {
    let stopping = app.stopping.clone();
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let routes =
        api::router(app.clone()).into_make_service_with_connect_info::<std::net::SocketAddr>();
    let requests =
        axum::serve(listener, routes).with_graceful_shutdown(stopping.clone().cancelled_owned());
    let out_of_patience = async {
        stopping.cancelled().await;
        tokio::time::sleep(GRACE).await;
    };
    let requests = async {
        tokio::select! {
            served = requests => served,
            () = out_of_patience => Ok(()),
        }
    };
    let (served, ..) = tokio::join!(
        requests,
        jobs::work(app.clone()),
        stopping.run_until_cancelled(submissions::listen(app.clone())),
        stopping.run_until_cancelled(refresh::keep_schedules(app.clone())),
    );
    Ok(served?)
}
