//! Lets the caller decide when each run starts, and take a run back to repeat it later.

use std::fmt::Debug;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::error::Step;
use crate::{Command, Error, Input, Outcome, Output, Sandbox};

/// Decides when the runs of one piece of work start. A program and its referee are one run.
pub trait Scheduler: Debug + Send + Sync {
    /// Blocks until a run may start. If it returns an [`Interrupt`] and raises it later, the run
    /// is killed, nothing of it is kept, and it begins again.
    fn begin(&self) -> Result<Option<Arc<Interrupt>>, Error>;

    /// Follows each `begin` that succeeded, once the run's processes are gone.
    fn end(&self);
}

/// Kills one run from another thread.
#[derive(Debug, Default)]
pub struct Interrupt(Mutex<Targets>);

#[derive(Debug, Default)]
struct Targets {
    is_raised: bool,
    helpers: Vec<UnixStream>,
}

impl Interrupt {
    /// Kills the run, even one that is yet to start. It does not wait for the end.
    pub fn raise(&self) {
        let mut targets = self.lock();
        targets.is_raised = true;
        for helper in targets.helpers.drain(..) {
            // Fails only when the helper is gone already.
            let _ = helper.shutdown(Shutdown::Write);
        }
    }

    /// Whether [`Interrupt::raise`] was called.
    pub fn is_raised(&self) -> bool {
        self.lock().is_raised
    }

    pub(crate) fn watch(&self, helper: &UnixStream) -> Result<(), Error> {
        let helper = helper.try_clone().step("copy a socket")?;
        self.lock().helpers.push(helper);
        if self.is_raised() {
            self.raise();
        }
        Ok(())
    }

    fn lock(&self) -> MutexGuard<'_, Targets> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Sandbox {
    /// The same sandbox, whose runs wait for `scheduler`.
    #[must_use]
    pub fn scheduled_by(&self, scheduler: Arc<dyn Scheduler>) -> Self {
        let mut sandbox = self.clone();
        sandbox.scheduler = Some(scheduler);
        sandbox
    }

    /// Calls `run` in its turn, with a sandbox that does not wait, until it is not interrupted.
    pub(crate) fn in_turn<T>(
        &self,
        mut run: impl FnMut(&Self) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let Some(scheduler) = &self.scheduler else {
            return run(self);
        };
        let mut at_once = self.clone();
        at_once.scheduler = None;
        loop {
            at_once.interrupt = scheduler.begin()?;
            let outcome = run(&at_once);
            scheduler.end();
            if !at_once.interrupt.as_ref().is_some_and(|it| it.is_raised()) {
                return outcome;
            }
        }
    }

    pub(crate) fn run_in_turn(
        &self,
        command: &Command,
        input: Input,
        output: Output,
    ) -> Result<Outcome, Error> {
        let (source, mut sink) = match (input, output) {
            (Input::Empty, Output::Capture) => (None, None),
            (Input::Empty, Output::To(sink)) => (None, Some(sink)),
            (Input::From(source), Output::Capture) => (Some(source), None),
            (Input::From(source), Output::To(sink)) => (Some(source), Some(sink)),
            // What went through a pipe cannot be repeated, and whoever holds its other end waits.
            (input, output) => return Ok(self.run_timed(command, input, output, None)?.outcome),
        };
        let mut outcome = self.in_turn(|sandbox| {
            let input = source.map_or(Input::Empty, Input::From);
            // The sink must not see the output of a run that may yet be interrupted.
            let output = match &mut sink {
                Some(sink) if sandbox.interrupt.is_none() => Output::To(&mut **sink),
                _ => Output::Capture,
            };
            Ok(sandbox.run_timed(command, input, output, None)?.outcome)
        })?;
        if let Some(sink) = sink {
            let held_back = std::mem::take(&mut outcome.stdout);
            sink.write_all(&held_back)
                .step("store the program's output")?;
        }
        Ok(outcome)
    }
}
