//! Simple avoids giving pieces away on the next move. Strong searches.

use super::board::{Draughts, FAR_ROW, bits};
use super::moves::Move;
use crate::games::{Level, Searchable, Seat, best_move};
use crate::seeded::Seeded;

/// For each move. It gives about five plies, and the captures that follow.
const NODES: u32 = 3_000;

const MAN: i32 = 100;
const KING: i32 = 250;

pub(super) fn choose(game: &Draughts, level: Level, random: &mut Seeded) -> Move {
    let mut moves = game.legal_moves();
    random.shuffle(&mut moves);
    match level {
        Level::Random => {}
        Level::Simple => moves.sort_by_cached_key(|chosen| {
            let replies = game.after(chosen).captures().into_iter();
            replies.map(|reply| reply.priority.pieces).max()
        }),
        Level::Strong => return best_move(game, 1, NODES, random),
    }
    moves[0]
}

fn row_and_column(square: u64) -> [i32; 2] {
    let place = square.trailing_zeros() as i32;
    [place / 8, place % 8]
}

impl Draughts {
    fn worth(&self, seat: Seat) -> i32 {
        let pieces = self.pieces[seat.index()];
        let men = pieces & !self.kings;
        let home_row = [7, 0][seat.index()];
        let advance: i32 = bits(men)
            .map(|man| (row_and_column(man)[0] - home_row).abs())
            .sum();
        let guards = men & FAR_ROW[seat.other().index()];
        let count = |set: u64| set.count_ones() as i32;
        MAN * count(men) + KING * count(pieces & self.kings) + 3 * advance + 12 * count(guards)
    }

    /// How far the kings of `seat` are from the nearest enemies, in all.
    fn distance(&self, seat: Seat) -> i32 {
        let kings = bits(self.pieces[seat.index()] & self.kings).map(row_and_column);
        let nearest = kings.filter_map(|[row, column]| {
            let enemies = bits(self.pieces[seat.other().index()]).map(row_and_column);
            enemies
                .map(|[r, c]| (r - row).abs().max((c - column).abs()))
                .min()
        });
        nearest.sum()
    }
}

impl Searchable for Draughts {
    fn moves(&self) -> Vec<Move> {
        self.legal_moves()
    }

    /// Whoever leads is paid to trade pieces and to close in, or won endings would be drawn.
    fn evaluate(&self, seat: Seat) -> i32 {
        let [own, other] = [seat, seat.other()].map(|seat| self.worth(seat));
        let lead = own - other;
        let leader = if lead > 0 { seat } else { seat.other() };
        lead + 500 * lead / (own + other) - 3 * lead.signum() * self.distance(leader)
    }

    fn is_quiet(&self) -> bool {
        self.jumpers() == 0
    }
}
