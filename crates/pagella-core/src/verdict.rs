use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How one test went. A failure of the grader is never a verdict.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// The output is right.
    Accepted,
    /// The output is wrong.
    WrongAnswer,
    /// The output differs only in blank lines.
    PresentationError,
    /// The build that the test needs failed.
    CompileError,
    /// The program crashed, or exited with a code other than 0.
    RuntimeError,
    /// The program ran out of time or steps.
    TimeLimit,
    /// The program ran out of memory.
    MemoryLimit,
    /// The program printed too much.
    OutputLimit,
    /// A secret test that did not pass, as a student sees it.
    Rejected,
    /// Behind a failed gate; earns nothing.
    Skipped,
    /// Counts as passed until staff decide.
    NeedsReview,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: [Self; 11] = [
        Self::Accepted,
        Self::WrongAnswer,
        Self::PresentationError,
        Self::CompileError,
        Self::RuntimeError,
        Self::TimeLimit,
        Self::MemoryLimit,
        Self::OutputLimit,
        Self::Rejected,
        Self::Skipped,
        Self::NeedsReview,
    ];

    /// Whether the test earns its weight.
    pub fn passed(self) -> bool {
        matches!(self, Self::Accepted | Self::NeedsReview)
    }

    /// The name used in reports and for the folders of `solutions/`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong_answer",
            Self::PresentationError => "presentation_error",
            Self::CompileError => "compile_error",
            Self::RuntimeError => "runtime_error",
            Self::TimeLimit => "time_limit",
            Self::MemoryLimit => "memory_limit",
            Self::OutputLimit => "output_limit",
            Self::Rejected => "rejected",
            Self::Skipped => "skipped",
            Self::NeedsReview => "needs_review",
        }
    }

    /// The verdict of a [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|verdict| verdict.name() == name)
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
