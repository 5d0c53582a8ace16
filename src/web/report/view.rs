//! A report: its points, its tests, and one of them in full.

use askama::Template;
use pagella_core::feedback::{Counterexample, Picture};
use pagella_core::report::{Efficiency, Withheld};
use pagella_core::{Files, Reason, Verdict, text};

use super::shown::{Shown, Test};
use super::{Finding, GradeView, wanted};
use crate::assignments::{self, Brief};
use crate::submissions::{self, Submission, SubmissionReport};
use crate::web::games::{Figure, Place};
use crate::web::source::{Snippet, marks};
use crate::web::{Form, Link, Result, Visit};

const TESTS_A_PAGE: usize = 80;
const MOST_BUILDS: usize = 2;

/// What a report's page shows of the result. `?test=` picks the test to show in full, by its place.
#[derive(Template)]
#[template(path = "report/view.html")]
pub struct ReportView {
    v: Visit,
    /// The assignment's rules.
    pub brief: Brief,
    /// Its `report` has moved to `shown`.
    pub report: SubmissionReport,
    grade: GradeView,
    shown: Shown,
    builds: Vec<Build>,
    smallest: Option<Smallest>,
    /// The place of the test that is shown in full.
    opened: Option<(usize, Test, Finding)>,
    /// The place of the first test in the list.
    first: usize,
}

struct Build {
    succeeded: bool,
    messages: String,
    snippet: Option<Snippet>,
}

struct Smallest {
    found: Counterexample,
    figures: Vec<Figure>,
    finding: Finding,
}

impl ReportView {
    /// Reads the report as the submission's viewer may see it.
    pub async fn read(v: &Visit, submission: &Submission, query: &Form) -> Result<Self> {
        let (member, id) = (&submission.viewer, submission.id);
        let mut report = submissions::report(&v.app, &member.caller, id, wanted(query)).await?;
        let shown = Shown::of(report.report.take());
        let files = submissions::source(&v.app, submission).await?;
        let brief = assignments::brief(&v.app, member, &submission.assignment_slug).await?;

        let builds = shown
            .builds
            .iter()
            .take(MOST_BUILDS)
            .map(|(succeeded, messages)| Build {
                succeeded: *succeeded,
                messages: marks::translate(v, messages),
                snippet: marks::in_text(v, messages, &files)
                    .first()
                    .and_then(|mark| Snippet::new(v, id, &files, mark)),
            });
        let is_telling = |test: &Test| {
            !test.passed()
                && test
                    .details
                    .as_ref()
                    .is_some_and(|details| details.reason.is_some())
        };
        let asked: Option<usize> = query.text("test").parse().ok();
        let found = shown
            .search
            .as_ref()
            .and_then(|search| search.counterexample.clone());
        let opened = asked
            .or(shown.tests.iter().position(is_telling))
            .or(shown.tests.iter().position(Test::is_match));
        let opened = opened.and_then(|place| {
            let test = shown.tests.get(place)?;
            let mut details = test.details.clone()?;
            if let Some(Reason::Gate { group }) = &mut details.reason {
                *group = v.test_name(&brief, group.as_str());
            }
            let mut finding = Finding::new(v, Some(id), &files, details);
            finding.replay_at(Place::new(v.link().set("test", place), "step", query));
            Some((place, test.clone(), finding))
        });
        let mut smallest = found.map(|found| Smallest::new(v, &brief, submission, &files, found));
        if let Some(smallest) = &mut smallest {
            smallest
                .finding
                .replay_at(Place::new(v.link(), "smallest", query));
        }

        Ok(Self {
            v: v.clone(),
            grade: GradeView::take(v, &mut report),
            builds: builds.collect(),
            smallest,
            first: asked.unwrap_or(0).min(shown.tests.len()) / TESTS_A_PAGE * TESTS_A_PAGE,
            brief,
            report,
            shown,
            opened,
        })
    }

    /// When every test passes, there is no failing input to wait for.
    fn is_searching(&self) -> bool {
        self.report.explanation_pending && !self.shown.tests.iter().all(Test::passed)
    }

    /// The tests of this page that are listed by name, or the secret ones that are only counted.
    fn listed(&self, by_name: bool) -> Vec<(usize, &Test)> {
        let page = self
            .shown
            .tests
            .iter()
            .enumerate()
            .skip(self.first)
            .take(TESTS_A_PAGE);
        page.filter(|(_, test)| (test.details.is_some() || !test.secret) == by_name)
            .collect()
    }

    fn page(&self, step: isize) -> Option<Link> {
        let first = self
            .first
            .checked_add_signed(step * TESTS_A_PAGE as isize)?;
        (first < self.shown.tests.len()).then(|| self.v.link().set("test", first))
    }

    fn is_opened(&self, place: &usize) -> bool {
        self.opened
            .as_ref()
            .is_some_and(|opened| opened.0 == *place)
    }

    fn passed(&self) -> usize {
        self.shown.tests.iter().filter(|test| test.passed()).count()
    }

    /// How many secret tests passed and how many there are, once their results are shown.
    fn secret_tally(&self) -> Option<(usize, usize)> {
        let secret = self.shown.tests.iter().filter(|test| test.secret);
        let passed = secret.clone().filter(|test| test.passed()).count();
        (!self.report.hidden).then(|| (passed, secret.count()))
    }

    fn has_hidden_public_tests(&self) -> bool {
        (self.shown.tests.iter()).any(|test| !test.secret && test.verdict.is_none())
    }

    fn bonus_note(&self, efficiency: &Efficiency) -> String {
        let v = &self.v;
        match (efficiency.withheld, efficiency.instructions) {
            (Some(Withheld::TestsFailed), _) => v.t("report-bonus-withheld"),
            (_, None) => v.t("report-bonus-uncounted"),
            (_, Some(count)) => v.t("report-bonus-count").with("count", v.number(count)),
        }
        .to_string()
    }

    fn has_turns(&self) -> bool {
        self.brief
            .engine
            .is_some_and(|engine| !engine.frames("-").is_empty())
    }

    /// The custom run that repeats a test, if its whole input is known.
    fn rerun(&self, test: &Test) -> Option<Link> {
        let input = test
            .details
            .as_ref()
            .filter(|_| self.brief.custom_runs)?
            .input
            .as_ref();
        match input {
            Some(input) => (!input.ends_with('…')).then(|| self.run().set("input", input)),
            None => (!test.secret && self.has_turns()).then(|| self.run().set("test", &test.name)),
        }
    }

    /// The custom run of this submission.
    fn run(&self) -> Link {
        let page = self
            .v
            .course(format_args!("/assignments/{}/run", self.report.assignment));
        Link::to(page)
            .set("program", self.report.id.0)
            .set("run", 1)
    }
}

impl Smallest {
    fn new(
        v: &Visit,
        brief: &Brief,
        submission: &Submission,
        files: &Files,
        mut found: Counterexample,
    ) -> Self {
        let mut details = found.details.clone();
        let mut figures = Vec::new();
        details.input = None;
        // After a crash or an endless loop, the source line says more than a board that is cut short.
        found
            .scene
            .take_if(|_| found.verdict != Verdict::WrongAnswer);
        if let Some(scene) = &found.scene {
            let figure = |caption, picture: &Option<Picture>, wrong| {
                Figure::new(v, brief.engine, caption, picture.as_ref(), wrong)
            };
            if scene.before.is_some() {
                figures.push(figure(v.t("finding-before"), &scene.before, &[][..]));
            }
            figures.push(figure(
                v.t("finding-expected"),
                &scene.expected,
                &scene.differing_squares,
            ));
            figures.push(figure(
                v.t("finding-printed"),
                &scene.printed,
                &scene.differing_squares,
            ));
            // The boards say it better.
            (details.expected, details.output) = (None, None);
            details
                .reason
                .take_if(|reason| matches!(reason, Reason::Difference(_)));
        }
        Self {
            finding: Finding::new(v, Some(submission.id), files, details),
            found,
            figures,
        }
    }

    /// Moves read best side by side; longer lines need their own.
    fn input(&self) -> String {
        let input = text::excerpt(self.found.input.as_bytes(), text::EXCERPT_BYTES);
        if input.contains(' ') {
            input
        } else {
            input.replace('\n', " ")
        }
    }
}
