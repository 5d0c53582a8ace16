use std::future::{Ready, ready};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use graphile_worker::{Database, JobComplete, JobFail, JobInterrupted, WorkerOptions};
use sqlx::PgPool;
use tokio::sync::{Notify, RwLock, watch};
use tokio::time::sleep;
use uuid::Uuid;

use super::driver::Driver;
use super::offer::Offer;
use super::{queue, register, tasks};
use crate::app::App;
use crate::db;

/// How long running jobs may take to finish when the process stops. The rest are queued again.
const GRACE: Duration = Duration::from_secs(5);
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A worker that is silent for this long is dead, and its jobs go to another.
pub(super) const SILENCE: Duration = Duration::from_secs(6);

/// What the jobs of one process share.
pub struct Crew {
    /// See [`db::for_jobs`].
    pub db: PgPool,
    /// Every job that runs a program holds this, and one that must run alone holds all of it.
    pub floor: RwLock<()>,
    is_working: AtomicBool,
}

impl Crew {
    /// For this many jobs at once.
    pub fn new(db: &PgPool, workers: usize) -> Self {
        Self {
            db: db::for_jobs(db, workers),
            floor: RwLock::default(),
            is_working: AtomicBool::default(),
        }
    }

    /// Whether it is taking jobs.
    pub fn is_working(&self) -> bool {
        self.is_working.load(Ordering::Relaxed)
    }
}

/// Runs jobs until the process stops, outliving any outage of the database.
pub async fn work(app: App) {
    if app.settings.workers == 0 {
        return;
    }
    let wake = Arc::new(Notify::new());
    let offers = watch::Sender::new(Offer::probe(&app));
    let shifts = async {
        while !app.stopping.is_cancelled() {
            let outcome = work_a_shift(&app, &wake, offers.subscribe()).await;
            app.crew.is_working.store(false, Ordering::Relaxed);
            if let Err(error) = outcome {
                tracing::warn!("the workers stopped, and will start again: {error:#}");
                app.stopping.run_until_cancelled(sleep(HEARTBEAT)).await;
            }
        }
    };
    tokio::select! {
        () = shifts => {}
        () = db::listen(&app.crew.db, queue::CHANNEL, |_| wake.notify_one()) => {}
        () = keep_offering(&app, &offers) => {}
    }
}

/// Notices a compiler that comes or goes and a disk that fills, and tells the register.
async fn keep_offering(app: &App, offers: &watch::Sender<Offer>) {
    let id = Uuid::new_v4();
    loop {
        let prober = app.clone();
        if let Ok(offer) = tokio::task::spawn_blocking(move || Offer::probe(&prober)).await {
            if let Err(error) = register::sign(app, id, &offer).await {
                tracing::debug!(%error, "cannot sign the register");
            }
            if offer.toolchains != offers.borrow().toolchains {
                // Results are keyed by the toolchains that an assignment was loaded with.
                app.loaded.forget();
            }
            if offer != *offers.borrow() {
                offers.send_replace(offer);
            }
        }
        sleep(HEARTBEAT).await;
    }
}

/// Works until the process stops, the offer changes or the database fails. Each shift has a new
/// name in the queue, so a job that it took without learning so is soon given to another.
async fn work_a_shift(
    app: &App,
    wake: &Arc<Notify>,
    mut offers: watch::Receiver<Offer>,
) -> anyhow::Result<()> {
    let offer = offers.borrow_and_update().clone();
    let stopping = app.stopping.clone();
    let end = async move { _ = stopping.run_until_cancelled(offers.changed()).await };
    let driver = Driver {
        db: app.crew.db.clone().into(),
        wake: wake.clone(),
    };
    let interrupted = app.clone();
    let options = WorkerOptions::default()
        .database(Database::new(driver))
        .schema(queue::SCHEMA)
        .add_extension(app.clone())
        .concurrency(app.settings.workers)
        .poll_interval(Duration::from_millis(500))
        .heartbeat_interval(HEARTBEAT)
        .sweep_interval(Duration::from_secs(2))
        .sweep_threshold(SILENCE)
        .recovery_delay(Duration::ZERO)
        .listen_os_shutdown_signals(false)
        .shutdown_signal(end)
        .shutdown_grace_period(GRACE)
        .shutdown_interrupted_job_retry_delay(Duration::ZERO)
        // A slot takes one job for each wake-up. Prefetching would keep it busy too, but lets
        // regrades go before a live submission.
        .on(JobComplete, waking(wake.clone()))
        .on(JobFail, waking(wake.clone()))
        .on(JobInterrupted, move |event| {
            tasks::interrupted(interrupted.clone(), event)
        });
    let options = offer.declined().fold(options, |options, language| {
        options.add_forbidden_flag(language.name())
    });
    let worker = tasks::define_all(options).init().await?;
    let (slots, languages) = (app.settings.workers, offer.languages().join(" "));
    tracing::info!(slots, languages, "waiting for jobs");
    if let Some(trouble) = offer.trouble() {
        tracing::warn!("{trouble}");
    }
    app.crew.is_working.store(true, Ordering::Relaxed);
    Ok(worker.run().await?)
}

fn waking<Event>(wake: Arc<Notify>) -> impl Fn(Event) -> Ready<()> + Clone {
    move |_| {
        wake.notify_one();
        ready(())
    }
}
