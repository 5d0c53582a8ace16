use std::io;

use pagella_core::compare::compare;
use pagella_core::text::{self, EXCERPT_BYTES};
use pagella_core::{Details, Outcome, Reason, Verdict};
use pagella_engines::{Case, Ruling};

use super::checker::Checking;
use crate::assignment::{Test, plain_text};
use crate::programs::Execution;
use crate::{Assignment, Grader, GraderError};

impl Grader {
    /// Judges the output of a run that ended well, and keeps excerpts of one that fails.
    pub(crate) fn judge(
        &self,
        assignment: &Assignment,
        test: &Test,
        run: Execution,
    ) -> Result<Outcome, GraderError> {
        let judged = match Checking::start(self, assignment, test) {
            _ if !run.outcome.verdict.passed() => None,
            Some(mut checking) => Some(checking.check(&run.output)?),
            None if let Some(ruling) = ruling(assignment, test, &run)? => Some(ruled(ruling)),
            None if run.output.is_plainly(&test.expected) => Some(Verdict::Accepted.into()),
            None => Some(compare(
                test.rules(&assignment.spec),
                test.expected.reader()?,
                run.output.reader()?,
            )?),
        };
        self.conclude(run, judged)
    }

    /// Joins what was measured of a run with the judgement of its output, if it got one.
    pub(super) fn conclude(
        &self,
        run: Execution,
        judged: Option<Outcome>,
    ) -> Result<Outcome, GraderError> {
        let Execution {
            mut outcome,
            output,
            stderr,
        } = run;
        if let Some(judged) = judged {
            let details = Details {
                reason: judged.details.reason,
                ..outcome.details
            };
            outcome = Outcome { details, ..judged };
        }
        outcome.sandbox = Some(self.sandbox().level().to_string());
        if !outcome.passed_in_full() {
            outcome.details.output = Some(output.excerpt(EXCERPT_BYTES)?);
            outcome.details.stderr =
                (!stderr.is_empty()).then(|| text::both_ends(&stderr, EXCERPT_BYTES));
        }
        Ok(outcome)
    }
}

/// The engine's own judgement, where it has one.
fn ruling(assignment: &Assignment, test: &Test, run: &Execution) -> io::Result<Option<Ruling>> {
    let Some(judge) = assignment.engine.and_then(|engine| engine.judge()) else {
        return Ok(None);
    };
    let case = Case {
        input: plain_text(&test.input.bytes()?),
        expected: plain_text(&test.expected.bytes()?),
    };
    Ok(judge(&case, &String::from_utf8_lossy(&run.output.bytes()?)))
}

pub(super) fn ruled(ruling: Ruling) -> Outcome {
    let (verdict, message) = match ruling {
        Ruling::Right => return Verdict::Accepted.into(),
        Ruling::Wrong(why) => (Verdict::WrongAnswer, why),
        Ruling::Undecided(why) => (Verdict::NeedsReview, why),
    };
    let message = text::excerpt(message.as_bytes(), EXCERPT_BYTES);
    Outcome::from(verdict).because(Reason::Checker { message })
}
