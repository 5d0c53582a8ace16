//! The threads that puzzles are worked out on.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Context;
use rustix::time::{ClockId, clock_gettime};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio_util::sync::CancellationToken;

use super::busy;
use crate::error::Result;

const MAX_WAITING: usize = 64;
const MAX_WAIT: Duration = Duration::from_secs(5);
/// Searches have limits of their own that are the same on every machine. These two are
/// for a slow host, and for one so busy with grading that a search hardly gets to run.
const MAX_CPU_TIME: Duration = Duration::from_secs(3);
const MAX_WALL_TIME: Duration = Duration::from_secs(30);
/// About a tenth of the share of a grading process on the same core.
const NICENESS: i32 = 10;

/// A few places to run in, and a short queue for them.
pub struct Lane {
    running: Arc<Semaphore>,
    waiting: Semaphore,
}

impl Lane {
    /// With this many places of each kind.
    pub fn new(running: usize, waiting: usize) -> Self {
        Self {
            running: Arc::new(Semaphore::new(running)),
            waiting: Semaphore::new(waiting),
        }
    }

    /// A place to run in, unless the queue is full or the wait too long.
    pub async fn enter(&self) -> Option<OwnedSemaphorePermit> {
        let _queued = self.waiting.try_acquire().ok()?;
        let turn = Arc::clone(&self.running).acquire_owned();
        tokio::time::timeout(MAX_WAIT, turn).await.ok()?.ok()
    }
}

/// Tells a job when to stop.
pub struct Watch {
    unwanted: CancellationToken,
    started: Instant,
}

impl Watch {
    /// Whether the caller has left, the server is stopping, or time is up.
    pub fn is_over(&self) -> bool {
        self.unwanted.is_cancelled()
            || self.started.elapsed() > MAX_WALL_TIME
            || self.has_used(MAX_CPU_TIME)
    }

    /// Whether the job has had this much CPU time. The wall clock is much cheaper to ask.
    pub fn has_used(&self, time: Duration) -> bool {
        self.started.elapsed() > time && self.cpu_time() > time
    }

    /// The job's CPU time, which is its thread's.
    pub fn cpu_time(&self) -> Duration {
        clock_gettime(ClockId::ThreadCPUTime)
            .try_into()
            .unwrap_or_default()
    }
}

/// Each job gets a thread of its own, because a thread cannot take back its priority,
/// and so an idle server has none.
pub struct Pool(Lane);

impl Pool {
    /// For this many jobs at once.
    pub fn new(threads: usize) -> Self {
        Self(Lane::new(threads, MAX_WAITING))
    }

    /// Runs `job` when a place is free. Dropping the future, as the server does when a
    /// caller disconnects, tells the job to stop; its place is held until it has.
    pub async fn run<T: Send + 'static>(
        &self,
        stopping: &CancellationToken,
        job: impl FnOnce(&Watch) -> T + Send + 'static,
    ) -> Result<T> {
        let full = || {
            busy(
                "The server is busy with other puzzles. Try again shortly.",
                Duration::from_secs(1),
            )
        };
        let place = self.0.enter().await.ok_or_else(full)?;
        let unwanted = stopping.child_token();
        let _when_the_caller_leaves = unwanted.clone().drop_guard();
        let (sender, receiver) = oneshot::channel();
        let thread = std::thread::Builder::new()
            .name("puzzle".into())
            .spawn(move || {
                // On Linux this affects the calling thread alone.
                rustix::process::nice(NICENESS).ok();
                let outcome = job(&Watch {
                    unwanted,
                    started: Instant::now(),
                });
                drop(place);
                sender.send(outcome).ok();
            });
        thread.context("cannot start a puzzle's thread")?;
        Ok(receiver.await.context("a puzzle's thread panicked")?)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once_and_frees_the_place_of_one_who_leaves() {
        let lane = Lane::new(1, 1);
        let _running = lane.enter().await.unwrap();
        let mut waiting = Box::pin(lane.enter());
        assert!((&mut waiting).now_or_never().is_none());
        assert!(matches!(lane.enter().now_or_never(), Some(None)));
        drop(waiting);
        assert!(lane.enter().now_or_never().is_none());
    }

    #[tokio::test]
    async fn a_job_that_panics_gives_its_place_back() {
        let (pool, stopping) = (Pool::new(1), CancellationToken::new());
        assert!(pool.run(&stopping, |_| panic!("on purpose")).await.is_err());
        assert_eq!(pool.run(&stopping, |_| 7).await.unwrap(), 7);
    }
}
