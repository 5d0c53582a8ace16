use std::io;

use pagella_core::spec::SpecError;

use crate::languages::ToolchainError;
use crate::upload::UploadError;

/// A failure of ours. It is never a verdict, and its text is for staff: it may name a secret test.
#[derive(Debug, thiserror::Error)]
pub enum GraderError {
    /// The sandbox could not run a program.
    #[error(transparent)]
    Sandbox(#[from] pagella_sandbox::Error),
    /// A temporary file could not be written or read.
    #[error("could not use a temporary file: {0}")]
    Io(#[from] io::Error),
    /// A compiler or interpreter is missing or broken.
    #[error(transparent)]
    Toolchain(#[from] ToolchainError),
    /// The MIPS simulator failed, whatever the program did.
    #[error("the MIPS simulator failed: {0}")]
    Simulator(String),
    /// One of the instructor's programs does not compile.
    #[error("{path} does not compile:\n{messages}")]
    Tool {
        /// Its file or folder.
        path: String,
        /// What the compiler said.
        messages: String,
    },
    /// The assignment's checker or referee gave no judgement.
    #[error("the assignment's checker failed on test {test}: {problem}")]
    Checker {
        /// The test's name.
        test: String,
        /// What the checker did instead.
        problem: String,
    },
}

impl GraderError {
    /// Whether the same work may succeed once the host is quieter.
    pub fn is_busy_host(&self) -> bool {
        use pagella_sandbox::Error::Busy;
        matches!(
            self,
            Self::Sandbox(Busy) | Self::Toolchain(ToolchainError::Sandbox(Busy))
        )
    }
}

/// Why an assignment did not load. Only `Grader` is our failure; the rest are for its author.
#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    /// A mistake in `assignment.toml`.
    #[error(transparent)]
    Spec(#[from] SpecError),
    /// A mistake in another file, or a missing one.
    #[error("{0}")]
    Mistake(String),
    /// The folder could not be read.
    #[error(transparent)]
    Folder(#[from] UploadError),
    /// Our failure.
    #[error(transparent)]
    Grader(#[from] GraderError),
}

impl LoadError {
    /// Whether the author must change the assignment, so that trying again is of no use.
    pub fn is_mistake(&self) -> bool {
        !matches!(self, Self::Grader(_))
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        Self::Grader(error.into())
    }
}

/// Why a run on the caller's own input gave no result.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The input is malformed or too large.
    #[error("{0}")]
    Input(String),
    /// The assignment has no such runs, or they are turned off.
    #[error("{0}")]
    Unavailable(String),
    /// Our failure.
    #[error(transparent)]
    Grader(#[from] GraderError),
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Grader(error.into())
    }
}
