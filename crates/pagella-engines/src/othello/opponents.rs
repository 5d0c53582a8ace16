//! Othello as a game to be played. Black is the first seat.

use super::{Board, Colour, Square};
use crate::games::{Game, Level, Outcome, Searchable, Seat, Turn, best_move};
use crate::seeded::Seeded;

const NODES: u32 = 4_000;

const CORNERS: u64 = 0x8100_0000_0000_0081;
/// Each corner with the squares beside it, which tend to give it away while it is empty.
const CORNER_AREAS: [u64; 4] = [0x0303, 0xc0c0, 0x0303 << 48, 0xc0c0 << 48];

fn colour(seat: Seat) -> Colour {
    [Colour::Black, Colour::White][seat.index()]
}

impl Board {
    fn after(&self, square: Square) -> Self {
        self.play(square).expect("the move is legal")
    }

    /// What `discs` are worth by where they stand, and a little for their number.
    fn ground(&self, discs: u64) -> i32 {
        let count = |set: u64| (discs & set).count_ones() as i32;
        let open = CORNER_AREAS
            .iter()
            .filter(|area| *area & CORNERS & self.empty() != 0);
        40 * count(CORNERS) - 10 * open.map(|area| count(*area)).sum::<i32>() + count(u64::MAX)
    }

    fn movers_ground(&self) -> i32 {
        self.ground(self.own) - self.ground(self.other)
    }
}

impl Game for Board {
    type Move = Square;

    fn deal(_: &mut Seeded) -> Self {
        Self::START
    }

    fn turn(&self) -> Turn {
        match Board::moves(self) {
            0 => Turn::Over(Outcome::by_score([self.black_lead(), 0])),
            _ => Turn::Of(Seat::BOTH[usize::from(self.mover == Colour::White)]),
        }
    }

    fn read_move(&self, line: &str) -> Result<Square, String> {
        let square =
            Square::parse(&line.to_ascii_lowercase()).ok_or("write a square from a1 to h8")?;
        match Board::play(self, square) {
            Some(_) => Ok(square),
            None if square.bit() & self.empty() == 0 => Err("that square is taken".into()),
            None => Err("a disc there captures nothing".into()),
        }
    }

    fn play(&mut self, square: &Square) {
        *self = self.after(*square);
    }

    fn opening(&self, _: Seat) -> Vec<String> {
        Vec::new()
    }

    fn news(&self, square: &Square, _: &Self, _: Seat) -> Vec<String> {
        let mover = if self.mover == Colour::Black { 1 } else { 2 };
        vec![format!("PLAYED {mover} {square}")]
    }

    fn picture(&self, seat: Seat) -> Vec<String> {
        let [black, white] = Seat::BOTH.map(|seat| self.discs(colour(seat)));
        let open = if self.mover == colour(seat) {
            Board::moves(self)
        } else {
            0
        };
        let mark = |index: u32| {
            let marks = [(black, " N"), (white, " B"), (open, " +")].into_iter();
            let mut marks = marks.filter(|(set, _)| set >> index & 1 == 1);
            marks.next().map_or(" .", |(_, mark)| mark)
        };
        let row = |row: u32| {
            format!(
                "{}{}",
                row + 1,
                (8 * row..8 * row + 8).map(mark).collect::<String>()
            )
        };
        let score = format!(
            "N {}, B {}. You are {}.",
            black.count_ones(),
            white.count_ones(),
            ["N", "B"][seat.index()]
        );
        let heading = ["  a b c d e f g h".to_owned()].into_iter();
        heading.chain((0..8).map(row)).chain([score]).collect()
    }

    fn choose(&self, level: Level, random: &mut Seeded) -> Square {
        let mut moves = Searchable::moves(self);
        random.shuffle(&mut moves);
        match level {
            Level::Random => {}
            Level::Simple => moves.sort_by_key(|square| self.after(*square).movers_ground()),
            Level::Strong => return best_move(self, 1, NODES, random),
        }
        moves[0]
    }
}

impl Searchable for Board {
    fn moves(&self) -> Vec<Square> {
        let moves = Board::moves(self);
        let corners_first = Square::each(moves & CORNERS).chain(Square::each(moves & !CORNERS));
        corners_first.collect()
    }

    fn evaluate(&self, seat: Seat) -> i32 {
        let swapped = Self {
            own: self.other,
            other: self.own,
            ..*self
        };
        let freedom = |board: &Self| Board::moves(board).count_ones() as i32;
        let worth = self.movers_ground() + 4 * (freedom(self) - freedom(&swapped));
        if self.mover == colour(seat) {
            worth
        } else {
            -worth
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::duel;

    #[test]
    fn each_opponent_beats_the_one_below() {
        assert!(duel::<Board>(Level::Simple, Level::Random, 200, 0).rate() > 0.7);
        assert!(duel::<Board>(Level::Strong, Level::Simple, 20, 0).rate() > 0.7);
    }
}
