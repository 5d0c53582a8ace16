use std::fmt::Display;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Level;
use crate::seeded::Seeded;

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Player 1, who starts.
    First,
    /// Player 2.
    Second,
}

impl Seat {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// 0 or 1.
    pub fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2, as protocols write it.
    pub fn number(self) -> usize {
        self.index() + 1
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// This player won.
    Won(Seat),
    /// Neither did.
    Draw,
}

impl Outcome {
    /// The higher score wins.
    pub fn by_score<T: Ord>([first, second]: [T; 2]) -> Self {
        match first.cmp(&second) {
            std::cmp::Ordering::Greater => Self::Won(Seat::First),
            std::cmp::Ordering::Less => Self::Won(Seat::Second),
            std::cmp::Ordering::Equal => Self::Draw,
        }
    }
}

/// What happens next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// This player moves.
    Of(Seat),
    /// Nothing.
    Over(Outcome),
}

/// The whole state of a game for two, hidden cards and coming dice included. Every game ends.
pub trait Game: Clone {
    /// A move, displayed as a program writes it.
    type Move: Clone + Display;

    /// Our opponents. A game without choices needs only one.
    const LEVELS: &[Level] = &Level::ALL;

    /// A new game, with all its chance drawn.
    fn deal(random: &mut Seeded) -> Self;

    /// Who moves, or how it ended.
    fn turn(&self) -> Turn;

    /// Reads the mover's line, or says why it is not a legal move, from what they may know.
    fn read_move(&self, line: &str) -> Result<Self::Move, String>;

    /// Makes a legal move.
    fn play(&mut self, chosen: &Self::Move);

    /// The lines that tell a player how the game starts.
    fn opening(&self, seat: Seat) -> Vec<String>;

    /// The lines that tell a player of a move, their own included, which led from here to `after`.
    fn news(&self, chosen: &Self::Move, after: &Self, seat: Seat) -> Vec<String>;

    /// The board or table as a player may see it, drawn in ASCII.
    fn picture(&self, seat: Seat) -> Vec<String>;

    /// A state that `seat` cannot tell from this one, with all that is hidden from them drawn
    /// anew. It must not depend on what is hidden.
    fn imagine(&self, _seat: Seat, _random: &mut Seeded) -> Self {
        self.clone()
    }

    /// Our opponent's move. The referee calls it on an imagined state, so it cannot cheat.
    fn choose(&self, level: Level, random: &mut Seeded) -> Self::Move;
}
