//! Runs a program again when the host's load can be why it passed its CPU limit.

use std::time::Duration;

use pagella_sandbox::{Ending, Error, Outcome, Timing};

const ATTEMPTS: usize = 3;

fn has_ended(ending: Ending) -> bool {
    matches!(ending, Ending::Exited(_) | Ending::Signaled(_))
}

/// As [`with_retries`], and a last run that ended by itself past the limit counts as stopped.
pub fn within_limit<T>(
    limit: Duration,
    attempt: impl FnMut(Timing) -> Result<(Outcome, T), Error>,
) -> Result<(Outcome, T), Error> {
    let (mut run, made) = with_retries(limit, attempt)?;
    if run.cpu > limit && has_ended(run.ending) {
        run.ending = Ending::CpuLimit;
    }
    Ok((run, made))
}

/// The run that counts. Passing the CPU limit is final only when load cannot explain it.
pub fn with_retries<T>(
    limit: Duration,
    mut attempt: impl FnMut(Timing) -> Result<(Outcome, T), Error>,
) -> Result<(Outcome, T), Error> {
    let is_over = |run: &Outcome| run.cpu > limit;
    let mut last = attempt(Timing::Lenient)?;
    if !(is_over(&last.0) && has_ended(last.0.ending)) {
        return Ok(last);
    }
    let mut was_ever_alone = !last.0.had_neighbours;
    for _ in 1..ATTEMPTS {
        // Others are made to stand still only for a program that they can have slowed.
        last = attempt(if last.0.had_neighbours {
            Timing::Favoured
        } else {
            Timing::Lenient
        })?;
        if !is_over(&last.0) || !(has_ended(last.0.ending) || last.0.had_neighbours) {
            return Ok(last);
        }
        was_ever_alone |= !last.0.had_neighbours;
    }
    if last.0.was_crowded && !was_ever_alone {
        return Err(Error::Busy);
    }
    Ok(last)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn run(ending: Ending, cpu: u64, was_crowded: bool) -> Outcome {
        Outcome {
            ending,
            cpu: Duration::from_millis(cpu),
            wall: Duration::ZERO,
            slept: Duration::ZERO,
            memory: 0,
            stdout: Vec::new(),
            stderr: Vec::new(),
            refusals: Vec::new(),
            had_neighbours: was_crowded,
            was_crowded,
            kept: Default::default(),
            folder: Default::default(),
            level: pagella_sandbox::Level::Landlock,
        }
    }

    /// How many of these runs are made under a limit of 2 s, and the CPU time of the one that counts.
    fn attempts(was_crowded: bool, runs: &[(Ending, u64)]) -> (usize, Option<u128>) {
        let mut made = 0;
        let last = with_retries(Duration::from_secs(2), |_| {
            let (ending, cpu) = runs[made];
            made += 1;
            Ok((run(ending, cpu, was_crowded), ()))
        });
        (made, last.ok().map(|(run, ())| run.cpu.as_millis()))
    }

    const ENDED: Ending = Ending::Exited(0);
    const KILLED: (Ending, u64) = (Ending::CpuLimit, 3000);

    #[test]
    fn only_a_run_that_ends_past_its_limit_is_tried_again() {
        let quiet = |runs: &[_]| attempts(false, runs);
        assert_eq!(quiet(&[(ENDED, 1900)]), (1, Some(1900)));
        assert_eq!(quiet(&[(ENDED, 2100), (ENDED, 1950)]), (2, Some(1950)));
        assert_eq!(quiet(&[(ENDED, 2100); 3]), (3, Some(2100)));
        assert_eq!(quiet(&[(ENDED, 5000), KILLED]), (2, Some(3000)));
        assert_eq!(quiet(&[KILLED]), (1, Some(3000)));
    }

    #[test]
    fn a_compiler_that_ends_past_its_limit_every_time_counts_as_stopped() {
        let ending = |cpu| {
            let last = within_limit(Duration::from_secs(2), |_| Ok((run(ENDED, cpu, false), ())));
            last.unwrap().0.ending
        };
        assert_eq!(ending(1900), ENDED);
        assert_eq!(ending(2100), Ending::CpuLimit);
    }

    #[test]
    fn a_time_that_load_explains_is_no_verdict() {
        assert_eq!(attempts(true, &[(ENDED, 5000), KILLED, KILLED]), (3, None));
        assert_eq!(
            attempts(true, &[(ENDED, 5000), (ENDED, 1900)]),
            (2, Some(1900))
        );
    }
}
