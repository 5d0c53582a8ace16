//! What bounds a run, and what comes of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Fault;

/// What a run may use. The default is no limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// Basic instructions executed, including those that MARS's count leaves out.
    pub max_steps: u64,
    /// Bytes printed, on both streams together.
    pub max_output: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            max_steps: u64::MAX,
            max_output: usize::MAX,
        }
    }
}

/// Why a run stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// The program asked to exit, or ran past its last instruction.
    Exit {
        /// The argument of syscall 17, and otherwise 0.
        code: i32,
    },
    /// It was still running after [`Limits::max_steps`].
    StepLimit,
    /// It printed more than [`Limits::max_output`], or the console refused its output.
    OutputLimit,
    /// It made an error that no handler took.
    Fault(Fault),
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exit { code } => write!(f, "exited with code {code}"),
            Self::StepLimit => f.write_str("still running at the step limit"),
            Self::OutputLimit => f.write_str("printed more than the output limit"),
            Self::Fault(fault) => fault.fmt(f),
        }
    }
}

/// The result of a run whose output went to a [`Console`](crate::Console).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    /// The count that MARS's `ic` option prints.
    pub instructions: u64,
    /// Why it stopped.
    pub ending: Ending,
}

/// The result of a run on a fixed input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// What it printed, cut at the output limit.
    pub output: Vec<u8>,
    /// What it wrote to file descriptor 2.
    pub error_output: Vec<u8>,
    /// The count that MARS's `ic` option prints.
    pub instructions: u64,
    /// Why it stopped.
    pub ending: Ending,
}
