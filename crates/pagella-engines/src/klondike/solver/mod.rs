//! Decides a deal with every card known.
//!
//! A greedy `first_pass` wins the easy deals. The others go to the complete `search`, which
//! drops a position only for a reason stated in `pruning`, `variations`, `memo`, `relaxed` or
//! `Position::settle`. A `transcript` turns the winning line into moves.

mod appeal;
mod budget;
mod first_pass;
mod layout;
mod memo;
#[cfg(test)]
mod naive;
mod position;
mod pruning;
mod relaxed;
mod search;
mod sets;
mod stock;
#[cfg(test)]
mod tests;
mod transcript;
mod variations;

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Deal, Move};
use budget::Budget;
pub use budget::{Limits, Stop};
use layout::Layout;
use position::Position;
use search::Search;

/// Whether a deal can be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = DealVerdict)]
pub enum Verdict {
    /// A solution was found.
    Winnable,
    /// A complete search found none.
    Unwinnable,
    /// The search ended early.
    Undecided,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Winnable => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Undecided => "undecided",
        })
    }
}

/// What the solver found out about a deal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, utoipa::ToSchema)]
pub struct Decision {
    /// Whether the deal can be won.
    pub verdict: Verdict,
    /// The winning moves of a winnable deal, else null.
    pub solution: Option<Vec<Move>>,
    /// For a winnable deal: 0 when the solver's first choices win; each step up doubles the
    /// dead ends that it met.
    pub difficulty: Option<u32>,
    /// How many positions the search opened.
    pub nodes: u64,
    /// Why an undecided search ended, else null.
    pub stopped: Option<Stop>,
}

/// Decides a deal. `cancelled` is asked every 1,024 positions, and ends the search when true.
pub fn solve(deal: &Deal, limits: Limits, cancelled: &dyn Fn() -> bool) -> Decision {
    let layout = Layout::new(deal.stock(), deal.piles());
    let start = settled_start(&layout);
    let (outcome, nodes) = match first_pass::run(&layout, start) {
        (Some(line), nodes) => (Ok(Some(line)), nodes),
        (None, spent) => {
            let budget = Budget {
                spent,
                limit: limits.nodes,
                cancelled,
            };
            let memory = limits.memory.min(Limits::MAX_MEMORY);
            let mut search = Search::new(&layout, &relaxed::LADDER, budget, memory);
            (search.run(start), search.budget.spent)
        }
    };
    let (verdict, line, stopped) = match outcome {
        Ok(Some(line)) => (Verdict::Winnable, Some(line), None),
        Ok(None) => (Verdict::Unwinnable, None, None),
        Err(stop) => (Verdict::Undecided, None, Some(stop)),
    };
    Decision {
        verdict,
        solution: line.as_ref().map(|line| transcript::write(&layout, line)),
        difficulty: line.map(|line| difficulty(nodes, line.len())),
        nodes,
        stopped,
    }
}

/// The solution and difficulty of a deal that the frozen first pass wins.
pub(super) fn first_pass_win(deal: &Deal) -> Option<(Vec<Move>, u32)> {
    let layout = Layout::new(deal.stock(), deal.piles());
    let (line, nodes) = first_pass::run(&layout, settled_start(&layout));
    line.map(|line| {
        (
            transcript::write(&layout, &line),
            difficulty(nodes, line.len()),
        )
    })
}

fn settled_start(layout: &Layout) -> Position {
    let mut start = Position::start(layout);
    start.settle(layout, |_| ());
    start
}

/// The number of binary digits in the count of positions opened off the winning line.
fn difficulty(nodes: u64, line_length: usize) -> u32 {
    u64::BITS - (nodes - line_length as u64).leading_zeros()
}
