use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Forbidden;
use crate::compare::Difference;

/// Why a test got its verdict. It is data so that pages can translate it; `Display` is English.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Reason {
    /// The first place where the output is wrong.
    Difference(Difference),
    /// The output is right but for blank lines; this is the first.
    BlankLines(Difference),
    /// What the checker or referee wrote for the student.
    Checker {
        /// Its words.
        message: String,
    },
    /// The program exited with a code other than 0.
    Exit {
        /// The exit code.
        code: i32,
    },
    /// A signal killed the program.
    Signal {
        /// The signal's number on Linux.
        number: i32,
    },
    /// The program died after the sandbox had refused it something.
    Forbidden {
        /// The last thing that it was refused.
        attempt: Forbidden,
        /// How it died: an `exit` or a `signal`.
        #[schema(no_recursion)]
        ending: Box<Reason>,
    },
    /// Only staff see what the program did, since it could have printed the test's harness.
    ClosedHarness,
    /// The MIPS simulator stopped the program.
    Fault {
        /// The cause and the source line.
        message: String,
    },
    /// The program used all its CPU time.
    CpuLimit {
        /// The limit.
        milliseconds: u64,
    },
    /// The program waited, using little CPU, until the clock ran out.
    WallLimit {
        /// The limit.
        milliseconds: u64,
    },
    /// The program executed all the instructions that it may.
    StepLimit {
        /// The limit.
        steps: u64,
    },
    /// The program asked for too much memory.
    MemoryLimit {
        /// The limit.
        mib: u64,
    },
    /// The program printed too much.
    OutputLimit {
        /// The limit.
        kib: u64,
    },
    /// The program wrote too much to files.
    DiskLimit,
    /// The program started too many threads.
    TaskLimit,
    /// In a match, the program's answer was not a legal move.
    IllegalMove {
        /// Counted from 1.
        game: u32,
        /// How its line begins.
        answer: String,
        /// Why the referee refused it.
        message: String,
    },
    /// In a match, the program waited when it was asked to move.
    NoAnswer {
        /// Counted from 1.
        game: u32,
    },
    /// The program ended before its match did.
    LeftMatch {
        /// Counted from 1.
        game: u32,
    },
    /// The test was not run, because a group that must pass first did not.
    Gate {
        /// That group.
        group: String,
    },
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Difference(difference) => difference.fmt(f),
            Self::BlankLines(difference) => {
                write!(f, "the output differs only in blank lines: {difference}")
            }
            Self::Checker { message } | Self::Fault { message } => f.write_str(message),
            Self::Exit { code } => write!(f, "the program exited with code {code} instead of 0"),
            Self::Signal { number } => {
                write!(f, "signal {number} killed the program{}", cause_of(*number))
            }
            Self::Forbidden { attempt, ending } => {
                write!(
                    f,
                    "{ending}; before that, the sandbox refused to let it {attempt}"
                )
            }
            Self::ClosedHarness => f.write_str(
                "this test runs your code together with code of the course staff, so what the \
                 program printed is shown only to them",
            ),
            Self::CpuLimit { milliseconds } => {
                write!(f, "the program used more than {milliseconds} ms of CPU")
            }
            Self::WallLimit { milliseconds } => write!(
                f,
                "the program was still waiting after {milliseconds} ms; look for a sleep, \
                 or for output that was never flushed"
            ),
            Self::StepLimit { steps } => {
                write!(
                    f,
                    "the program was still running after {steps} instructions"
                )
            }
            Self::MemoryLimit { mib } => {
                write!(f, "the program needed more than {mib} MiB of memory")
            }
            Self::OutputLimit { kib } => write!(f, "the program printed more than {kib} KiB"),
            Self::DiskLimit => f.write_str("the program wrote too much to files"),
            Self::TaskLimit => f.write_str("the program started too many threads"),
            Self::IllegalMove {
                game,
                answer,
                message,
            } => {
                write!(
                    f,
                    "in game {game}, \"{answer}\" is not a legal move: {message}"
                )
            }
            Self::NoAnswer { game } => write!(
                f,
                "in game {game}, the program did not answer MOVE; print one whole line and \
                 flush it before reading on"
            ),
            Self::LeftMatch { game } => write!(
                f,
                "in game {game}, the program ended instead of answering MOVE with a whole line"
            ),
            Self::Gate { group } => write!(f, "the tests of \"{group}\" must pass first"),
        }
    }
}

fn cause_of(signal: i32) -> &'static str {
    match signal {
        4 => " (illegal instruction, often a function that ends without its return)",
        6 => " (abort: a failed assertion or an uncaught exception)",
        7 | 11 => " (bad memory access: check indices, pointers and the depth of recursion)",
        8 => " (arithmetic error, usually a division by zero)",
        31 => " (a system call that is not allowed)",
        _ => "",
    }
}
