//! The background work of one process: jobs in the slots, and mail beside them.

use std::future::{Ready, ready};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use graphile_worker::{Database, JobComplete, JobFail, WorkerOptions};
use sqlx::PgPool;
use tokio::sync::{Mutex, Notify, watch};
use tokio::time::sleep;
use uuid::Uuid;

use super::driver::Driver;
use super::offer::Offer;
use super::slots::Slots;
use super::{queue, register, runner, tasks};
use crate::app::App;
use crate::db;

/// How long running jobs may take to finish when the process stops. The rest are queued again.
pub(super) const GRACE: Duration = Duration::from_secs(5);
pub(super) const HEARTBEAT: Duration = Duration::from_secs(1);
/// A worker that is silent for this long is dead, and its jobs go to another.
pub(super) const SILENCE: Duration = Duration::from_secs(6);
const MAILS_AT_ONCE: usize = 2;

/// What the jobs of one process share.
pub struct Crew {
    /// See [`db::for_jobs`].
    pub db: PgPool,
    /// Where programs run.
    pub slots: Slots,
    /// Held through the last try of a grading whose worker died, so that no two such run at once.
    pub suspect: Mutex<()>,
    pub(super) is_working: AtomicBool,
}

impl Crew {
    /// With this many slots. A server that takes no jobs still has one, for custom runs.
    pub fn new(db: &PgPool, workers: usize) -> Self {
        Self {
            db: db::for_jobs(db, workers),
            slots: Slots::new(workers.max(1)),
            suspect: Mutex::default(),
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
    let (new_job, new_mail) = (Notify::new(), Arc::new(Notify::new()));
    let offers = watch::Sender::new(Offer::probe(&app));
    log(&app, &offers.borrow());
    let heard = |task: Option<&str>| {
        if task != Some(tasks::MAIL) {
            new_job.notify_one();
        }
        if task.is_none_or(|task| task == tasks::MAIL) {
            new_mail.notify_one();
        }
    };
    let mail = async {
        while !app.stopping.is_cancelled() {
            if let Err(error) = mail_and_sweep(&app, &new_mail).await {
                tracing::warn!("the worker for mail stopped, and will start again: {error:#}");
                app.stopping.run_until_cancelled(sleep(HEARTBEAT)).await;
            }
        }
    };
    let both = async { tokio::join!(runner::run(&app, &new_job, offers.subscribe()), mail) };
    tokio::select! {
        _ = both => {}
        () = db::listen(&app.crew.db, queue::CHANNEL, heard) => {}
        () = keep_offering(&app, &offers) => {}
    }
}

/// Notices a compiler that comes or goes and a disk that fills, and tells the register.
async fn keep_offering(app: &App, offers: &watch::Sender<Offer>) {
    let id = Uuid::new_v4();
    loop {
        let prober = app.clone();
        if let Ok(offer) = tokio::task::spawn_blocking(move || Offer::probe(&prober)).await {
            if offer.toolchains != offers.borrow().toolchains {
                // Results are keyed by the toolchains that an assignment was loaded with.
                app.loaded.forget();
            }
            if offer != *offers.borrow() {
                log(app, &offer);
                offers.send_replace(offer.clone());
            }
            if let Err(error) = register::sign(app, id, &offer).await {
                tracing::debug!(%error, "cannot sign the register");
            }
        }
        sleep(HEARTBEAT).await;
    }
}

fn log(app: &App, offer: &Offer) {
    let (slots, languages) = (app.settings.workers, offer.languages().join(" "));
    tracing::info!(slots, languages, "waiting for jobs");
    if let Some(trouble) = offer.trouble() {
        tracing::warn!("{trouble}");
    }
}

/// The queue's own worker, until the process stops or the database fails. It sends mail, which
/// takes no slot since a mail server may hang, and frees the jobs of any worker that fell silent.
async fn mail_and_sweep(app: &App, wake: &Arc<Notify>) -> anyhow::Result<()> {
    let driver = Driver {
        db: app.crew.db.clone().into(),
        wake: wake.clone(),
    };
    let worker = WorkerOptions::default()
        .database(Database::new(driver))
        .schema(queue::SCHEMA)
        .add_extension(app.clone())
        .concurrency(MAILS_AT_ONCE)
        .poll_interval(Duration::from_secs(1))
        .heartbeat_interval(HEARTBEAT)
        .sweep_interval(Duration::from_secs(2))
        .sweep_threshold(SILENCE)
        .recovery_delay(Duration::ZERO)
        .listen_os_shutdown_signals(false)
        .shutdown_signal(app.stopping.clone().cancelled_owned())
        .shutdown_grace_period(GRACE)
        .shutdown_interrupted_job_retry_delay(Duration::ZERO)
        // It takes one job for each wake-up.
        .on(JobComplete, waking(wake.clone()))
        .on(JobFail, waking(wake.clone()))
        .define_job::<tasks::Mail>()
        .init()
        .await?;
    Ok(worker.run().await?)
}

fn waking<Event>(wake: Arc<Notify>) -> impl Fn(Event) -> Ready<()> + Clone {
    move |_| {
        wake.notify_one();
        ready(())
    }
}
