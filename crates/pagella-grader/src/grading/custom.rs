//! Runs on an input of the student's own. They are never graded.

use pagella_core::spec::Mode;
use pagella_core::{Details, Files, Outcome, Reason, Verdict, text};
use pagella_engines::games::Fixture;
use serde::Serialize;
use utoipa::ToSchema;

use crate::assignment::{Test, plain_text};
use crate::blob::Blob;
use crate::programs::Job;
use crate::{Assignment, Grader, GraderError, RunError};

/// The longest input of a custom run.
pub const MAX_CUSTOM_INPUT_BYTES: usize = 64 << 10;

/// Someone waits for a custom run, so its series is short.
const MOST_CUSTOM_DEALS: usize = 16;

/// How much of each output a custom run returns.
const SHOWN_BYTES: usize = 256 << 10;

/// A submission and the reference, side by side on one input.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub struct CustomRun {
    /// What the submission printed.
    pub output: String,
    /// What the reference printed; null when there is none or it is not shown.
    pub expected: Option<String>,
    /// Null when the program ended well and there is nothing to compare with.
    pub verdict: Option<Verdict>,
    /// Errors and warnings of the compiler or assembler.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub messages: String,
    /// What the run showed.
    #[serde(flatten)]
    pub details: Details,
}

impl Assignment {
    /// Whether runs on inputs other than the tests have a harness that students must not see.
    pub(crate) fn has_closed_public_harness(&self) -> bool {
        let first = self.tests.iter().find(|test| !test.secret);
        first.is_some_and(|test| self.spec.has_closed_harness(test.group.as_deref()))
    }
}

impl Grader {
    /// Runs a submission on `input`, with the harness of the first public test.
    pub fn custom_run(
        &self,
        assignment: &Assignment,
        files: &Files,
        input: &str,
    ) -> Result<CustomRun, RunError> {
        let mut run = self.whole_custom_run(assignment, files, input)?;
        if assignment.has_closed_public_harness() && run.verdict != Some(Verdict::CompileError) {
            run.output.clear();
            run.details = run.details.behind_closed_harness();
            run.details.reason.get_or_insert(Reason::ClosedHarness);
        }
        Ok(run)
    }

    fn whole_custom_run(
        &self,
        assignment: &Assignment,
        files: &Files,
        input: &str,
    ) -> Result<CustomRun, RunError> {
        let spec = &assignment.spec;
        if !spec.custom_runs || spec.compare.mode == Mode::Interactive {
            return Err(RunError::Unavailable(
                "this assignment has no runs on custom input".into(),
            ));
        }
        let (input, expected) = self.custom_case(assignment, input, spec.show_reference)?;
        let mut shown = CustomRun {
            expected: expected
                .as_ref()
                .map(|blob| blob.excerpt(SHOWN_BYTES))
                .transpose()?,
            verdict: Some(Verdict::CompileError),
            ..CustomRun::default()
        };
        let build = match assignment.public_build(files) {
            Ok(build) => build,
            Err(refusal) => {
                return Ok(CustomRun {
                    messages: refusal.to_string(),
                    ..shown
                });
            }
        };
        let test = Test::new("custom".into(), false, input, expected);
        let program = self.recall_or_build(&build)?;
        if assignment
            .series_of(&test)
            .is_some_and(|series| series.wanted() > MOST_CUSTOM_DEALS)
        {
            return Err(RunError::Input(format!(
                "ask for {MOST_CUSTOM_DEALS} deals at most"
            )));
        }
        if assignment.is_led_by_engine(&test) {
            let (mut outcomes, compilation) =
                self.judge_tests(assignment, &program, &[&test], true)?;
            let played = outcomes.pop().unwrap_or(Verdict::CompileError.into());
            return Ok(CustomRun {
                verdict: Some(played.verdict),
                details: played.details,
                messages: compilation.messages,
                ..CustomRun::default()
            });
        }
        let compilation =
            program.execute(self.sandbox(), &[test.job(spec)], 1, &mut |_, run| {
                shown.output = run.output.excerpt(SHOWN_BYTES)?;
                let stderr =
                    (!run.stderr.is_empty()).then(|| text::both_ends(&run.stderr, SHOWN_BYTES));
                let unjudged = run.outcome.clone();
                let judged = match (!test.unanswered).then(|| self.judge(assignment, &test, run)) {
                    // A checker is written for inputs that keep the statement's promises.
                    None | Some(Err(GraderError::Checker { .. })) => None,
                    Some(judged) => Some(judged?),
                };
                let was_judged = judged.is_some();
                let Outcome {
                    verdict, details, ..
                } = judged.unwrap_or(unjudged);
                shown.verdict = (was_judged || !verdict.passed()).then_some(verdict);
                shown.details = Details {
                    output: None,
                    stderr,
                    ..details
                };
                Ok(())
            })?;
        Ok(CustomRun {
            messages: compilation.messages,
            ..shown
        })
    }

    /// The reference's output for `input`, if students may see it.
    pub fn reference(&self, assignment: &Assignment, input: &str) -> Result<String, RunError> {
        if !assignment.spec.show_reference {
            return Err(RunError::Unavailable(
                "this assignment does not show its reference".into(),
            ));
        }
        let (_, expected) = self.custom_case(assignment, input, true)?;
        Ok(expected
            .ok_or_else(|| no_reference(assignment))?
            .excerpt(SHOWN_BYTES)?)
    }

    /// For an author: the reference's whole output, byte for byte, for an input of any size,
    /// even when students may not see it.
    pub fn write_reference(
        &self,
        assignment: &Assignment,
        input: &[u8],
        out: &mut dyn std::io::Write,
    ) -> Result<(), RunError> {
        let (_, expected) = self.answer(assignment, plain_text(input), true)?;
        std::io::copy(
            &mut expected.ok_or_else(|| no_reference(assignment))?.reader()?,
            out,
        )?;
        Ok(())
    }

    fn custom_case(
        &self,
        assignment: &Assignment,
        input: &str,
        shown: bool,
    ) -> Result<(Blob, Option<Blob>), RunError> {
        if input.len() > MAX_CUSTOM_INPUT_BYTES {
            let message =
                format!("the input is longer than {MAX_CUSTOM_INPUT_BYTES} bytes; shorten it");
            return Err(RunError::Input(message));
        }
        let input = text::unix_line_ends(input.trim_start_matches('\u{FEFF}'));
        self.answer(assignment, input.into_owned(), shown)
    }

    /// The input as programs should get it, and, if it is `wanted`, the reference's output.
    fn answer(
        &self,
        assignment: &Assignment,
        mut input: String,
        wanted: bool,
    ) -> Result<(Blob, Option<Blob>), RunError> {
        if let Some(engine) = assignment.engine {
            let case = engine
                .answer(&input)
                .map_err(|error| RunError::Input(error.to_string()))?;
            let is_match = engine.arena().and(Fixture::read(&case.input)).is_some();
            let wanted = wanted && !is_match;
            return Ok((
                Blob::new(case.input),
                wanted.then(|| Blob::new(case.expected)),
            ));
        }
        // A text box drops the last newline, which programs that read lines wait for.
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        let input = Blob::new(input);
        let Some(reference) = assignment.reference.as_ref().filter(|_| wanted) else {
            return Ok((input, None));
        };
        let run = reference
            .program(self.sandbox())?
            .run(self.sandbox(), Job::new(&input, assignment.spec.limits))?;
        if !run.outcome.verdict.passed() {
            // Its error text could quote its source, so only the verdict is told.
            return Err(RunError::Input(format!(
                "the reference solution ends with {} on this input; check it against the statement",
                run.outcome.verdict
            )));
        }
        Ok((input, Some(run.output)))
    }
}

fn no_reference(assignment: &Assignment) -> RunError {
    if assignment.engine.is_some() {
        return RunError::Input("a match has no expected output; play it in a custom run".into());
    }
    RunError::Unavailable("this assignment has no reference solution".into())
}
