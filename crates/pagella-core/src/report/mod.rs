//! From outcomes to a grade, and from the staff's report to the student's.

mod bonus;
mod closed_harness;
mod embargo;
mod extra_credit;
mod gates;
mod score;
mod selection;
mod size;
mod student;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use bonus::{Efficiency, Withheld};
pub use embargo::{EmbargoedReport, EmbargoedTest, behind_secret_gates};
pub use extra_credit::{ExtraCredit, GroupBonus};
pub use gates::Gates;
pub use score::{GroupScore, Score};
pub use selection::{Exclusion, Linked, Origin, Selection, SetAside, Start};
pub use size::Size;
pub use student::{PublicTest, SecretTest, StudentBuild, StudentReport, StudentTest};

use crate::feedback::{Explanation, StoredAnswers};
use crate::{Outcome, Spec};

/// A submission's grade with all that is known of it. For staff only.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Report {
    /// The points for tests.
    #[serde(with = "crate::decimal")]
    pub grade: Decimal,
    /// The points for efficiency and extra credit.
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
    /// What the groups with a bonus reached, if the assignment has some.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub extra_credit: Option<ExtraCredit>,
    /// Present while the whole bonus is `under_review` for stored answers, or once it is `refused`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub withheld: Option<Withheld>,
    /// The signs that the program holds the public tests' answers, whatever staff ruled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stored_answers: Option<StoredAnswers>,
    /// Its length, if the assignment ranks by that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// Errors and warnings of the compiler or assembler.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub builds: Vec<BuildReport>,
    /// Which files were the program. Absent from results of release 0.1.0.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub selection: Option<Selection>,
    /// What the student is told in its place, when a harness makes that differ.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub student_selection: Option<Selection>,
    /// Whether students see a secret test's verdict, or only whether it passed.
    #[serde(default)]
    pub show_secret_verdicts: bool,
    /// Whether secret tests came from the key that everyone knows.
    #[serde(default)]
    pub public_key: bool,
    /// The groups that run only if a secret test passes; null stands for the tests of no group.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub behind_secret_gates: Vec<Option<String>>,
    /// The groups in which only staff see what the program printed, since it could be the harness.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub closed_harnesses: Vec<String>,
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
    /// Whether it depends on a secret harness or gate, so that an embargo hides it.
    pub secret: bool,
    /// Whether there was a program to run.
    pub succeeded: bool,
    /// An excerpt of the errors and warnings.
    pub messages: String,
    /// What the student reads in their place, when they may quote the harness.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub student_messages: Option<String>,
}

impl Report {
    /// Applies the gates, weights and bonus scale of `spec` to the outcomes.
    pub fn new(spec: &Spec, mut tests: Vec<TestReport>, builds: Vec<BuildReport>) -> Self {
        tests.sort_by_key(|test| test.secret);
        let secret = tests
            .iter()
            .filter(|test| test.secret)
            .map(|test| test.group.as_deref());
        let behind_secret_gates = behind_secret_gates(spec, secret);
        let failed_gates = gates::apply(spec, &mut tests);
        let graded: Vec<_> = (tests.iter())
            .filter(|test| !spec.is_extra(test.group.as_deref()))
            .collect();
        let (grade, score, groups) = score::derive(spec, &graded, failed_gates);
        let (bonus, efficiency) = match &spec.bonus {
            Some(scale) => bonus::derive(scale, &graded),
            None => (Decimal::ZERO, None),
        };
        let extra_credit = ExtraCredit::derive(spec, &tests);
        let extra = extra_credit.as_ref().map(ExtraCredit::points);
        let bonus = (bonus + extra.unwrap_or_default()).normalize();
        Self {
            grade,
            bonus,
            total: (grade + bonus).normalize(),
            tests,
            score,
            groups,
            efficiency,
            extra_credit,
            withheld: None,
            stored_answers: None,
            size: None,
            builds,
            selection: None,
            student_selection: None,
            show_secret_verdicts: spec.show_secret_verdicts,
            public_key: false,
            behind_secret_gates,
            closed_harnesses: (spec.groups.keys())
                .filter(|group| spec.has_closed_harness(Some(group)))
                .cloned()
                .collect(),
            explanation: None,
        }
    }

    /// The tests of the grade: all but those that count for a bonus alone.
    pub fn graded_tests(&self) -> impl Iterator<Item = &TestReport> {
        let extra = self.extra_credit.iter().flat_map(|extra| &extra.groups);
        self.tests.iter().filter(move |test| {
            !(extra.clone()).any(|group| test.group.as_ref() == Some(&group.name))
        })
    }

    /// Whether every test of the grade earned its whole weight.
    pub fn all_passed(&self) -> bool {
        self.graded_tests()
            .all(|test| test.outcome.passed_in_full())
            && self.score.earned_weight == self.score.total_weight
    }
}
