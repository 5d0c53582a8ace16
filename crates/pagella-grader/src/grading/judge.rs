use pagella_core::compare::compare;
use pagella_core::text::{self, EXCERPT_BYTES};
use pagella_core::{Details, Outcome};

use super::checker::Checking;
use crate::assignment::Test;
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
                (!stderr.is_empty()).then(|| text::excerpt(&stderr, EXCERPT_BYTES));
        }
        Ok(outcome)
    }
}
