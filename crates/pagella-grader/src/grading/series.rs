//! A test that takes many runs, each with a new seed, until its engine has seen enough.

use std::time::{Duration, Instant};

use pagella_core::{Outcome, Reason, Verdict, text};
use pagella_engines::klondike::Series;

use super::judge::ruled;
use crate::assignment::Test;
use crate::blob::Blob;
use crate::programs::{Job, Program};
use crate::{Assignment, Grader, GraderError};

/// For all the runs of a test.
const PATIENCE: Duration = Duration::from_secs(15 * 60);

impl Assignment {
    /// The series that a test's input asks for, if it does.
    pub(crate) fn series_of(&self, test: &Test) -> Option<Series> {
        let engine = self.engine.filter(|_| self.spec.seeded)?;
        engine.series(&test.first_line()?)
    }
}

impl Grader {
    /// The outcome shows the last run, which is the one that failed if any did.
    pub(super) fn run_series(
        &self,
        assignment: &Assignment,
        program: &Program,
        mut series: Series,
    ) -> Result<Outcome, GraderError> {
        let (start, mut cpu_ms) = (Instant::now(), 0);
        loop {
            let seed = series.next_seed();
            let input = Blob::new(format!("{seed}\n"));
            let job = Job {
                seed: Some(seed),
                ..Job::new(&input, assignment.spec.limits)
            };
            let Ok(mut run) = program.try_run(self.sandbox(), job)? else {
                return Ok(Verdict::CompileError.into());
            };
            cpu_ms += run.outcome.details.cpu_ms.unwrap_or(0);
            (run.outcome.details.cpu_ms, run.outcome.details.instructions) = (Some(cpu_ms), None);
            if !run.outcome.verdict.passed() {
                run.outcome.details.input = Some(seed.to_string());
                return self.conclude(run, None);
            }
            let ruling = series.take(seed, &text::decode(&run.output.bytes()?));
            let milliseconds = PATIENCE.as_millis() as u64;
            let too_slow =
                || Outcome::from(Verdict::TimeLimit).because(Reason::WallLimit { milliseconds });
            if let Some(judged) = ruling
                .map(ruled)
                .or((start.elapsed() > PATIENCE).then(too_slow))
            {
                return self.conclude(run, Some(judged));
            }
        }
    }
}
