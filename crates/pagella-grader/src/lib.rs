//! Turns an assignment and a submission into a report. It blocks, and knows no HTTP or SQL.
//!
//! [`Grader::load`] makes an [`Assignment`] from its files, [`Grader::run`] finds the results
//! that are not yet known, and [`Assignment::report`] derives the grade from them.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod assignment;
mod blob;
pub mod builtin;
mod error;
mod feedback;
mod grading;
pub mod markdown;
mod mips;
mod programs;
mod retries;
mod selection;
pub mod upload;

pub use assignment::{
    Assignment, Expectation, Novelty, Package, PackageWriter, Progress, Promises, PublicTest,
    Refusal, Solution, Statement, Step, note_dropped,
};
pub use blob::{Blob, Spool};
pub use error::{GraderError, LoadError, RunError};
pub use grading::{CustomRun, MAX_CUSTOM_INPUT_BYTES};
pub use pagella_core::Language;
use pagella_sandbox::Sandbox;

/// Runs programs in the sandbox. One serves any number of threads.
pub struct Grader {
    sandbox: Sandbox,
    tests_at_once: usize,
    recent: programs::RecentPrograms,
}

impl Grader {
    /// Probes the sandbox, and fails when this host is below the configured minimum.
    pub fn new() -> Result<Self, GraderError> {
        Ok(Self::with_sandbox(Sandbox::from_env()?))
    }

    /// A grader that uses a sandbox with settings of the caller's choice.
    pub fn with_sandbox(sandbox: Sandbox) -> Self {
        Self {
            sandbox,
            tests_at_once: 1,
            recent: Default::default(),
        }
    }

    /// Runs this many of a submission's tests side by side, for a caller that grades only one.
    #[must_use]
    pub fn with_tests_at_once(self, tests_at_once: usize) -> Self {
        Self {
            tests_at_once,
            ..self
        }
    }

    /// The sandbox in use.
    pub fn sandbox(&self) -> &Sandbox {
        &self.sandbox
    }
}

pub mod languages;

/// Call first in `main`: when this process is a sandbox helper, does that work and exits.
/// `others` are the binary's own functions that run in the sandbox.
pub fn run_helper_if_asked(others: &[pagella_sandbox::Builtin]) {
    pagella_sandbox::run_helper_if_asked(&[&[mips::SIMULATOR], others].concat());
}
