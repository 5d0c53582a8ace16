//! The notation of solutions: `draw`, `7H 3`, `AS F`.

use std::fmt;
use std::str::FromStr;

use crate::deck::Card;
use crate::notation::{excerpt, filled_lines, written_as_string};

/// The most moves read as one solution. The solver's have about 200.
pub const MAX_MOVES: usize = 10_000;

/// The longest text read as a solution.
pub const MAX_SOLUTION_BYTES: usize = 128 * 1024;

/// One move, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Turn up to three cards, or turn the waste over when the stock is empty.
    Draw,
    /// Move a card, with those on it, to a pile numbered from 1 to 7.
    ToPile(Card, u8),
    /// Move a card to its foundation.
    ToFoundation(Card),
}

/// A text that names no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{0}` is not a move: write `draw`, a card and a pile from 1 to 7 (`7H 3`), or a card and F (`AS F`)"
)]
pub struct UnknownMove(String);

/// Why a solution cannot be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolutionError {
    /// It is past [`MAX_MOVES`] or [`MAX_SOLUTION_BYTES`].
    #[error(
        "a solution has at most {MAX_MOVES} moves and {MAX_SOLUTION_BYTES} bytes: leave out the moves that lead nowhere"
    )]
    TooLong,
    /// A line of a text, counted from 1, is not a move.
    #[error("line {0}: {1}")]
    Line(usize, UnknownMove),
    /// An item of a list, counted from 1, is not a move.
    #[error("move {0}: {1}")]
    Item(usize, UnknownMove),
}

/// Reads one move a line, as tolerantly as a deal is read. The line `winnable` that
/// `pagella solve` prints before the moves may stay.
pub fn parse_solution(text: &str) -> Result<Vec<Move>, SolutionError> {
    let lines = || filled_lines(text).skip_while(|(_, line)| line.eq_ignore_ascii_case("winnable"));
    if text.len() > MAX_SOLUTION_BYTES || lines().count() > MAX_MOVES {
        return Err(SolutionError::TooLong);
    }
    lines()
        .map(|(number, line)| line.parse().map_err(|e| SolutionError::Line(number, e)))
        .collect()
}

/// Reads a list of moves, as JSON carries it.
pub fn parse_moves(items: &[impl AsRef<str>]) -> Result<Vec<Move>, SolutionError> {
    if items.len() > MAX_MOVES {
        return Err(SolutionError::TooLong);
    }
    (1..)
        .zip(items.iter().map(AsRef::as_ref))
        .map(|(number, item)| item.parse().map_err(|e| SolutionError::Item(number, e)))
        .collect()
}

impl FromStr for Move {
    type Err = UnknownMove;

    fn from_str(text: &str) -> Result<Self, UnknownMove> {
        let mut words = text.split_whitespace();
        let read = match (words.next(), words.next().map(str::as_bytes), words.next()) {
            (Some(word), None, _) if word.eq_ignore_ascii_case("draw") => Some(Self::Draw),
            (Some(card), Some(b"F" | b"f"), None) => card.parse().ok().map(Self::ToFoundation),
            (Some(card), Some([pile @ b'1'..=b'7']), None) => card
                .parse()
                .ok()
                .map(|card| Self::ToPile(card, pile - b'0')),
            _ => None,
        };
        read.ok_or_else(|| UnknownMove(excerpt(text)))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Draw => f.write_str("draw"),
            Self::ToPile(card, pile) => write!(f, "{card} {pile}"),
            Self::ToFoundation(card) => write!(f, "{card} F"),
        }
    }
}

written_as_string!(
    Move,
    "`draw`, a card and a pile from 1 to 7, or a card and `F` for its foundation.",
    "7H 3"
);
