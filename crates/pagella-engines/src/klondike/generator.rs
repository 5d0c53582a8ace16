//! From a seed to a winnable deal.
//!
//! A seed names an endless series of uniform shuffles, and its deal is the first that its
//! [`Mode`] accepts. What decides that is frozen: [`Seeded`], [`Deal::shuffled`] and the
//! solver's first pass. The rest of the solver may be tuned freely, because a shuffle that
//! it cannot decide is never skipped.

use serde::{Deserialize, Serialize};

use super::solver::first_pass_win;
use super::{Deal, Limits, Move, Stop, solve};
use crate::seeded::Seeded;

/// Names the mapping from seeds to deals. A change to the mapping is a new version, offered
/// beside this one.
pub const GENERATOR_VERSION: u32 = 1;

/// Which winnable deals may be served.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DealMode)]
pub enum Mode {
    /// Those that a short search wins, which favours easy deals.
    #[default]
    Fast,
    /// Every winnable deal, with equal chance.
    Unbiased,
}

/// A deal with its proof.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct WinnableDeal {
    /// Gives this deal again, in the same mode.
    pub seed: u64,
    /// The cards.
    #[serde(flatten)]
    pub deal: Deal,
    /// Moves that put all 52 cards on the foundations.
    pub solution: Vec<Move>,
    /// 0 when the solver's first choices win; each step up doubles the dead ends that it met.
    pub difficulty: u32,
    /// The mode that chose the deal.
    pub mode: Mode,
    /// The version of the mapping from seeds to deals.
    pub generator: u32,
}

/// The search for a seed's deal ended early. Only [`Mode::Unbiased`] meets a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no deal for seed {seed}, because {stop}: try another seed, or the fast mode")]
pub struct Unfinished {
    /// The seed that has no deal yet.
    pub seed: u64,
    /// What ended the search.
    pub stop: Stop,
}

/// Makes a seed of 64 random bits. It and the seeds that follow it stay below 2^53, where
/// JavaScript's numbers are still exact.
pub fn fresh_seed(random_bits: u64) -> u64 {
    random_bits >> 12
}

/// The deal of a seed. `limits` bound the work on each shuffle, and never change the deal.
pub fn winnable_deal(
    seed: u64,
    mode: Mode,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> Result<WinnableDeal, Unfinished> {
    let mut random = Seeded::from_seed(seed);
    while !cancelled() {
        let deal = Deal::shuffled(&mut random);
        let win = match mode {
            Mode::Fast => first_pass_win(&deal),
            Mode::Unbiased => {
                let decision = solve(&deal, limits, cancelled);
                if let Some(stop) = decision.stopped {
                    return Err(Unfinished { seed, stop });
                }
                decision.solution.zip(decision.difficulty)
            }
        };
        if let Some((solution, difficulty)) = win {
            let generator = GENERATOR_VERSION;
            return Ok(WinnableDeal {
                seed,
                deal,
                solution,
                difficulty,
                mode,
                generator,
            });
        }
    }
    let stop = Stop::Cancelled;
    Err(Unfinished { seed, stop })
}

/// The deals of `count` consecutive seeds, each made when it is asked for.
pub fn winnable_deals(
    first_seed: u64,
    count: u64,
    mode: Mode,
    limits: Limits,
    cancelled: &dyn Fn() -> bool,
) -> impl Iterator<Item = Result<WinnableDeal, Unfinished>> {
    (0..count).map(move |n| winnable_deal(first_seed.wrapping_add(n), mode, limits, cancelled))
}
