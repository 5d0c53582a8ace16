//! The words that scripted games share.

use std::fmt;

use super::{Outcome, Turn};

/// The answer to a move that the rules forbid. It changes nothing.
pub const ILLEGAL: &str = "ILLEGAL";

/// Why no move is legal any more.
pub const GAME_OVER: &str = "the game is over";

impl fmt::Display for Turn {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Of(mover) => write!(out, "TURN {}", mover.number()),
            Self::Over(Outcome::Won(winner)) => write!(out, "WINNER {}", winner.number()),
            Self::Over(Outcome::Draw) => write!(out, "DRAW"),
        }
    }
}
