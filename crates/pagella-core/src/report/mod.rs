//! From outcomes to a grade, and from the staff's report to the student's.

mod bonus;
mod gates;
mod score;
mod student;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use bonus::{Efficiency, Withheld};
pub use gates::Gates;
pub use score::{GroupScore, Score};
pub use student::{PublicTest, SecretTest, StudentReport, StudentTest};

use crate::feedback::Explanation;
use crate::{Outcome, Spec};

/// A submission's grade with all that is known of it. For staff only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Report {
    /// The points for tests.
    #[serde(with = "crate::decimal")]
    pub grade: Decimal,
    /// The points for efficiency.
    #[serde(with = "crate::decimal")]
    pub bonus: Decimal,
    /// Grade plus bonus.
    #[serde(with = "crate::decimal")]
    pub total: Decimal,
    /// Every test, the public ones first.
    pub tests: Vec<TestReport>,
    /// How the grade was reached.
    pub score: Score,
    /// What each group earned.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<GroupScore>,
    /// How the bonus was reached, if the assignment has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub efficiency: Option<Efficiency>,
    /// Errors and warnings of the compiler or assembler.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub builds: Vec<BuildReport>,
    /// Whether students see a secret test's verdict, or only whether it passed.
    #[serde(default)]
    pub show_secret_verdicts: bool,
    /// Whether secret tests came from the key that everyone knows.
    #[serde(default)]
    pub public_key: bool,
    /// Feedback that is worked out after the grade; absent until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
}

/// One test of a [`Report`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct TestReport {
    /// Its path below `tests/public/` or `tests/secret/`, without the ending.
    pub name: String,
    /// Whether students may not see it.
    pub secret: bool,
    /// Its group.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// How it went.
    #[serde(flatten)]
    pub outcome: Outcome,
}

/// What one build printed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct BuildReport {
    /// The harness compiled with the submission.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub harness: Option<String>,
    /// Whether only secret tests use that harness. Macros can make a compiler quote any part
    /// of it, so students then see none of the messages.
    pub secret: bool,
    /// Whether there was a program to run.
    pub succeeded: bool,
    /// An excerpt of the errors and warnings.
    pub messages: String,
}

impl Report {
    /// Applies the gates, weights and bonus scale of `spec` to the outcomes.
    pub fn new(spec: &Spec, mut tests: Vec<TestReport>, builds: Vec<BuildReport>) -> Self {
        tests.sort_by_key(|test| test.secret);
        let failed_gates = gates::apply(spec, &mut tests);
        let (grade, score, groups) = score::derive(spec, &tests, failed_gates);
        let (bonus, efficiency) = match &spec.bonus {
            Some(scale) => bonus::derive(scale, &tests),
            None => (Decimal::ZERO, None),
        };
        Self {
            grade,
            bonus,
            total: (grade + bonus).normalize(),
            tests,
            score,
            groups,
            efficiency,
            builds,
            show_secret_verdicts: spec.show_secret_verdicts,
            public_key: false,
            explanation: None,
        }
    }

    /// Whether every test earned its whole weight.
    pub fn all_passed(&self) -> bool {
        self.tests.iter().all(|test| test.outcome.passed_in_full())
    }
}
