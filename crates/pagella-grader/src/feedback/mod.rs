//! Feedback that takes further runs, and the reading of the simulator's traces.

mod scene;
mod search;
mod stored_answers;
pub(crate) mod trace;

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use pagella_core::feedback::{Counterexample, Explanation, Search};
use pagella_core::text::{EXCERPT_BYTES, excerpt};
use pagella_core::{Details, Files, Hasher, Language, Outcome, Report, Verdict};
use pagella_engines::seeded::Seeded;
use pagella_engines::{Case, Engine};
use search::Searcher;

use crate::assignment::{Build, Test};
use crate::blob::Blob;
use crate::programs::Program;
use crate::{Assignment, Grader, GraderError};

impl Grader {
    /// Searches for the smallest failing input. It may take a second or two, so give out the
    /// grade first. The same files always get the same answer.
    ///
    /// Of the secret tests it reads one bit, which the student has anyway: whether all passed.
    pub fn explain(
        &self,
        assignment: &Assignment,
        files: &Files,
        report: &Report,
    ) -> Result<Explanation, GraderError> {
        let (Some(engine), Ok(build)) = (assignment.engine, assignment.public_build(files)) else {
            return Ok(Explanation::default());
        };
        if report
            .tests
            .first()
            .is_none_or(|test| test.outcome.verdict == Verdict::CompileError)
        {
            return Ok(Explanation::default());
        }
        // Seeded by the program itself, which therefore cannot hold these inputs' answers.
        let seed = Hasher::default()
            .part("feedback")
            .part(build.recipe.digest());
        let mut random = Seeded::from_key(*seed.finish().as_bytes());
        let subject = Subject {
            grader: self,
            assignment,
            build,
            program: OnceCell::new(),
        };
        // No seed is smaller than another, so a public one that fails says all there is to say.
        let mut public = report.tests.iter().filter(|test| !test.secret);
        let is_shown = assignment.spec.seeded && public.any(|test| !test.outcome.passed_in_full());
        let is_wanted = assignment.spec.counterexamples && !report.all_passed() && !is_shown;
        let mut search = is_wanted
            .then(|| subject.search(engine, &mut random))
            .transpose()?;
        let found = search.as_mut().and_then(|it| it.counterexample.as_mut());
        if let Some(found) = found.filter(|_| assignment.has_closed_public_harness()) {
            found.scene = None;
            found.details = std::mem::take(&mut found.details).behind_closed_harness();
        }
        Ok(Explanation {
            search,
            stored_answers: report.stored_answers.clone(),
        })
    }
}

/// The program being explained.
struct Subject<'a> {
    grader: &'a Grader,
    assignment: &'a Assignment,
    build: Build,
    /// Built when first run, which a right program may never be.
    program: OnceCell<Arc<Program>>,
}

impl Subject<'_> {
    fn search(&self, engine: &dyn Engine, random: &mut Seeded) -> Result<Search, GraderError> {
        let program = self.program()?;
        let slept = || program.native().map_or(Duration::ZERO, |it| it.slept());
        let judge = &mut |cases: &[Case]| {
            let before = slept();
            let outcomes = self.judge_all(cases)?;
            Ok::<_, GraderError>((outcomes, slept() - before))
        };
        let is_simulated = self.build.recipe.language == Language::Mips;
        let step_limit = is_simulated.then_some(self.assignment.spec.limits.steps);
        let mut searcher = Searcher::new(engine, judge, step_limit);
        let found = searcher.smallest_failure(random)?;
        Ok(Search {
            inputs_tried: searcher.inputs_tried(),
            counterexample: found.map(|case| self.show(engine, case)).transpose()?,
        })
    }

    fn program(&self) -> Result<&Program, GraderError> {
        if let Some(program) = self.program.get() {
            return Ok(program);
        }
        let program = self.grader.recall_or_build(&self.build)?;
        Ok(self.program.get_or_init(|| program))
    }

    fn judge_all(&self, cases: &[Case]) -> Result<Vec<Outcome>, GraderError> {
        let tests: Vec<_> = cases.iter().map(as_test).collect();
        let tests: Vec<_> = tests.iter().collect();
        let judged = self
            .grader
            .judge_tests(self.assignment, self.program()?, &tests, false)?;
        Ok(judged.0)
    }

    /// Runs a failing case once more, with a trace.
    fn show(&self, engine: &dyn Engine, case: Case) -> Result<Counterexample, GraderError> {
        let test = as_test(&case);
        if self.assignment.is_led_by_engine(&test)
            && let Some(outcome) = self.judge_all(std::slice::from_ref(&case))?.pop()
        {
            return Ok(Counterexample {
                input: case.input,
                verdict: outcome.verdict,
                scene: None,
                details: outcome.details,
            });
        }
        let run = self
            .program()?
            .run(self.grader.sandbox(), test.job(&self.assignment.spec))?;
        let scene = scene::first_wrong(
            engine,
            &case,
            &String::from_utf8_lossy(&run.output.bytes()?),
        );
        let outcome = self.grader.judge(self.assignment, &test, run)?;
        let details = Details {
            expected: Some(excerpt(case.expected.as_bytes(), EXCERPT_BYTES)),
            profile: None,
            ..outcome.details
        };
        Ok(Counterexample {
            input: case.input,
            verdict: outcome.verdict,
            scene,
            details,
        })
    }
}

fn as_test(case: &Case) -> Test {
    let expected = Some(Blob::new(&case.expected));
    Test::new("fresh".into(), false, Blob::new(&case.input), expected)
}
