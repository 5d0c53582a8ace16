//! What one run may use.

use std::time::Duration;

use serde::{Deserialize, Serialize};

/// What one run may use, all its processes together. Sizes are in bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// User and system CPU time.
    pub cpu: Duration,
    /// Time on the clock, not counting waits for a busy processor, the caller or a referee.
    pub wall: Duration,
    /// Resident memory. The stack may take all of it.
    pub memory: u64,
    /// Standard output, and standard error on its own.
    pub output: u64,
    /// What it may add to its box.
    pub disk: u64,
    /// Processes and threads alive at once.
    pub tasks: u32,
}

impl Limits {
    /// These limits, with a wall limit of twice `cpu` and a second, 8 MiB of output, 16 MiB of
    /// disk and 64 tasks.
    pub fn new(cpu: Duration, memory: u64) -> Self {
        Self {
            cpu,
            wall: cpu.saturating_mul(2).saturating_add(Duration::from_secs(1)),
            memory,
            output: 8 << 20,
            disk: 16 << 20,
            tasks: 64,
        }
    }

    /// The largest single request for memory. Memory counts once it is touched, but the kernel
    /// may refuse a larger request outright, and the crash that follows would hide the cause.
    pub fn largest_allocation(&self) -> u64 {
        self.memory.saturating_mul(4)
    }

    /// After this long on the clock, a run that is still kept waiting is given up.
    pub(crate) fn patience(&self) -> Duration {
        self.wall.saturating_mul(10).max(Duration::from_secs(30))
    }
}
