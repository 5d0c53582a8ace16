//! Takes jobs from the queue as the slots have room for them, and sees each to its end.
//!
//! The queue's own worker runs a fixed number of jobs, so it cannot take a classmate's upload
//! while that many programs hang.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use tokio::sync::{Notify, watch};
use tokio::task::{Id, JoinSet};
use tokio::time::sleep;

use super::offer::Offer;
use super::schedule::Opening;
use super::slots::{TICK, Turn};
use super::taken::{self, Taken};
use super::tasks;
use super::workers::{GRACE, HEARTBEAT};
use crate::app::App;
use crate::error::{Error, Result};

/// Finds the jobs whose time has come, which nobody announces.
const POLL: Duration = Duration::from_millis(500);

struct Runner<'a> {
    app: &'a App,
    /// Its name in the queue.
    name: &'a str,
    tasks: JoinSet<Result<()>>,
    /// The job of each task.
    jobs: HashMap<Id, i64>,
    /// After a query failed, the queue may count as ours a job that we are not running.
    is_unsure: bool,
}

/// Runs jobs until the process stops. `announced` tells of new ones.
pub(super) async fn run(app: &App, announced: &Notify, offers: watch::Receiver<Offer>) {
    let name = &format!("pagella_{}", uuid::Uuid::new_v4().simple());
    let mut runner = Runner {
        app,
        name,
        tasks: JoinSet::new(),
        jobs: HashMap::new(),
        is_unsure: false,
    };
    let work = async {
        runner.take_jobs(announced, offers).await;
        while runner.tasks.join_next().await.is_some() {}
    };
    tokio::select! {
        () = work => {}
        () = keep_beating(app, name) => {}
    }
    // Postgres may be away, and then the silence frees the jobs.
    let _ = tokio::time::timeout(HEARTBEAT, taken::retire(&app.crew.db, name)).await;
}

async fn keep_beating(app: &App, name: &str) {
    loop {
        let is_heard = taken::heartbeat(&app.crew.db, name).await.is_ok();
        app.crew.is_working.store(is_heard, Ordering::Relaxed);
        sleep(HEARTBEAT).await;
    }
}

impl Runner<'_> {
    async fn take_jobs(&mut self, announced: &Notify, offers: watch::Receiver<Offer>) {
        let (slots, stopping) = (&self.app.crew.slots, &self.app.stopping);
        // The last look that found nothing, so that it is not repeated at every tick.
        let mut in_vain: Option<(Opening, Instant)> = None;
        while !stopping.is_cancelled() {
            self.reap();
            let is_new = |opening: &Opening| match &in_vain {
                Some((tried, at)) => tried != opening || at.elapsed() >= POLL,
                None => true,
            };
            let opening = slots.opening();
            let is_idle = opening.as_ref().is_some_and(|it| !it.is_spare) && self.jobs.is_empty();
            if let Some(opening) = opening.filter(is_new) {
                let declined: Vec<_> = (offers.borrow().declined()).map(|it| it.name()).collect();
                let is_found = self
                    .take(&opening, &declined)
                    .await
                    .unwrap_or_else(|error| {
                        tracing::warn!("cannot take a job: {error:#}");
                        self.is_unsure = true;
                        false
                    });
                in_vain = (!is_found).then(|| (opening, Instant::now()));
                continue;
            }
            let pause = sleep(if is_idle { POLL } else { TICK });
            tokio::pin!(pause);
            loop {
                tokio::select! {
                    () = &mut pause => {}
                    () = slots.freed() => {}
                    () = stopping.cancelled() => {}
                    () = announced.notified() => {
                        in_vain = None;
                        // An idle worker elsewhere should get it before a spare slot here does.
                        if slots.opening().is_none_or(|it| it.is_spare) && !is_idle {
                            continue;
                        }
                    }
                }
                break;
            }
        }
    }

    /// Whether there was a job to take.
    async fn take(&mut self, opening: &Opening, declined: &[&str]) -> Result<bool> {
        let db = &self.app.crew.db;
        if self.is_unsure {
            let running: Vec<_> = self.jobs.values().copied().collect();
            taken::release_others(db, self.name, &running).await?;
            self.is_unsure = false;
        }
        let Some(job) = Taken::next(db, self.name, opening, declined).await? else {
            return Ok(false);
        };
        let (id, turn) = (job.id, self.app.crew.slots.join(job.owner()));
        let task = self.tasks.spawn(see_through(self.app.clone(), job, turn));
        self.jobs.insert(task.id(), id);
        Ok(true)
    }

    fn reap(&mut self) {
        while let Some(ended) = self.tasks.try_join_next_with_id() {
            let (task, is_recorded) = match ended {
                Ok((task, outcome)) => (task, outcome.is_ok()),
                Err(error) => (error.id(), false),
            };
            self.jobs.remove(&task);
            self.is_unsure |= !is_recorded;
        }
    }
}

/// Runs a job, and tells the queue how it ended. An error means that the queue was not told.
async fn see_through(app: App, job: Taken, turn: Turn) -> Result<()> {
    let cut_short = async {
        app.stopping.cancelled().await;
        sleep(GRACE).await;
    };
    let work = AssertUnwindSafe(tasks::run(&app, &job, &turn)).catch_unwind();
    let outcome = tokio::select! {
        outcome = work => Some(outcome),
        () = cut_short => None,
    };
    drop(turn);
    let db = &app.crew.db;
    match outcome {
        Some(Ok(Ok(()))) => job.complete(db).await,
        Some(Ok(Err(Error::Busy {
            retry_after_seconds,
            ..
        }))) => job.postpone(db, retry_after_seconds).await,
        Some(Ok(Err(error))) => job.fail(db, &format!("{error:#}")).await,
        Some(Err(_)) => job.fail(db, "it panicked").await,
        None => {
            tasks::interrupted(&app, &job).await;
            job.postpone(db, 0).await
        }
    }
}
