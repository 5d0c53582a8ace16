//! Compares what a program costs on the public tests with what it costs on fresh inputs.

use pagella_core::feedback::{CheapTest, StoredAnswers};
use pagella_core::{Outcome, Report};
use pagella_engines::Engine;
use pagella_engines::seeded::Seeded;

use super::Judge;
use crate::{Assignment, GraderError};

/// A test is compared with the cheapest of this many fresh inputs.
const FRESH_INPUTS: usize = 2;
/// How many times cheaper a test must be. Honest Othello programs stay under 1.5.
const RATIO: u64 = 2;
/// Cheap tests must save one part in this many of the whole count, so that a shortcut on a
/// tiny test is no cause for suspicion.
const PARTS: u64 = 10;

pub(super) fn check(
    engine: &dyn Engine,
    assignment: &Assignment,
    report: &Report,
    judge: Judge,
    random: &mut Seeded,
) -> Result<Option<StoredAnswers>, GraderError> {
    let (mut counted, mut fresh) = (Vec::new(), Vec::new());
    for test in assignment.public_tests() {
        let row = report
            .tests
            .iter()
            .find(|row| !row.secret && row.name == test.name());
        let Some(instructions) = row.and_then(|row| passing_count(&row.outcome)) else {
            continue;
        };
        let input = String::from_utf8_lossy(&test.input()?).into_owned();
        let similar = (0..FRESH_INPUTS).map(|_| engine.similar_case(random, &input));
        // An instructor may add a test that the engine cannot read.
        if let Ok(cases) = similar.collect::<Result<Vec<_>, _>>() {
            fresh.extend(cases);
            counted.push((test.name(), instructions));
        }
    }
    if counted.is_empty() {
        return Ok(None);
    }
    let outcomes = judge(&fresh)?;
    let (mut tests, mut whole, mut saved) = (Vec::new(), 0, 0);
    for ((name, instructions), fresh) in counted.into_iter().zip(outcomes.chunks(FRESH_INPUTS)) {
        let fresh_instructions = fresh
            .iter()
            .filter_map(passing_count)
            .min()
            .unwrap_or(instructions);
        whole += fresh_instructions;
        if fresh_instructions >= RATIO * instructions {
            saved += fresh_instructions - instructions;
            tests.push(CheapTest {
                name: name.to_owned(),
                instructions,
                fresh_instructions,
            });
        }
    }
    Ok((saved * PARTS > whole).then_some(StoredAnswers { tests }))
}

/// A run that fails may have looped or given up, so its count says nothing.
fn passing_count(outcome: &Outcome) -> Option<u64> {
    outcome
        .details
        .instructions
        .filter(|_| outcome.passed_in_full())
}
