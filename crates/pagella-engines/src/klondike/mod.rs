//! Draw-3 Klondike: unlimited passes, cards may come back from the foundations, and only
//! kings start an empty pile.
//!
//! [`replay`] is the referee. It shares nothing with [`solve`] but the notation, so it can
//! check what the solver finds. [`winnable_deal`] turns a seed into a deal and its solution.

mod contest;
mod deal;
mod generator;
mod moves;
mod referee;
mod solver;
#[cfg(test)]
mod tests;

pub use crate::deck::{Card, Suit, UnknownCard};
pub use contest::{Contest, Series};
pub use deal::{Deal, DealError, MAX_DEAL_BYTES};
pub use generator::{
    GENERATOR_VERSION, Mode, Unfinished, WinnableDeal, fresh_seed, winnable_deal, winnable_deals,
};
pub use moves::{
    MAX_MOVES, MAX_SOLUTION_BYTES, Move, SolutionError, UnknownMove, parse_moves, parse_solution,
};
pub use referee::{Fault, Illegal, Table, replay};
pub use solver::{Decision, Limits, Stop, Verdict, solve};
