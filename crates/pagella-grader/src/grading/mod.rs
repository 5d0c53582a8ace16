//! Running a submission on the tests that have no result yet.

mod checker;
mod custom;
mod judge;
mod matches;
mod series;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use checker::Checking;
pub use custom::{CustomRun, MAX_CUSTOM_INPUT_BYTES};
use pagella_core::report::Gates;
use pagella_core::spec::Mode;
use pagella_core::{Compilation, Files, Outcome, Results};

use crate::assignment::{Build, Test};
use crate::languages::STOPPED;
use crate::programs::{Job, Program};
use crate::{Assignment, Grader, GraderError};

/// A build whose compiler passed a limit on the student's own files. Each harness would pay for
/// that again.
fn exhausting(builds: &BTreeMap<Option<&str>, Build>, results: &Results) -> Option<Compilation> {
    let mut made = builds.values().filter_map(|it| results.builds.get(&it.key));
    let failure = made.find(|it| !it.succeeded && it.messages.starts_with(STOPPED))?;
    Some(Compilation {
        staff_messages: None,
        ..failure.clone()
    })
}

impl Grader {
    /// Returns `known` with whatever it lacks for this assignment. Each build is made once, and
    /// only if a test needs it; tests behind a failed gate are not run.
    pub fn run(
        &self,
        assignment: &Assignment,
        files: &Files,
        known: &Results,
    ) -> Result<Results, GraderError> {
        let mut results = known.clone();
        let Ok(builds) = assignment.builds(files) else {
            // The report explains the refusal.
            return Ok(results);
        };
        let mut programs = BTreeMap::new();
        let mut gates = Gates::new(&assignment.spec);
        for group in gates.order() {
            let in_group = |test: &&Test| test.group.as_deref() == group;
            let tests: Vec<_> = assignment.tests.iter().filter(in_group).collect();
            let Some(first) = tests.first() else { continue };
            if gates.blocking(group).is_some() {
                gates.fail(group);
                continue;
            }
            let build = &builds[&assignment.harness_of(first)];
            let outcome = |results: &Results, test| assignment.known_outcome(results, build, test);
            let missing: Vec<_> = tests
                .iter()
                .copied()
                .filter(|test| outcome(&results, test).is_none())
                .collect();
            if !missing.is_empty()
                && let Some(failure) = exhausting(&builds, &results)
            {
                results.builds.insert(build.key, failure);
            } else if !missing.is_empty() {
                let program = match programs.entry(build.key) {
                    Entry::Occupied(built) => built.into_mut(),
                    Entry::Vacant(place) => place.insert(self.build(build)?),
                };
                self.run_tests(assignment, build, program, &missing, &mut results)?;
            }
            if !tests
                .iter()
                .all(|test| outcome(&results, test).is_some_and(|it| it.passed_in_full()))
            {
                gates.fail(group);
            }
        }
        self.try_fresh_inputs(assignment, files, &mut results)?;
        Ok(results)
    }

    fn run_tests(
        &self,
        assignment: &Assignment,
        build: &Build,
        program: &Program,
        tests: &[&Test],
        results: &mut Results,
    ) -> Result<(), GraderError> {
        let (outcomes, compilation) = self.judge_tests(assignment, program, tests, true)?;
        let keys = tests.iter().map(|test| assignment.test_key(build, test));
        results.tests.extend(keys.zip(outcomes));
        results.builds.insert(build.key, compilation);
        Ok(())
    }

    /// One outcome for each test in order, or none if the program does not compile. Public tests
    /// are counted and traced only `in_detail`.
    pub(crate) fn judge_tests(
        &self,
        assignment: &Assignment,
        program: &Program,
        tests: &[&Test],
        in_detail: bool,
    ) -> Result<(Vec<Outcome>, Compilation), GraderError> {
        let mut outcomes = (tests.iter())
            .map(|test| self.drive(assignment, program, test))
            .collect::<Result<Vec<_>, _>>()?;
        let plain: Vec<_> = (0..tests.len())
            .filter(|at| outcomes[*at].is_none())
            .collect();
        let job = |at: &usize| Job {
            public: in_detail && !tests[*at].secret,
            ..tests[*at].job(&assignment.spec)
        };
        let jobs: Vec<_> = plain.iter().map(job).collect();
        let compilation = program.execute(
            self.sandbox(),
            &jobs,
            self.tests_at_once,
            &mut |index, run| {
                outcomes[plain[index]] = Some(self.judge(assignment, tests[plain[index]], run)?);
                Ok(())
            },
        )?;
        let outcomes = outcomes
            .into_iter()
            .flatten()
            .filter(|_| compilation.succeeded);
        Ok((outcomes.collect(), compilation))
    }

    /// Runs a test that a series, an opponent, a referee or a checker of several passes leads, and no other.
    fn drive(
        &self,
        assignment: &Assignment,
        program: &Program,
        test: &Test,
    ) -> Result<Option<Outcome>, GraderError> {
        if let Some(series) = assignment.series_of(test) {
            return self.run_series(assignment, program, series).map(Some);
        }
        let Some(program) = program.native() else {
            return Ok(None);
        };
        if let Some(fixture) = assignment.match_of(test) {
            return self
                .play_match(assignment, test, program, fixture)
                .map(Some);
        }
        let is_driven = assignment.spec.compare.mode == Mode::Interactive || assignment.passes > 1;
        let Some(checking) = Checking::start(self, assignment, test).filter(|_| is_driven) else {
            return Ok(None);
        };
        let (run, judged) = checking.run_passes(program)?;
        self.conclude(run, judged).map(Some)
    }
}
