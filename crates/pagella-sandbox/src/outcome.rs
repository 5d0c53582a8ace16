//! What a program did.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::{Level, Refusal};

/// What a program did, well or badly.
#[derive(Clone, Debug)]
pub struct Outcome {
    /// How it ended.
    pub ending: Ending,
    /// CPU time of all its processes.
    pub cpu: Duration,
    /// Time on the clock.
    pub wall: Duration,
    /// The part of that in which it slept of its own accord, to within about 10 ms.
    pub slept: Duration,
    /// Peak resident memory, in bytes.
    pub memory: u64,
    /// Its output, under [`Output::Capture`](crate::Output::Capture).
    pub stdout: Vec<u8>,
    /// The first 64 KiB of its standard error, and the last 16.
    pub stderr: Vec<u8>,
    /// What it was last refused, the latest last. Runtimes ask for much that they can do without.
    pub refusals: Vec<Refusal>,
    /// Whether the host's other work can have added to its CPU time.
    pub had_neighbours: bool,
    /// Whether that load was so heavy that its CPU time says little.
    pub was_crowded: bool,
    /// The regular files found under [`Command::keep`](crate::Command::keep), by relative name.
    pub kept: BTreeMap<String, Vec<u8>>,
    /// Where the box was, as the program saw it and may have printed it. Empty without a box.
    pub folder: String,
    /// The level of the sandbox that ran it.
    pub level: Level,
}

/// How a program ended. One that passes a limit gets that ending even if it then exits by itself,
/// unless its [`Timing`](crate::Timing) excuses it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// It exited with this code.
    Exited(i32),
    /// It died of this signal.
    Signaled(i32),
    /// It used too much CPU time.
    CpuLimit,
    /// It slept or waited for too long.
    WallLimit,
    /// It used or asked for too much memory.
    MemoryLimit,
    /// It printed too much.
    OutputLimit,
    /// It wrote too many bytes or files.
    DiskLimit,
    /// It started too many threads or processes.
    TaskLimit,
}

impl Ending {
    /// Whether it exited with code 0.
    pub fn is_success(self) -> bool {
        self == Self::Exited(0)
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Exited(code) => return write!(f, "exited with code {code}"),
            Self::Signaled(libc::SIGSEGV) => "crashed on an invalid memory access (SIGSEGV)",
            Self::Signaled(libc::SIGBUS) => "crashed on an invalid memory access (SIGBUS)",
            Self::Signaled(libc::SIGFPE) => "crashed on a division by zero or overflow (SIGFPE)",
            Self::Signaled(libc::SIGABRT) => "aborted (SIGABRT)",
            Self::Signaled(libc::SIGILL) => "crashed on an illegal instruction (SIGILL)",
            Self::Signaled(signal) => return write!(f, "was killed by signal {signal}"),
            Self::CpuLimit => "used more CPU time than allowed",
            Self::WallLimit => "slept or waited for longer than allowed",
            Self::MemoryLimit => "used more memory than allowed",
            Self::OutputLimit => "printed more than allowed",
            Self::DiskLimit => "wrote more to files than allowed",
            Self::TaskLimit => "started more threads or processes than allowed",
        })
    }
}
