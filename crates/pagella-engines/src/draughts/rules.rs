//! Scripts: a position, then one move a line.

use super::board::{DARK, Draughts, bits};
use super::game::read_path;
use super::scenarios;
use crate::games::{Game, ILLEGAL, Rules, Scenario, Seat, Turn};
use crate::seeded::Seeded;

/// The squares off the edge, where a piece can be captured.
const INNER: u64 = DARK & 0x007e_7e7e_7e7e_7e00;

impl Draughts {
    /// A few pieces for the mover, among enemies that often stand open to long captures.
    pub(super) fn scattered(random: &mut Seeded, mover: Seat) -> Self {
        let mut game = Self {
            mover,
            ..Self::EMPTY
        };
        // A piece jumps only over rows of one parity.
        let rows = 0x00ff_00ff_00ff_00ff << (8 * random.below(2));
        let crowds = [
            (mover.other(), INNER & rows, 1 + random.below(8)),
            (mover.other(), DARK, random.below(3)),
            (mover, DARK, 1 + random.below(4)),
        ];
        for (owner, squares, count) in crowds {
            for _ in 0..count {
                let free = squares & game.empty();
                if let Some(square) = bits(free).nth(random.below(free.count_ones() as usize)) {
                    game.put(square, owner, random.below(2) == 0);
                }
            }
        }
        game
    }
}

impl Rules for Draughts {
    const NAME: &str = "draughts";
    const SETUP_LINES: usize = 1;
    const SCENARIOS: &[Scenario<Self>] = scenarios::ALL;

    fn random_setup(random: &mut Seeded) -> Vec<String> {
        let mover = Seat::BOTH[random.below(2)];
        let game = match random.below(3) {
            0 => Self::START,
            _ => Self::scattered(random, mover),
        };
        vec![game.to_string()]
    }

    fn set_up(lines: &[String]) -> Result<Self, (usize, String)> {
        Self::read(&lines[0]).map_err(|problem| (0, problem))
    }

    /// A capital in a position is a king, so the case stays.
    fn tidy(line: &str) -> String {
        let words: Vec<_> = line.split_whitespace().collect();
        words.join(" ").replace('X', "x")
    }

    fn start(&self) -> Vec<String> {
        let status = match self.turn() {
            turn @ Turn::Of(_) => format!("{turn} MOVES {}", self.legal_moves().len()),
            over => over.to_string(),
        };
        Self::rows(|square| self.letter(square))
            .chain([status])
            .collect()
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        read_path(line)?;
        let Ok(chosen) = self.read_move(line) else {
            return Ok(vec![ILLEGAL.into()]);
        };
        self.play(&chosen);
        Ok(self.start())
    }

    fn finish(&self) -> Vec<String> {
        Vec::new()
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        let Turn::Of(mover) = self.turn() else {
            return None;
        };
        let moves = match random.below(16) {
            0 => Self {
                mover: mover.other(),
                ..*self
            }
            .steps(),
            1 => Self {
                kings: self.own(),
                ..*self
            }
            .legal_moves(),
            2 => [self.steps(), self.captures()].concat(),
            _ => Vec::new(),
        };
        let moves = if moves.is_empty() {
            self.legal_moves()
        } else {
            moves
        };
        random.pick(&moves).map(ToString::to_string)
    }
}
