use std::time::Duration;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The `[limits]` table: what one run on one test may use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// CPU time. MIPS is limited by `steps` instead, which is the same on every machine.
    pub cpu_seconds: f64,
    /// Memory.
    pub memory_mib: u64,
    /// Standard output. A test whose expected output is larger than half of this gets twice that.
    pub output_kib: u64,
    /// MIPS instructions.
    pub steps: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cpu_seconds: 2.0,
            memory_mib: 256,
            output_kib: 8192,
            steps: 50_000_000,
        }
    }
}

impl Limits {
    /// The CPU limit.
    pub fn cpu(&self) -> Duration {
        Duration::from_secs_f64(self.cpu_seconds)
    }

    /// The limit on the clock, which ends a program that only waits.
    pub fn wall(&self) -> Duration {
        self.cpu() * 3 + Duration::from_secs(2)
    }

    /// The memory limit.
    pub fn memory_bytes(&self) -> u64 {
        self.memory_mib << 20
    }

    /// The output limit.
    pub fn output_bytes(&self) -> u64 {
        self.output_kib << 10
    }
}
