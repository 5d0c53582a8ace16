use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Efficiency, ExtraCredit, Report, Score, Selection, Size, TestReport, Withheld};
use crate::feedback::{Explanation, StudentExplanation};
use crate::{Details, Outcome, Reason, Verdict};

/// A report as its student sees it. Only [`Report::for_student`] makes one.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct StudentReport {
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
    pub tests: Vec<StudentTest>,
    /// How the grade was reached.
    pub score: Score,
    /// How the bonus was reached, if the assignment has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub efficiency: Option<Efficiency>,
    /// What the groups with a bonus reached, if the assignment has some.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extra_credit: Option<ExtraCredit>,
    /// Present while the whole bonus is `under_review` for stored answers, or once it is `refused`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub withheld: Option<Withheld>,
    /// Its length, if the assignment ranks by that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// Errors and warnings of the compiler or assembler, which quote nothing of a harness.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub builds: Vec<StudentBuild>,
    /// Which files were the program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selection: Option<Selection>,
    #[serde(skip)]
    pub(super) behind_secret_gates: Vec<Option<String>>,
    /// Feedback that is worked out after the grade; absent until then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<StudentExplanation>,
}

/// What one build printed, as the student may read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct StudentBuild {
    /// Whether there was a program to run.
    pub succeeded: bool,
    /// An excerpt of the errors and warnings.
    pub messages: String,
    #[serde(skip)]
    pub(super) embargoed: bool,
}

/// One test of a [`StudentReport`].
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(untagged)]
pub enum StudentTest {
    /// A test that the student may see whole.
    Public(Box<PublicTest>),
    /// A test of which the student sees only the result.
    Secret(SecretTest),
}

/// A public test, without what its checker wrote for staff.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct PublicTest {
    /// Its name.
    pub name: String,
    /// Always false.
    pub secret: bool,
    /// Its group.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub group: Option<String>,
    /// How it went.
    pub verdict: Verdict,
    /// The share of its weight, when a checker accepted the output only in part.
    #[serde(
        with = "crate::decimal::option",
        skip_serializing_if = "Option::is_none"
    )]
    pub partial_credit: Option<Decimal>,
    /// What the run showed.
    #[serde(flatten)]
    pub details: Details,
}

/// The result of some secret test. These come sorted, the passed first, so they tell how many
/// passed and never which. Any further field could carry an input out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct SecretTest {
    /// Its place in that order. It names no particular test.
    pub name: String,
    /// Always true.
    pub secret: bool,
    /// `accepted` if it earned its whole weight, else `rejected`, unless the assignment shows
    /// secret verdicts.
    pub verdict: Verdict,
    /// Present when it earned a part of its weight.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub partial: bool,
}

impl Report {
    /// The one way to what a student may see.
    pub fn for_student(&self) -> StudentReport {
        let public = self
            .tests
            .iter()
            .filter(|test| !test.secret)
            .map(|test| public_test(test, &self.closed_harnesses));
        let secret = self.tests.iter().filter(|test| test.secret);
        let mut secret: Vec<_> = secret
            .map(|test| self.secret_result(&test.outcome))
            .collect();
        // In their own order, a student could follow one test from attempt to attempt, and so
        // work out its answer.
        secret.sort_by_key(|&(verdict, partial)| (!verdict.passed(), !partial, verdict));
        let secret = (secret.into_iter().zip(1u32..)).map(|((verdict, partial), number)| {
            StudentTest::Secret(SecretTest {
                name: format!("secret-{number:02}"),
                secret: true,
                verdict,
                partial,
            })
        });
        StudentReport {
            grade: self.grade,
            bonus: self.bonus,
            total: self.total,
            tests: public.chain(secret).collect(),
            score: self.student_score(),
            efficiency: self.efficiency.clone(),
            extra_credit: self.extra_credit.clone(),
            withheld: self.withheld,
            size: self.size,
            builds: self.student_builds(),
            selection: (self.student_selection.clone()).or_else(|| self.selection.clone()),
            behind_secret_gates: self.behind_secret_gates.clone(),
            explanation: self.explanation.as_ref().map(Explanation::for_student),
        }
    }

    /// Each message once: a slip in the student's file fails the build with every harness.
    fn student_builds(&self) -> Vec<StudentBuild> {
        let mut builds: Vec<_> = self.builds.iter().collect();
        builds.sort_by_key(|build| build.secret);
        let mut shown: Vec<StudentBuild> = Vec::new();
        for build in builds {
            let messages = build
                .student_messages
                .as_ref()
                .unwrap_or(&build.messages)
                .clone();
            if !messages.is_empty() && !shown.iter().any(|other| other.messages == messages) {
                shown.push(StudentBuild {
                    succeeded: build.succeeded,
                    messages,
                    embargoed: build.secret,
                });
            }
        }
        shown
    }

    /// The verdict that a student sees, and whether the test earned only a part of its weight.
    fn secret_result(&self, outcome: &Outcome) -> (Verdict, bool) {
        let is_cut = outcome.verdict.passed() && !outcome.passed_in_full();
        let verdict = match outcome.verdict {
            _ if is_cut => Verdict::Rejected,
            verdict if self.show_secret_verdicts => verdict,
            verdict if verdict.passed() => Verdict::Accepted,
            _ => Verdict::Rejected,
        };
        (verdict, is_cut && !outcome.credit().is_zero())
    }

    /// A failed gate is named only where a public test shows it anyway. Otherwise its name would
    /// tell which secret tests failed.
    fn student_score(&self) -> Score {
        let mut score = self.score.clone();
        score.failed_gates.retain(|gate| {
            self.tests.iter().filter(|test| !test.secret).any(|test| {
                let reason = &test.outcome.details.reason;
                matches!(reason, Some(Reason::Gate { group }) if group == gate)
                    || (test.group.as_ref() == Some(gate) && !test.outcome.passed_in_full())
            })
        });
        score
    }
}

fn public_test(test: &TestReport, closed_harnesses: &[String]) -> StudentTest {
    let mut details = test.outcome.details.clone();
    if (test.group.as_ref()).is_some_and(|group| closed_harnesses.contains(group)) {
        details = details.behind_closed_harness();
    }
    StudentTest::Public(Box::new(PublicTest {
        name: test.name.clone(),
        secret: false,
        group: test.group.clone(),
        verdict: test.outcome.verdict,
        partial_credit: test.outcome.partial_credit,
        details,
    }))
}
