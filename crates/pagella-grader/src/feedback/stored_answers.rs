//! Tells a program that holds the public tests' answers from one that computes them, by running
//! it on fresh inputs like those tests. The runs are facts like any other, and the flag is derived.

use pagella_core::feedback::{CheapTest, StoredAnswers};
use pagella_core::spec::NUMBER_GROUP;
use pagella_core::{Digest, Files, Hasher, Language, Outcome, Report, Results, Verdict};
use pagella_engines::seeded::Seeded;
use pagella_engines::{Case, Engine};

use super::as_test;
use crate::assignment::{Build, Test};
use crate::{Assignment, Grader, GraderError};

/// A test is suspect only if it stays so after this many fresh inputs. One clears most programs.
const FRESH_INPUTS: u8 = 4;
/// Tries at drawing an input that is not the test's own. Some tests have no other like them.
const DRAWS: usize = 4;
/// What every fresh input must cost, in per cent of a test, for the test to be cheap. Honest
/// Othello programs stay under 115.
const PERCENT: u64 = 150;
/// Cheap tests must save one part in this many of the whole count, so that a shortcut on a
/// tiny test is no cause for suspicion.
const PARTS: u64 = 10;

/// A public test that earns bonus.
struct Earner<'a> {
    test: &'a Test,
    key: Digest,
    /// Its instructions, where the bonus goes by them.
    count: Option<u64>,
    /// Whether it took so much of its time that an honest program may run out on another like it.
    is_slow: bool,
}

/// What the fresh inputs that were run say of a test.
enum Sign {
    None,
    /// The cheapest of them took this many instructions.
    Cheap(u64),
    Unsolved,
}

impl Earner<'_> {
    /// It depends on the program, which therefore cannot hold the answer to an input drawn from it.
    fn fresh_key(&self, number: u8) -> Digest {
        (Hasher::default()
            .part("fresh")
            .part(self.key)
            .part([number]))
        .finish()
    }

    fn fresh_case(&self, engine: &dyn Engine, number: u8) -> Result<Option<Case>, GraderError> {
        let input = String::from_utf8_lossy(&self.test.input.bytes()?).into_owned();
        let mut random = Seeded::from_key(*self.fresh_key(number).as_bytes());
        // An instructor may add a test that the engine cannot read.
        let mut drawn = (0..DRAWS).map_while(|_| engine.similar_case(&mut random, &input).ok());
        Ok(drawn.find(|case| !case.input.split_whitespace().eq(input.split_whitespace())))
    }

    fn sign(&self, results: &Results) -> Sign {
        let fresh =
            (0..FRESH_INPUTS).filter_map(|number| results.tests.get(&self.fresh_key(number)));
        let (passed, failed): (Vec<_>, Vec<_>) = fresh.partition(|it| it.passed_in_full());
        if passed.is_empty() {
            let is_excused =
                self.is_slow && failed.iter().any(|it| it.verdict == Verdict::TimeLimit);
            return if failed.is_empty() || is_excused {
                Sign::None
            } else {
                Sign::Unsolved
            };
        }
        let cheapest = passed.iter().filter_map(|it| it.details.instructions).min();
        match self.count.zip(cheapest) {
            Some((count, cheapest)) if 100 * cheapest >= PERCENT * count => Sign::Cheap(cheapest),
            _ => Sign::None,
        }
    }
}

impl Grader {
    /// Adds the runs on fresh inputs, if the program would earn a bonus or a rank.
    pub(crate) fn try_fresh_inputs(
        &self,
        assignment: &Assignment,
        files: &Files,
        results: &mut Results,
    ) -> Result<(), GraderError> {
        let has_bonus = !assignment.spec.max_bonus().is_zero();
        let Some(engine) = assignment.engine.filter(|_| has_bonus) else {
            return Ok(());
        };
        let Ok(build) = assignment.public_build(files) else {
            return Ok(());
        };
        let mut suspects = assignment.earners(&build, &assignment.report(files, results));
        // The simulator counts every run, and tracing one would only slow it.
        let needs_counting = build.recipe.language != Language::Mips;
        for numbers in [0..1, 1..FRESH_INPUTS] {
            let (mut keys, mut fresh) = (Vec::new(), Vec::new());
            for earner in &suspects {
                for number in numbers.clone() {
                    let key = earner.fresh_key(number);
                    if !results.tests.contains_key(&key)
                        && let Some(case) = earner.fresh_case(engine, number)?
                    {
                        keys.push(key);
                        fresh.push(as_test(&case));
                    }
                }
            }
            if !fresh.is_empty() {
                let program = self.recall_or_build(&build)?;
                let fresh: Vec<_> = fresh.iter().collect();
                let (outcomes, _) =
                    self.judge_tests(assignment, &program, &fresh, needs_counting)?;
                for (key, outcome) in keys.into_iter().zip(outcomes) {
                    let mut bare = Outcome::from(outcome.verdict);
                    bare.details.instructions = outcome.details.instructions;
                    results.tests.insert(key, bare);
                }
            }
            suspects.retain(|earner| !matches!(earner.sign(results), Sign::None));
        }
        Ok(())
    }
}

impl Assignment {
    /// Withholds the report's bonus if the runs on fresh inputs speak of stored answers.
    pub(crate) fn flag_stored_answers(
        &self,
        files: &Files,
        results: &Results,
        report: &mut Report,
    ) {
        if self.engine.is_none() || !report.all_passed() {
            return;
        }
        let Ok(build) = self.public_build(files) else {
            return;
        };
        let (mut tests, mut unsolved, mut whole, mut saved) = (Vec::new(), Vec::new(), 0, 0);
        for earner in self.earners(&build, report) {
            let (name, instructions) = (earner.test.name.clone(), earner.count.unwrap_or(0));
            whole += instructions;
            match earner.sign(results) {
                Sign::None => {}
                Sign::Unsolved => unsolved.push(name),
                Sign::Cheap(fresh_instructions) => {
                    saved += fresh_instructions - instructions;
                    tests.push(CheapTest {
                        name,
                        instructions,
                        fresh_instructions,
                    });
                }
            }
        }
        if saved * PARTS > whole + saved || !unsolved.is_empty() {
            report.flag(StoredAnswers { tests, unsolved });
        }
    }

    /// The passed public tests from which the report's bonus comes, and that a stored answer could pass.
    fn earners(&self, build: &Build, report: &Report) -> Vec<Earner<'_>> {
        if !report.all_passed() {
            return Vec::new();
        }
        let is_counted = (report.efficiency.as_ref()).is_some_and(|it| it.instructions.is_some());
        let mut public = self.tests.iter().filter(|test| !test.secret).peekable();
        let harness = public.peek().and_then(|test| self.harness_of(test));
        let earners = public.filter_map(|test| {
            let is_extra = self.spec.is_extra(test.group.as_deref());
            let is_comparable = self.harness_of(test) == harness
                && test.group.as_deref() != Some(NUMBER_GROUP)
                && !self.spec.seeded
                && !self.is_led_by_engine(test);
            if !(is_comparable && (is_extra || is_counted)) {
                return None;
            }
            let mut rows = report.tests.iter();
            let outcome = &rows
                .find(|row| !row.secret && row.name == test.name)?
                .outcome;
            let seconds = outcome.details.cpu_ms.unwrap_or(0) as f64 / 1000.0;
            outcome.passed_in_full().then(|| Earner {
                test,
                key: self.test_key(build, test),
                count: outcome.details.instructions.filter(|_| !is_extra),
                is_slow: 4.0 * seconds > self.spec.limits.cpu_seconds,
            })
        });
        earners.collect()
    }
}
