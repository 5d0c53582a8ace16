//! Checkers and referees in the ICPC convention: `PROGRAM INPUT ANSWER FEEDBACK_DIR ARGS...`,
//! with the submission's output on standard input, and exit code 42 to accept or 43 to reject.

use std::collections::BTreeMap;

use pagella_core::spec::Mode;
use pagella_core::text::{self, EXCERPT_BYTES};
use pagella_core::{Outcome, Reason, Verdict};
use pagella_sandbox::{Command, Ending, Input, Output, Source};
use rust_decimal::Decimal;

use crate::assignment::{Scores, Test, Tool, read_score};
use crate::blob::Blob;
use crate::programs::{Execution, Job, Native};
use crate::{Assignment, Grader, GraderError};

const ACCEPT: i32 = 42;
const REJECT: i32 = 43;

const NEXT_PASS: &str = "feedback/nextpass.in";
const SCORE: &str = "score.txt";
const MULTIPLIER: &str = "score_multiplier.txt";

/// The files that a checker left in its feedback folder.
type Feedback = BTreeMap<String, Vec<u8>>;

/// A checker at work on one test, over one pass or several.
pub(super) struct Checking<'a> {
    grader: &'a Grader,
    assignment: &'a Assignment,
    checker: &'a Tool,
    test: &'a Test,
    input: Blob,
    feedback: Feedback,
}

impl<'a> Checking<'a> {
    /// `None` when the assignment has no checker or referee.
    pub fn start(grader: &'a Grader, assignment: &'a Assignment, test: &'a Test) -> Option<Self> {
        let checker = assignment.judge.as_ref()?;
        Some(Self {
            grader,
            assignment,
            checker,
            test,
            input: test.input.clone(),
            feedback: Feedback::new(),
        })
    }

    /// Judges the output of a run that ended well.
    pub fn check(&mut self, output: &Blob) -> Result<Outcome, GraderError> {
        let process = self.grader.sandbox().run(
            &self.command()?,
            Input::From(output.source()),
            Output::Capture,
        )?;
        self.judgement(process)
    }

    /// Runs and judges the submission, again for each `nextpass.in` that the checker writes.
    pub fn run_passes(
        mut self,
        program: &Native,
    ) -> Result<(Execution, Option<Outcome>), GraderError> {
        for _ in 0..self.assignment.passes {
            let (run, judged) = self.run_pass(program)?;
            match self.feedback.remove(NEXT_PASS) {
                None => return Ok((run, judged)),
                Some(next) if judged.as_ref().is_some_and(|it| it.verdict.passed()) => {
                    self.input = Blob::new(next)
                }
                Some(_) => {
                    return Err(self.failure("it rejected, and asked for another pass".into()));
                }
            }
        }
        Err(self.failure(format!(
            "it asked for more than {} passes",
            self.assignment.passes
        )))
    }

    /// The run, and the judgement unless the run's own failure is the verdict.
    fn run_pass(&mut self, program: &Native) -> Result<(Execution, Option<Outcome>), GraderError> {
        let (sandbox, spec) = (self.grader.sandbox(), &self.assignment.spec);
        let input = self.input.clone();
        let job = Job {
            input: &input,
            ..self.test.job(spec)
        };
        if spec.compare.mode != Mode::Interactive {
            let run = program.run(sandbox, job)?;
            let judged = run
                .outcome
                .verdict
                .passed()
                .then(|| self.check(&run.output))
                .transpose()?;
            return Ok((run, judged));
        }
        let (run, referee, referee_ended_first) =
            program.converse(sandbox, job, self.command()?)?;
        // Once a referee has rejected and left, whatever the program then does is no new fault.
        let rejected_first = referee_ended_first && referee.ending == Ending::Exited(REJECT);
        let broke_first =
            referee_ended_first && !matches!(referee.ending, Ending::Exited(ACCEPT | REJECT));
        let decides = run.outcome.verdict.passed() || rejected_first || broke_first;
        let judged = decides.then(|| self.judgement(referee)).transpose()?;
        Ok((run, judged))
    }

    fn checker(&self) -> Result<&'a Native, GraderError> {
        let program = self.checker.program(self.grader.sandbox())?.native();
        program.ok_or_else(|| self.failure("it is no program that can be started".into()))
    }

    fn command(&self) -> Result<Command<'_>, GraderError> {
        let limits = &self.assignment.judge_limits;
        let mut command = self.checker()?.program.command(limits);
        command.limits.output = 8 << 20;
        command
            .args
            .extend(["test/input", "test/answer", "feedback/"].map(String::from));
        command
            .args
            .extend_from_slice(&self.test.rules(&self.assignment.spec).args);
        command.files.extend([
            ("test/input".into(), self.input.source()),
            ("test/answer".into(), self.test.expected.source()),
            ("feedback/".into(), Source::Bytes(b"")),
        ]);
        command.files.extend(
            self.feedback
                .iter()
                .map(|(name, bytes)| (name.clone(), Source::Bytes(bytes))),
        );
        command.keep.push("feedback".into());
        Ok(command)
    }

    fn judgement(&mut self, process: pagella_sandbox::Outcome) -> Result<Outcome, GraderError> {
        let process = self.checker()?.program.interpret(process);
        self.feedback = process.kept;
        let mut outcome = match process.ending {
            Ending::Exited(ACCEPT) => self.accepted()?,
            Ending::Exited(REJECT) => Verdict::WrongAnswer.into(),
            ending => {
                let said = self.message("judgeerror.txt");
                let said = said.unwrap_or_else(|| text::both_ends(&process.stderr, EXCERPT_BYTES));
                let problem = format!(
                    "it {ending}, and must exit with {ACCEPT} to accept or {REJECT} to reject\n{said}"
                );
                return Err(self.failure(problem.trim_end().to_owned()));
            }
        };
        let is_full = outcome.passed_in_full() && outcome.score.is_none();
        // The ICPC format has every message for judges kept.
        if !is_full || self.test.extras.scores != Scores::Multiplier {
            outcome.judge_message = self.message("judgemessage.txt");
        }
        if !is_full {
            outcome.details.reason = self
                .message("teammessage.txt")
                .map(|message| Reason::Checker { message });
        }
        Ok(outcome)
    }

    /// The outcome of an accepted test, with the score that the checker gave it.
    fn accepted(&self) -> Result<Outcome, GraderError> {
        let mut outcome = Outcome::from(Verdict::Accepted);
        let scores = self.test.extras.scores;
        match (scores, self.message(MULTIPLIER), self.message(SCORE)) {
            (Scores::Ignored, ..) | (Scores::Multiplier, None, _) | (_, None, None) => {}
            (Scores::Multiplier, Some(text), _) | (Scores::UpTo(_), Some(text), None) => {
                outcome.partial_credit = self.share(MULTIPLIER, &text, Decimal::ONE)?;
            }
            (Scores::UpTo(most), None, Some(text)) => {
                outcome.partial_credit = self.share(SCORE, &text, most)?;
            }
            (Scores::Any, None, Some(text)) => {
                let problem = || self.failure(format!("{SCORE} holds \"{text}\", not a number"));
                outcome.score = Some(read_score(&text).ok_or_else(problem)?);
            }
            (Scores::Forbidden, ..) => {
                let problem = "it wrote a score for a test that either passes or fails";
                return Err(self.failure(problem.into()));
            }
            (_, Some(_), Some(_)) => {
                return Err(self.failure(format!("it wrote both {SCORE} and {MULTIPLIER}")));
            }
            (Scores::Any, Some(_), None) => {
                return Err(self.failure(format!(
                    "it wrote {MULTIPLIER} for a test that has no maximum score"
                )));
            }
        }
        Ok(outcome)
    }

    /// The share of `full` that a file gives, unless it is the whole.
    fn share(&self, name: &str, text: &str, full: Decimal) -> Result<Option<Decimal>, GraderError> {
        let credit = read_score(text).and_then(|score| {
            if full.is_zero() {
                Some(Decimal::ONE)
            } else {
                score.checked_div(full)
            }
        });
        // Six places survive JSON, and forgive a checker's floating-point noise.
        match credit.map(|credit| credit.round_dp(6).normalize()) {
            Some(credit) if credit == Decimal::ONE => Ok(None),
            Some(credit) if (Decimal::ZERO..Decimal::ONE).contains(&credit) => Ok(Some(credit)),
            _ => Err(self.failure(format!(
                "{name} holds \"{text}\", not a number from 0 to {full}"
            ))),
        }
    }

    fn message(&self, name: &str) -> Option<String> {
        let bytes = self.feedback.get(&format!("feedback/{name}"))?.trim_ascii();
        (!bytes.is_empty()).then(|| text::excerpt(bytes, EXCERPT_BYTES))
    }

    fn failure(&self, problem: String) -> GraderError {
        GraderError::Checker {
            test: self.test.path(),
            problem,
        }
    }
}
