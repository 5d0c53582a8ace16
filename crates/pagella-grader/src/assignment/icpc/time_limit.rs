use pagella_core::{Hasher, Results};

use super::Settings;
use crate::assignment::Expectation;
use crate::assignment::draft::Draft;
use crate::assignment::package::Package;
use crate::{Grader, LoadError};

/// The limit while accepted solutions are timed, and the longest that is inferred.
const LONGEST_SECONDS: f64 = 60.0;

/// The limit that `problem.yaml` gives, or one of the files that judges add for the purpose.
pub(super) fn stated(package: &Package, problem: &Settings) -> Result<Option<f64>, LoadError> {
    let ini = package.text("domjudge-problem.ini")?.unwrap_or_default();
    let in_ini = ini
        .lines()
        .filter_map(|line| line.split_once('='))
        .find(|(key, _)| key.trim() == "timelimit");
    let added = package
        .text(".timelimit")?
        .or(in_ini.map(|(_, value)| value.to_owned()));
    let parse = |text: String| {
        let number = text.trim().trim_matches(['"', '\'']).parse();
        number.map_err(|_| {
            LoadError::Mistake(
                "the time limit in .timelimit or domjudge-problem.ini must be a number of seconds"
                    .into(),
            )
        })
    };
    Ok(problem
        .number(&["limits", "time_limit"])?
        .or(added.map(parse).transpose()?))
}

impl Draft<'_> {
    /// Without a stated limit, the format takes a multiple of the slowest accepted solution.
    pub fn infer_time_limit(
        &mut self,
        grader: &Grader,
        problem: &Settings,
    ) -> Result<(), LoadError> {
        if stated(self.package, problem)?.is_some() {
            return Ok(());
        }
        let number =
            |path: &[&str], default| Ok::<_, LoadError>(problem.number(path)?.unwrap_or(default));
        let step = number(&["limits", "time_resolution"], 1.0)?;
        let multiplier = if problem.is_legacy() {
            number(&["limits", "time_multiplier"], 5.0)?
        } else {
            number(&["limits", "time_multipliers", "ac_to_time_limit"], 2.0)?
        };
        let default = std::mem::replace(
            &mut self.assignment.spec.limits.cpu_seconds,
            LONGEST_SECONDS,
        );
        let mut basis = Hasher::default()
            .part(step.to_le_bytes())
            .part(multiplier.to_le_bytes());
        let mut slowest_ms = None;
        let assignment = &self.assignment;
        for solution in assignment
            .solutions
            .iter()
            .filter(|it| it.expected == Expectation::Accepted)
        {
            basis = basis.part(solution.files.hash());
            if assignment
                .language_of(&solution.files)
                .is_ok_and(|it| assignment.toolchains.contains_key(&it))
            {
                let results = grader.run(assignment, &solution.files, &Results::default())?;
                let passed = results
                    .tests
                    .values()
                    .filter(|outcome| outcome.verdict.passed());
                slowest_ms =
                    slowest_ms.max(passed.filter_map(|outcome| outcome.details.cpu_ms).max());
            }
        }
        let steps = slowest_ms.map(|ms| (ms as f64 / 1000.0 * multiplier / step).ceil().max(1.0));
        let seconds = steps.map_or(default, |steps| (steps * step).clamp(0.01, LONGEST_SECONDS));
        self.assignment.spec.limits.cpu_seconds = seconds;
        self.assignment.timed_by = Some(basis.finish());
        let origin = match slowest_ms {
            Some(ms) => {
                format!("from {multiplier} x the slowest accepted solution's {ms} ms on this host")
            }
            None => "since no accepted solution could be timed".into(),
        };
        self.note(format!("the time limit is {seconds} s, {origin}; to fix it, put the seconds in a file .timelimit"));
        Ok(())
    }
}
