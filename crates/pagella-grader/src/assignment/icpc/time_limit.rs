use pagella_core::Results;

use super::Settings;
use crate::assignment::draft::Draft;
use crate::assignment::package::Package;
use crate::assignment::{Expectation, Step};
use crate::{Grader, LoadError};

/// The limit while accepted solutions are timed, and the longest that is inferred.
const LONGEST_SECONDS: f64 = 60.0;

/// Load only ever adds time, so a solution that would set the limit gets its best of this many.
const MEASUREMENTS: usize = 3;

/// The limit that `problem.yaml` gives, or one of the files that judges add for the purpose.
pub(super) fn stated(package: &Package, problem: &Settings) -> Result<Option<f64>, LoadError> {
    let added = package
        .text(".timelimit")?
        .or(in_ini(package, "timelimit")?);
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

/// A setting of DOMjudge's own file.
pub(super) fn in_ini(package: &Package, key: &str) -> Result<Option<String>, LoadError> {
    let ini = package.text("domjudge-problem.ini")?.unwrap_or_default();
    let mut settings = ini.lines().filter_map(|line| line.split_once('='));
    let found = settings.find(|(name, _)| name.trim() == key);
    Ok(found.map(|(_, value)| value.trim().trim_matches(['"', '\'']).to_owned()))
}

impl Draft<'_> {
    /// Without a stated limit, the format takes a multiple of the slowest run that must not be
    /// too slow.
    pub fn measure_time_limit(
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
        let limits = &mut self.assignment.spec.limits;
        let default = std::mem::replace(&mut limits.cpu_seconds, LONGEST_SECONDS);
        let advice = "put the seconds in a file .timelimit";
        let (seconds, origin) = match self.slowest_ms(grader, step * 1000.0 / multiplier)? {
            Some(ms) => (
                (ms as f64 / 1000.0 * multiplier / step).ceil().max(1.0) * step,
                format!("from {multiplier} x the slowest example submission's {ms} ms"),
            ),
            None if self.package.below("submissions/accepted").next().is_some() => {
                self.refuse(format!(
                    "the time limit depends on submissions/accepted/, and none of those can be \
                     run here; {advice}"
                ));
                (default, "since no submission could be timed".into())
            }
            None => (default, "since there is no submission to time".into()),
        };
        if seconds > LONGEST_SECONDS {
            self.refuse(format!(
                "the time limit would be {seconds} s, {origin}, and a measured one may be \
                 {LONGEST_SECONDS} s at most; {advice}"
            ));
        }
        // Steps such as 0.1 would leave a limit of 0.30000000000000004.
        let seconds = (seconds.clamp(0.01, LONGEST_SECONDS) * 1000.0).round() / 1000.0;
        let note = format!("the time limit is {seconds} s, {origin}; to choose it, {advice}");
        self.set_time_limit(seconds, note);
        Ok(())
    }

    /// A time within `harmless_ms` gives the least limit, however much load added to it.
    fn slowest_ms(&self, grader: &Grader, harmless_ms: f64) -> Result<Option<u64>, LoadError> {
        let assignment = &self.assignment;
        let timed: Vec<_> = (assignment.solutions.iter())
            .filter_map(|solution| match &solution.expected {
                Expectation::Promised(promises) => Some((&solution.files, promises)),
                _ => None,
            })
            .filter(|(files, promises)| {
                let language = assignment.language_of(files);
                (assignment.tests.iter()).any(|test| promises.times(test.secret, &test.name))
                    && language.is_ok_and(|it| assignment.toolchains.contains_key(&it))
            })
            .collect();
        let mut slowest = None;
        for (done, (files, promises)) in timed.iter().enumerate() {
            self.tell(Step::Timing, done, timed.len());
            let measure = || -> Result<Option<u64>, LoadError> {
                let results = grader.run(assignment, files, &Results::default())?;
                let runs = assignment.report(files, &results).tests.into_iter();
                let runs = runs.filter(|test| promises.times(test.secret, &test.name));
                Ok(runs.filter_map(|test| test.outcome.details.cpu_ms).max())
            };
            let mut least = measure()?;
            for _ in 1..MEASUREMENTS {
                if least > slowest && least.is_some_and(|ms| ms as f64 > harmless_ms) {
                    least = least.into_iter().chain(measure()?).min();
                }
            }
            slowest = slowest.max(least);
        }
        Ok(slowest)
    }
}
