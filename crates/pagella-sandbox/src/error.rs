//! The sandbox's own failures.

use std::io;

use crate::Level;

/// A failure of the sandbox. It says nothing about the program, and is never a verdict.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A setting names no level.
    #[error("`{0}` is not a sandbox level; use seccomp, landlock, namespaces or cgroup")]
    UnknownLevel(String),
    /// The host cannot give the minimum level.
    #[error(
        "this host cannot give the sandbox level `{minimum}`: {reason}. \
         Run `pagella doctor` to see how to get it, or lower PAGELLA_SANDBOX_MINIMUM"
    )]
    BelowMinimum {
        /// The level that the settings demand.
        minimum: Level,
        /// Why the host cannot give it.
        reason: String,
    },
    /// The host's load can be why a program passed its CPU limit, however often it was run.
    #[error(
        "the sandbox could not time a program near its limit: the host is too busy; try again later"
    )]
    Busy,
    /// One step of a run failed.
    #[error("the sandbox could not {0}")]
    Step(String),
}

/// Names the step that a system error belongs to.
pub(crate) trait Step<T> {
    /// `what` continues "the sandbox could not".
    fn step(self, what: &str) -> Result<T, Error>;
}

impl<T, E: Into<io::Error>> Step<T> for Result<T, E> {
    fn step(self, what: &str) -> Result<T, Error> {
        self.map_err(|error| Error::Step(format!("{what}: {}", error.into())))
    }
}

impl Error {
    /// The text from which [`Error::Step`] is made again in another process.
    pub(crate) fn into_step(self) -> String {
        match self {
            Self::Step(step) => step,
            other => other.to_string(),
        }
    }
}
