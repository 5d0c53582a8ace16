//! The search for the smallest input that a program gets wrong.
//!
//! It sees an engine, a random stream and the program, and nothing of the secret tests or
//! their key. So whichever inputs a program chooses to fail on, it cannot be led to them.

use std::collections::HashSet;
use std::time::Duration;

use pagella_core::{Outcome, Verdict};
use pagella_engines::games::Fixture;
use pagella_engines::seeded::Seeded;
use pagella_engines::{Case, Engine};

use crate::GraderError;

/// Runs the program on cases, untraced, and judges each as a test. It also tells how long the
/// program slept.
type Judge<'a> = &'a mut dyn FnMut(&[Case]) -> Result<(Vec<Outcome>, Duration), GraderError>;

/// The most inputs that one search runs.
const MAX_INPUTS: usize = 4_000;
/// The instructions that one search may execute; its last run may go over.
const MAX_INSTRUCTIONS: u64 = 400_000_000;
/// What a millisecond of CPU or of sleep costs where instructions are not counted.
const INSTRUCTIONS_PER_MS: u64 = 40_000;
/// What starting a process costs beyond that, and what our opponent's side of a match does.
const INSTRUCTIONS_PER_PROCESS: u64 = 400_000;
const INSTRUCTIONS_PER_MATCH: u64 = 4_000_000;
/// The runs of a process that may reach the time limit.
const MOST_TIMEOUTS: u64 = 4;
/// The sizes of the random inputs tried first, since most bugs show at once.
const FIRST_SIZES: [usize; 16] = [0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 6, 6, 8, 8, 12, 12];
/// Sets of an engine's tests, each from a fresh key, that a bug may survive.
const FRESH_SETS: usize = 20;
/// Smaller random inputs in a row that must pass before a counterexample is final, unless their
/// sizes reach the second number in all.
const PATIENCE: (usize, usize) = (1_000, 6_000);
/// Of the many ways to shorten a long input, this many of the boldest and of the mildest are tried.
const SHORTENINGS: usize = 128;
/// Batches grow from the first size to the last: a failure ends them, and is often early, but
/// starting the simulator costs as much as some thirty inputs.
const BATCH_SIZES: [usize; 2] = [32, 256];

pub(super) struct Searcher<'a> {
    engine: &'a dyn Engine,
    judge: Judge<'a>,
    /// The most instructions that one run can cost, when runs are simulated in batches.
    step_limit: Option<u64>,
    instructions_left: u64,
    inputs_tried: usize,
    passed: HashSet<String>,
}

impl<'a> Searcher<'a> {
    pub fn new(engine: &'a dyn Engine, judge: Judge<'a>, step_limit: Option<u64>) -> Self {
        Self {
            engine,
            judge,
            step_limit,
            instructions_left: MAX_INSTRUCTIONS,
            inputs_tried: 0,
            passed: HashSet::new(),
        }
    }

    pub fn inputs_tried(&self) -> usize {
        self.inputs_tried
    }

    pub fn smallest_failure(&mut self, random: &mut Seeded) -> Result<Option<Case>, GraderError> {
        let engine = self.engine;
        let size = |case: &Case| engine.size(&case.input);
        let Some(found) = self.any_failure(random)? else {
            return Ok(None);
        };
        let mut best = self.shrink(found)?;
        // Shrinking stays near its start, so a fresh start often ends lower.
        while let Some(below) = size(&best).checked_sub(1) {
            let (count, mut room) = PATIENCE;
            let fresh = (0..count).map(|_| engine.random_case(random, below));
            let found = self.first_failure(fresh.take_while(|case| {
                let has_room = room > 0;
                room = room.saturating_sub(size(case));
                has_room
            }))?;
            match found.map(|case| self.shrink(case)).transpose()? {
                Some(smaller) if size(&smaller) <= below => best = smaller,
                _ => break,
            }
        }
        Ok(Some(best))
    }

    fn any_failure(&mut self, random: &mut Seeded) -> Result<Option<Case>, GraderError> {
        let engine = self.engine;
        let small = FIRST_SIZES.map(|size| engine.random_case(random, size));
        if let Some(found) = self.first_failure(small.into_iter())? {
            return Ok(Some(found));
        }
        // An engine's tests cover every rule under any key, so a fresh key finds what the
        // course's key found.
        let covering = (0..FRESH_SETS).flat_map(|_| {
            let mut tests = engine.tests(&std::array::from_fn(|_| random.bits() as u8));
            // A script shows a bug more plainly than a match does.
            let is_match = |input: &str| Fixture::read(input).is_some();
            tests.sort_by_key(|test| (is_match(&test.case.input), engine.size(&test.case.input)));
            tests.into_iter().map(|test| test.case)
        });
        self.first_failure(covering)
    }

    fn shrink(&mut self, mut case: Case) -> Result<Case, GraderError> {
        let engine = self.engine;
        loop {
            let mut inputs = engine.smaller_inputs(&case.input);
            if inputs.len() > 2 * SHORTENINGS {
                inputs.drain(SHORTENINGS..inputs.len() - SHORTENINGS);
            }
            let inputs = inputs.into_iter();
            match self.first_failure(inputs.filter_map(|input| engine.answer(&input).ok()))? {
                Some(smaller) => case = smaller,
                None => return Ok(case),
            }
        }
    }

    fn cost(&self, outcome: &Outcome) -> u64 {
        let details = &outcome.details;
        match self.step_limit {
            // A loop in a handler runs to the limit without being counted.
            Some(limit) if outcome.verdict == Verdict::TimeLimit => limit,
            Some(_) => details.instructions.unwrap_or(0),
            None if outcome.verdict == Verdict::TimeLimit => MAX_INSTRUCTIONS / MOST_TIMEOUTS,
            None => {
                // Times below a tenth of a second are noise, and would keep a search from repeating.
                let ms = details.cpu_ms.unwrap_or(0) / 100 * 100;
                let opponent = details
                    .played
                    .as_ref()
                    .map_or(0, |_| INSTRUCTIONS_PER_MATCH);
                ms * INSTRUCTIONS_PER_MS + INSTRUCTIONS_PER_PROCESS + opponent
            }
        }
    }

    /// The first new case that fails, or `None` when the cases or the budget run out.
    fn first_failure(
        &mut self,
        mut cases: impl Iterator<Item = Case>,
    ) -> Result<Option<Case>, GraderError> {
        let [mut batch_size, largest] = BATCH_SIZES;
        loop {
            let affordable = match self.step_limit {
                Some(limit) => self.instructions_left.div_ceil(limit.max(1)),
                None => self.instructions_left.min(1),
            };
            let room = (affordable as usize).min(MAX_INPUTS - self.inputs_tried);
            let mut batched = HashSet::new();
            let is_new = |case: &Case| {
                !self.passed.contains(&case.input) && batched.insert(case.input.clone())
            };
            let batch: Vec<_> = cases
                .by_ref()
                .filter(is_new)
                .take(batch_size.min(room))
                .collect();
            if batch.is_empty() {
                return Ok(None);
            }
            let (outcomes, slept) = (self.judge)(&batch)?;
            // Sleep is measured in steps of 10 ms, and one of those may be noise.
            let slept = slept.as_millis() as u64 / 20 * 20 * INSTRUCTIONS_PER_MS;
            self.instructions_left = self.instructions_left.saturating_sub(slept);
            self.inputs_tried += batch.len();
            let mut failure = None;
            for (case, outcome) in batch.into_iter().zip(outcomes) {
                self.instructions_left = self.instructions_left.saturating_sub(self.cost(&outcome));
                if outcome.passed_in_full() {
                    self.passed.insert(case.input);
                } else {
                    failure.get_or_insert(case);
                }
            }
            if failure.is_some() {
                return Ok(failure);
            }
            batch_size = largest.min(4 * batch_size);
        }
    }
}
