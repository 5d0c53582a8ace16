//! The programs compiled last, so that a custom run or a counterexample needs no second compile.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use pagella_core::Digest;
use pagella_sandbox::Scheduler;

use super::Program;
use crate::assignment::Build;
use crate::{Grader, GraderError};

const MOST_PROGRAMS: usize = 64;
const MOST_BYTES: usize = 8 << 20;

/// By the key of their build, the newest first.
#[derive(Clone, Default)]
pub(crate) struct RecentPrograms(Arc<Mutex<VecDeque<Built>>>);

type Built = (Digest, Arc<Program>);

impl Grader {
    /// A grader with the same recent programs, whose every run of a program or a compiler waits
    /// for `scheduler`.
    #[must_use]
    pub fn scheduled_by(&self, scheduler: Arc<dyn Scheduler>) -> Self {
        Self {
            sandbox: self.sandbox.scheduled_by(scheduler),
            tests_at_once: self.tests_at_once,
            recent: self.recent.clone(),
        }
    }

    /// Builds anew, as a grade must: how long it takes then says nothing of anyone else's work.
    pub(crate) fn build(&self, build: &Build) -> Result<Arc<Program>, GraderError> {
        let program = Arc::new(Program::build(self.sandbox(), build.recipe.clone())?);
        if program.native().is_some() {
            let mut recent = self.recent.0.lock().unwrap_or_else(PoisonError::into_inner);
            recent.retain(|(key, _)| *key != build.key);
            recent.push_front((build.key, program.clone()));
            recent.truncate(MOST_PROGRAMS);
            let mut bytes = 0;
            recent.retain(|(_, program)| {
                bytes += program.native().map_or(0, |native| native.program.size());
                bytes <= MOST_BYTES
            });
        }
        Ok(program)
    }

    /// The same, unless it was built a short while ago.
    pub(crate) fn recall_or_build(&self, build: &Build) -> Result<Arc<Program>, GraderError> {
        let recent = self.recent.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = recent.iter().find(|(key, _)| *key == build.key).cloned();
        drop(recent);
        found.map_or_else(|| self.build(build), |(_, program)| Ok(program))
    }
}
