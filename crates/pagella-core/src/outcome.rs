use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::feedback::{Match, Profile, Trail};
use crate::{Reason, Verdict};

/// What one program did on one test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Outcome {
    /// How the test went.
    pub verdict: Verdict,
    /// The share of the test's weight, below 1, when a checker accepted the output only in part.
    #[serde(
        default,
        with = "crate::decimal::option",
        skip_serializing_if = "Option::is_none"
    )]
    pub partial_credit: Option<Decimal>,
    /// The score that an ICPC validator gave, where a test has no maximum of its own.
    #[serde(
        default,
        with = "crate::decimal::option",
        skip_serializing_if = "Option::is_none"
    )]
    pub score: Option<Decimal>,
    /// What a checker wrote for staff alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judge_message: Option<String>,
    /// The level of the sandbox that the program ran in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sandbox: Option<String>,
    /// What a student may see, if the test is public.
    #[serde(flatten)]
    pub details: Details,
}

impl Outcome {
    /// The share of the test's weight that is earned, from 0 to 1.
    pub fn credit(&self) -> Decimal {
        if self.verdict.passed() {
            self.partial_credit.unwrap_or(Decimal::ONE)
        } else {
            Decimal::ZERO
        }
    }

    /// Whether the whole weight is earned.
    pub fn passed_in_full(&self) -> bool {
        self.credit() == Decimal::ONE
    }

    /// This outcome with the reason for it.
    #[must_use]
    pub fn because(mut self, reason: Reason) -> Self {
        self.details.reason = Some(reason);
        self
    }
}

impl From<Verdict> for Outcome {
    fn from(verdict: Verdict) -> Self {
        Self {
            verdict,
            partial_credit: None,
            score: None,
            judge_message: None,
            sandbox: None,
            details: Details::default(),
        }
    }
}

/// Everything about a run that could carry its input out. Texts are excerpts made by
/// [`text::excerpt`](crate::text::excerpt), and are kept only when the test fails.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Details {
    /// Instructions executed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instructions: Option<u64>,
    /// CPU time, in milliseconds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cpu_ms: Option<u64>,
    /// Peak memory, in KiB.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub memory_kib: Option<u64>,
    /// Why the test failed, or what its checker said.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
    /// How the input begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<String>,
    /// How the expected output begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// How the program's output begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
    /// How the program's standard error begins.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stderr: Option<String>,
    /// Where the program was when an error or a limit stopped it. Never on a secret test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trail: Option<Box<Trail>>,
    /// Where the instructions went, whether or not the test fails. Never on a secret test.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<Box<Profile>>,
    /// The games of a match and the replay of one, whether or not it fails. Never on a secret test.
    #[serde(rename = "match", skip_serializing_if = "Option::is_none")]
    pub played: Option<Box<Match>>,
}
