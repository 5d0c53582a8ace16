//! The three views of a report in one shape. It is made from a `VisibleReport` alone, so it holds
//! nothing that its reader may not see.

use pagella_core::feedback::{Profile, Search, StoredAnswers};
use pagella_core::report::{
    Efficiency, EmbargoedTest, ExtraCredit, PublicTest, Score, Selection, Size, StudentBuild,
    StudentTest, Withheld,
};
use pagella_core::{Details, EmbargoedReport, Report, StudentReport, Verdict};
use rust_decimal::Decimal;

use crate::submissions::VisibleReport;

/// What a page may show of a report.
#[derive(Default)]
pub struct Shown {
    /// Absent while results are hidden.
    pub points: Option<Points>,
    /// Every test, the public ones first.
    pub tests: Vec<Test>,
    /// Whether each build succeeded, and what it printed.
    pub builds: Vec<(bool, String)>,
    /// Which files were the program.
    pub selection: Option<Selection>,
    /// The search for a small failing input.
    pub search: Option<Search>,
    /// Never for a student.
    pub stored_answers: Option<StoredAnswers>,
}

pub struct Points {
    pub grade: Decimal,
    pub bonus: Decimal,
    pub total: Decimal,
    pub score: Score,
    pub efficiency: Option<Efficiency>,
    pub extra_credit: Option<ExtraCredit>,
    pub withheld: Option<Withheld>,
    pub size: Option<Size>,
}

#[derive(Clone, Default)]
pub struct Test {
    pub name: String,
    pub secret: bool,
    /// Absent while it is hidden.
    pub verdict: Option<Verdict>,
    pub partial_credit: Option<Decimal>,
    /// Whether it earned a part of its weight, even if the reader may not know how much.
    pub is_partial: bool,
    /// Absent when the reader may not see the run.
    pub details: Option<Details>,
    pub judge_message: Option<String>,
}

impl Test {
    /// Whether it earned its whole weight, as the bonus needs.
    pub fn passed(&self) -> bool {
        self.verdict.is_some_and(Verdict::passed) && !self.is_partial
    }

    pub fn is_match(&self) -> bool {
        self.details
            .as_ref()
            .is_some_and(|details| details.played.is_some())
    }

    pub fn tone(&self) -> &str {
        match self.verdict {
            _ if self.is_partial => "warn",
            Some(Verdict::Accepted) => "good",
            Some(Verdict::NeedsReview) => "warn",
            Some(Verdict::Skipped) | None => "",
            Some(_) => "bad",
        }
    }

    pub fn percent(&self) -> Option<Decimal> {
        self.partial_credit
            .map(|share| (share * Decimal::ONE_HUNDRED).round_dp(1))
    }

    fn public(test: PublicTest) -> Self {
        Self {
            name: test.name,
            verdict: Some(test.verdict),
            partial_credit: test.partial_credit,
            is_partial: test.verdict.passed() && test.partial_credit.is_some(),
            details: Some(test.details),
            ..Self::default()
        }
    }
}

impl Shown {
    /// Empty before the first result.
    pub fn of(report: Option<VisibleReport>) -> Self {
        match report {
            None => Self::default(),
            Some(VisibleReport::Staff(report)) => Self::for_staff(*report),
            Some(VisibleReport::Student(report)) => Self::for_student(*report),
            Some(VisibleReport::Hidden(report)) => Self::embargoed(*report),
        }
    }

    /// Where the instructions of the public tests went.
    pub fn profile(&self) -> Profile {
        Profile::sum(
            self.tests
                .iter()
                .filter_map(|test| test.details.as_ref()?.profile.as_deref()),
        )
    }

    fn for_staff(report: Report) -> Self {
        let Report {
            grade,
            bonus,
            total,
            score,
            efficiency,
            extra_credit,
            withheld,
            size,
            ..
        } = report;
        let tests = report.tests.into_iter().map(|test| Test {
            name: test.name,
            secret: test.secret,
            verdict: Some(test.outcome.verdict),
            partial_credit: test.outcome.partial_credit,
            is_partial: test.outcome.verdict.passed() && !test.outcome.passed_in_full(),
            details: Some(test.outcome.details),
            judge_message: test.outcome.judge_message,
        });
        let mut builds: Vec<_> = report
            .builds
            .into_iter()
            .map(|build| (build.succeeded, build.messages))
            .collect();
        builds.retain(|build| !build.1.is_empty());
        builds.dedup();
        let explanation = report.explanation.unwrap_or_default();
        Self {
            points: Some(Points {
                grade,
                bonus,
                total,
                score,
                efficiency,
                extra_credit,
                withheld,
                size,
            }),
            tests: tests.collect(),
            builds,
            selection: report.selection,
            search: explanation.search,
            stored_answers: report.stored_answers.or(explanation.stored_answers),
        }
    }

    fn for_student(report: StudentReport) -> Self {
        let StudentReport {
            grade,
            bonus,
            total,
            score,
            efficiency,
            extra_credit,
            withheld,
            size,
            ..
        } = report;
        let tests = report.tests.into_iter().map(|test| match test {
            StudentTest::Public(test) => Test::public(*test),
            StudentTest::Secret(test) => Test {
                name: test.name,
                secret: true,
                verdict: Some(test.verdict),
                is_partial: test.partial,
                ..Test::default()
            },
        });
        Self {
            points: Some(Points {
                grade,
                bonus,
                total,
                score,
                efficiency,
                extra_credit,
                withheld,
                size,
            }),
            tests: tests.collect(),
            builds: builds(report.builds),
            selection: report.selection,
            search: report
                .explanation
                .and_then(|explanation| explanation.search),
            stored_answers: None,
        }
    }

    fn embargoed(report: EmbargoedReport) -> Self {
        let tests = report.tests.into_iter().map(|test| match test {
            EmbargoedTest::Shown(test) => Test::public(*test),
            EmbargoedTest::Hidden { name, secret, .. } => Test {
                name,
                secret,
                ..Test::default()
            },
        });
        Self {
            tests: tests.collect(),
            builds: builds(report.builds),
            selection: report.selection,
            search: report
                .explanation
                .and_then(|explanation| explanation.search),
            ..Self::default()
        }
    }
}

fn builds(builds: Vec<StudentBuild>) -> Vec<(bool, String)> {
    builds
        .into_iter()
        .map(|build| (build.succeeded, build.messages))
        .collect()
}
