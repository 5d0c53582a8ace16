//! Running a submission on the tests that have no result yet.

mod checker;
mod custom;
mod judge;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use checker::Checking;
pub use custom::{CustomRun, MAX_CUSTOM_INPUT_BYTES};
use pagella_core::report::Gates;
use pagella_core::spec::Mode;
use pagella_core::{Files, Results};

use crate::assignment::{Build, Test};
use crate::programs::Program;
use crate::{Assignment, Grader, GraderError};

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
            if !missing.is_empty() {
                let program = match programs.entry(build.key) {
                    Entry::Occupied(built) => built.into_mut(),
                    Entry::Vacant(place) => {
                        place.insert(Program::build(self.sandbox(), build.recipe.clone())?)
                    }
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
        // A referee, or a checker that may ask for another pass, decides what is run.
        let is_driven = assignment.spec.compare.mode == Mode::Interactive || assignment.passes > 1;
        let (driven, plain) = tests.split_at(if is_driven { tests.len() } else { 0 });
        for test in driven {
            if let Some((checking, program)) =
                Checking::start(self, assignment, test).zip(program.native())
            {
                let (run, judged) = checking.run_passes(program)?;
                results.tests.insert(
                    assignment.test_key(build, test),
                    self.conclude(run, judged)?,
                );
            }
        }
        let jobs: Vec<_> = plain
            .iter()
            .map(|test| test.job(&assignment.spec))
            .collect();
        let compilation = program.execute(self.sandbox(), &jobs, &mut |index, run| {
            let outcome = self.judge(assignment, plain[index], run)?;
            results
                .tests
                .insert(assignment.test_key(build, plain[index]), outcome);
            Ok(())
        })?;
        if !compilation.succeeded
            || !compilation.messages.is_empty()
            || compilation.staff_messages.is_some()
        {
            results.builds.insert(build.key, compilation);
        }
        Ok(())
    }
}
