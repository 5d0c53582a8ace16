//! A match, and why a move is refused.

use super::board::{DARK, Draughts, QUIET_LIMIT, bit, number};
use super::moves::{Move, Priority};
use super::opponents;
use crate::games::{GAME_OVER, Game, Level, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// The squares of a line with the form of a move, and whether it claims a capture.
pub(super) fn read_path(line: &str) -> Result<(Vec<u8>, bool), String> {
    let is_capture = !line.contains('-');
    let signs: &[char] = if is_capture { &['x', 'X'] } else { &['-'] };
    let square = |word: &str| {
        let square = word.parse().ok().filter(|square| *square <= 32);
        square.filter(|_| !word.starts_with(['0', '+']))
    };
    let path: Option<Vec<u8>> = line.split(signs).map(square).collect();
    let longest = if is_capture { 13 } else { 2 };
    match path {
        Some(path) if (2..=longest).contains(&path.len()) => Ok((path, is_capture)),
        _ => Err("write a step like 22-18 or a capture like 22x13x6, on squares 1 to 32".into()),
    }
}

fn broken_rule(chosen: Priority, highest: Priority) -> &'static str {
    if chosen.pieces == 0 {
        "you must capture"
    } else if chosen.pieces < highest.pieces {
        "you must capture the most pieces"
    } else if chosen.by_king != highest.by_king {
        "you must capture with a king"
    } else if chosen.kings < highest.kings {
        "you must capture the most kings"
    } else {
        "you must take the way that meets a king first"
    }
}

impl Draughts {
    fn refusal(&self, path: &[u8], is_capture: bool, legal: &[Move]) -> String {
        let possible = if is_capture {
            self.captures()
        } else {
            self.steps()
        };
        let reason = if bit(path[0]) & self.own() == 0 {
            format!("you have no piece on {}", path[0])
        } else if let Some(outranked) = possible.iter().find(|other| other.path() == path) {
            broken_rule(outranked.priority, legal[0].priority).into()
        } else if possible.iter().any(|other| other.path().starts_with(path)) {
            "the capture must go on".into()
        } else {
            format!("the piece on {} cannot move that way", path[0])
        };
        let legal: Vec<_> = legal.iter().map(Move::to_string).collect();
        format!("{reason}; the legal moves are {}", legal.join(" "))
    }
}

impl Game for Draughts {
    type Move = Move;

    fn deal(_: &mut Seeded) -> Self {
        Self::START
    }

    fn turn(&self) -> Turn {
        if !self.can_move() {
            Turn::Over(Outcome::Won(self.mover.other()))
        } else if self.quiet_moves >= QUIET_LIMIT {
            Turn::Over(Outcome::Draw)
        } else {
            Turn::Of(self.mover)
        }
    }

    fn read_move(&self, line: &str) -> Result<Move, String> {
        let (path, is_capture) = read_path(line)?;
        let Turn::Of(_) = self.turn() else {
            return Err(GAME_OVER.into());
        };
        let legal = self.legal_moves();
        let is_meant = |other: &&Move| other.path() == path && (other.taken != 0) == is_capture;
        let found = legal.iter().find(is_meant).copied();
        found.ok_or_else(|| self.refusal(&path, is_capture, &legal))
    }

    fn play(&mut self, chosen: &Move) {
        *self = self.after(chosen);
    }

    fn opening(&self, _: Seat) -> Vec<String> {
        Vec::new()
    }

    fn news(&self, chosen: &Move, _: &Self, _: Seat) -> Vec<String> {
        vec![format!("PLAYED {} {chosen}", self.mover.number())]
    }

    fn picture(&self, seat: Seat) -> Vec<String> {
        let dark = |square: u64, text: String| match square & DARK {
            0 => "  ".into(),
            _ => format!("{text:>2}"),
        };
        let pieces = Self::rows(|square| dark(square, self.letter(square).into()));
        let numbers = Self::rows(|square| dark(square, number(square).to_string()));
        let rows = pieces
            .zip(numbers)
            .map(|(left, right)| format!("{left}      {}", right.trim_end()));
        let colour = ["White: men w, kings W", "Black: men b, kings B"][seat.index()];
        rows.chain([format!("You are {colour}")]).collect()
    }

    fn choose(&self, level: Level, random: &mut Seeded) -> Move {
        opponents::choose(self, level, random)
    }
}
