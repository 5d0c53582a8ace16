use pagella_core::report::{BuildReport, Size, TestReport, behind_secret_gates};
use pagella_core::spec::Mode;
use pagella_core::text::EXCERPT_BYTES;
use pagella_core::{Compilation, Files, Outcome, Report, Results, Verdict};

use super::{Assignment, Build, Refusal, Test, file_choice};

impl Assignment {
    /// Derives the grade, running nothing. Give it what [`Grader::run`](crate::Grader::run)
    /// returned under this [`fingerprint`](Self::fingerprint): a test with no result is skipped.
    pub fn report(&self, files: &Files, results: &Results) -> Report {
        let mut report = self.report_on_tests(files, results);
        self.flag_stored_answers(files, results, &mut report);
        report
    }

    fn report_on_tests(&self, files: &Files, results: &Results) -> Report {
        let sifted = match self.sift(files) {
            Ok(sifted) => sifted,
            Err(refusal) => return self.refused(&refusal),
        };
        let builds = self.builds_of(&sifted);
        let tests = self.tests.iter().map(|test| {
            let outcome = self.known_outcome(results, &builds[&self.harness_of(test)], test);
            self.row(test, outcome.unwrap_or_else(|| Verdict::Skipped.into()))
        });
        let secret = self
            .tests
            .iter()
            .filter(|test| test.secret)
            .map(|test| test.group.as_deref());
        let gated = behind_secret_gates(&self.spec, secret);
        let is_secret = |harness: &Option<&str>| {
            let tells_nothing = |test: &Test| {
                self.harness_of(test) == *harness
                    && !(test.secret && harness.is_some())
                    && !gated.contains(&test.group)
            };
            !self.tests.iter().any(tells_nothing)
        };
        let messages = builds.iter().filter_map(|(harness, build)| {
            let Compilation {
                succeeded,
                messages,
                staff_messages,
                ..
            } = results.builds.get(&build.key)?.clone();
            let is_silent = succeeded && messages.is_empty() && staff_messages.is_none();
            (!is_silent).then(|| BuildReport {
                harness: harness.map(str::to_owned),
                secret: is_secret(harness),
                succeeded,
                student_messages: staff_messages.is_some().then(|| messages.clone()),
                messages: staff_messages.unwrap_or(messages),
            })
        });
        let messages = messages.collect();
        let open = builds.iter().filter(|(harness, _)| !is_secret(harness));
        let open: Vec<_> = open.map(|(_, build)| build).collect();
        let for_student = file_choice::for_student(file_choice::describe(&sifted, &open, results));
        let selection = file_choice::describe(&sifted, &Vec::from_iter(builds.values()), results);
        Report {
            student_selection: (for_student != selection).then_some(for_student),
            selection: Some(selection),
            public_key: self.public_key,
            size: builds
                .values()
                .next()
                .filter(|_| self.spec.rank_by_size)
                .map(|build| Size {
                    bytes: build
                        .recipe
                        .own
                        .iter()
                        .map(|(_, bytes)| bytes.len() as u64)
                        .sum(),
                    language: build.recipe.language,
                }),
            ..Report::new(&self.spec, tests.collect(), messages)
        }
    }

    pub(crate) fn known_outcome(
        &self,
        results: &Results,
        build: &Build,
        test: &Test,
    ) -> Option<Outcome> {
        match results.builds.get(&build.key) {
            Some(compilation) if !compilation.succeeded => Some(Verdict::CompileError.into()),
            _ => results.tests.get(&self.test_key(build, test)).cloned(),
        }
    }

    /// Files that an earlier version accepted may be in a language that this one does not.
    fn refused(&self, refusal: &Refusal) -> Report {
        let tests = self
            .tests
            .iter()
            .map(|test| self.row(test, Verdict::CompileError.into()));
        let build = BuildReport {
            harness: None,
            secret: false,
            succeeded: false,
            messages: refusal.to_string(),
            student_messages: None,
        };
        Report {
            public_key: self.public_key,
            ..Report::new(&self.spec, tests.collect(), vec![build])
        }
    }

    fn row(&self, test: &Test, mut outcome: Outcome) -> TestReport {
        let ran = !matches!(outcome.verdict, Verdict::CompileError | Verdict::Skipped);
        if ran && !outcome.passed_in_full() {
            // A series has already named the seed that failed.
            let named = outcome.details.input.take();
            outcome.details.input = named.or_else(|| test.input.excerpt(EXCERPT_BYTES).ok());
            // A checker may be given no answer, and what a referee is given is not an output.
            let mode = self.spec.compare.mode;
            let is_played = mode == Mode::Interactive || self.match_of(test).is_some();
            if !is_played && (mode != Mode::Checker || test.expected.size() > 0) {
                outcome.details.expected = test.expected.excerpt(EXCERPT_BYTES).ok();
            }
        }
        TestReport {
            name: test.name.clone(),
            secret: test.secret,
            group: test.group.clone(),
            outcome,
        }
    }
}
