//! A program can read the harness that shares its process, and print it in any disguise. Nothing
//! can tell that from honest output, so students see nothing that such a program chose to say.

use crate::{Details, Reason, Spec};

impl Spec {
    /// Whether the tests of `group` have a harness that nobody declared open.
    pub fn has_closed_harness(&self, group: Option<&str>) -> bool {
        self.group(group)
            .is_some_and(|group| group.harness.is_some() && !group.open_harness)
    }
}

impl Details {
    /// What a student may see of a run with a closed harness.
    #[must_use]
    pub fn behind_closed_harness(self) -> Self {
        let reason = self.reason.map(|reason| match reason {
            Reason::Signal { .. }
            | Reason::CpuLimit { .. }
            | Reason::WallLimit { .. }
            | Reason::StepLimit { .. }
            | Reason::MemoryLimit { .. }
            | Reason::OutputLimit { .. }
            | Reason::DiskLimit
            | Reason::TaskLimit
            | Reason::Gate { .. } => reason,
            _ => Reason::ClosedHarness,
        });
        Self {
            reason,
            // The bonus shows it in any case.
            instructions: self.instructions,
            input: self.input,
            expected: self.expected,
            ..Self::default()
        }
    }
}
