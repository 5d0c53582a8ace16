use pagella_core::compare::compare;
use pagella_core::text::{self, EXCERPT_BYTES};
use pagella_core::{Details, Outcome};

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
        let Execution {
            mut outcome,
            output,
            stderr,
        } = run;
        if outcome.verdict.passed() {
            let judged = compare(
                test.rules(&assignment.spec),
                test.expected.reader()?,
                output.reader()?,
            )?;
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
