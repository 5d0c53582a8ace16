//! Deciding a caller's Klondike deal, and checking their solution.

use pagella_engines::klondike::{self, Deal, Decision, Fault, Limits, Move};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Visitor, sentence};
use crate::app::App;
use crate::error::Result;

/// What one search may spend: a second or two, which decides all but the hardest deals.
pub(super) const SEARCH_LIMITS: Limits = Limits {
    nodes: 5_000_000,
    memory: 96 << 20,
};

/// Decides a deal. `stopped` tells which limit left it undecided.
pub async fn solve(app: &App, visitor: Visitor, deal: Deal) -> Result<Decision> {
    visitor
        .work(app, move |watch| {
            Ok(klondike::solve(&deal, SEARCH_LIMITS, &|| watch.is_over()))
        })
        .await
}

/// What the referee made of a solution.
#[derive(Debug, Serialize, ToSchema)]
pub struct SolutionCheck {
    /// Whether every move is legal and all 52 cards end on the foundations.
    pub wins: bool,
    /// The first move that breaks a rule, else null.
    #[schema(required)]
    pub illegal: Option<IllegalMove>,
    /// The outcome in words.
    pub detail: String,
}

/// A move that breaks a rule.
#[derive(Debug, Serialize, ToSchema)]
pub struct IllegalMove {
    /// Its place in the solution, counted from 1.
    pub number: usize,
    /// The move itself.
    #[serde(rename = "move")]
    pub played: Move,
    /// The rule that it breaks.
    pub reason: String,
}

/// Replays a solution through the referee.
pub async fn check_solution(
    app: &App,
    visitor: Visitor,
    deal: Deal,
    solution: Vec<Move>,
) -> Result<SolutionCheck> {
    let fault = visitor
        .work(app, move |_| Ok(klondike::replay(&deal, &solution).err()))
        .await?;
    let illegal = match fault {
        Some(Fault::Illegal {
            number,
            played,
            reason,
        }) => Some(IllegalMove {
            number,
            played,
            reason: reason.to_string(),
        }),
        _ => None,
    };
    Ok(SolutionCheck {
        wins: fault.is_none(),
        illegal,
        detail: fault.map_or_else(|| "All 52 cards end on the foundations.".into(), sentence),
    })
}
