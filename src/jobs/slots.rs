//! The slots in which a process runs programs, shared by the rules of the [`Schedule`].

use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use pagella_core::Files;
use pagella_grader::Grader;
use pagella_sandbox::{Interrupt, Scheduler};
use tokio::sync::Notify;

use super::schedule::{Opening, Owner, Schedule, Start};
use crate::app::App;
use crate::error::Result;

/// How often those who wait look again, since a holder can lose its slot to time alone.
pub(super) const TICK: Duration = Duration::from_millis(25);

/// Shared by gradings, previews, explanations and custom runs.
#[derive(Clone, Debug)]
pub struct Slots(Arc<Shared>);

#[derive(Debug)]
struct Shared {
    schedule: Mutex<Schedule>,
    freed: Notify,
}

/// One job's right to compete for the slots. Dropping it ends the job's work at its next run.
#[derive(Debug)]
pub struct Turn(Arc<Ticket>);

#[derive(Debug)]
struct Ticket {
    slots: Slots,
    id: u64,
}

impl Slots {
    /// This many, and as many spares.
    pub fn new(count: usize) -> Self {
        Self(Arc::new(Shared {
            schedule: Mutex::new(Schedule::new(count)),
            freed: Notify::new(),
        }))
    }

    /// Enters a job. It never waits: the job's runs do.
    pub fn join(&self, owner: Owner) -> Turn {
        let id = self.schedule().join(owner, Instant::now());
        let slots = self.clone();
        Turn(Arc::new(Ticket { slots, id }))
    }

    pub(super) fn opening(&self) -> Option<Opening> {
        self.schedule().opening(Instant::now())
    }

    /// Returns when a job has left.
    pub(super) async fn freed(&self) {
        self.0.freed.notified().await;
    }

    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        let schedule = self.0.schedule.lock();
        schedule.expect("nothing panics while holding the schedule")
    }
}

impl Turn {
    /// Runs blocking work with a grader whose every run waits for a slot.
    pub async fn with_grader<T: Send + 'static>(
        &self,
        app: &App,
        work: impl FnOnce(&Grader) -> T + Send + 'static,
    ) -> Result<T> {
        let grader = app.grader.scheduled_by(self.0.clone());
        Ok(tokio::task::spawn_blocking(move || work(&grader)).await?)
    }

    /// Counts a program toward the memory that waiting jobs may hold.
    pub fn carries(&self, program: &Files) {
        if let Some(job) = self.0.slots.schedule().job(self.0.id) {
            job.bytes = program.iter().map(|(_, content)| content.len()).sum();
        }
    }

    /// Gives the slot to the next job, when this one has nothing left to run.
    pub fn leave(&self) {
        let Ticket { slots, id } = &*self.0;
        slots.schedule().leave(*id, Instant::now());
        slots.0.freed.notify_one();
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        self.leave();
    }
}

impl Drop for Ticket {
    /// A run that panicked never said that it had ended, and would hold its slot for ever.
    fn drop(&mut self) {
        self.end();
    }
}

impl Scheduler for Ticket {
    fn begin(&self) -> Result<Option<Arc<Interrupt>>, pagella_sandbox::Error> {
        let unwanted = || pagella_sandbox::Error::Step("start a run: its job has ended".into());
        let mut schedule = self.slots.schedule();
        let wake = schedule.job(self.id).ok_or_else(unwanted)?.wake.clone();
        schedule.ask(self.id, Instant::now());
        loop {
            match schedule.start(self.id, Instant::now()) {
                Start::Now(interrupt) => return Ok(interrupt),
                Start::Never => return Err(unwanted()),
                Start::Later => {}
            }
            let woken = wake.wait_timeout(schedule, TICK);
            (schedule, _) = woken.expect("nothing panics while holding the schedule");
            schedule.settle_if_stale(Instant::now(), TICK);
        }
    }

    fn end(&self) {
        self.slots.schedule().end(self.id, Instant::now());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jobs::Urgency;

    #[test]
    fn a_run_that_never_reports_its_end_loses_its_slot_with_its_job() {
        let slots = Slots::new(1);
        let turn = slots.join(Owner {
            person: None,
            urgency: Urgency::Live,
        });
        assert!(turn.0.begin().is_ok());

        drop(turn);

        assert!(slots.opening().is_some_and(|it| !it.is_spare));
    }
}
