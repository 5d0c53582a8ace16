//! No level searches. A search over imagined deals lets both sides see every card, so it misses
//! what this game is about: a request tells the opponent what the asker holds.

use std::cmp::Reverse;

use super::{GoFish, of_rank, ranks};
use crate::deck::Rank;
use crate::games::Level;
use crate::seeded::Seeded;

pub(super) fn choose(game: &GoFish, level: Level, random: &mut Seeded) -> Rank {
    let mut held: Vec<_> = ranks(game.hand()).collect();
    random.shuffle(&mut held);
    let is_sure = |rank| game.clues[game.mover.other().index()].sure(rank) > 0;
    match level {
        Level::Random => {}
        Level::Simple => held.sort_by_key(|&rank| Reverse(is_sure(rank))),
        Level::Strong => held.sort_by_key(|&rank| Reverse((is_sure(rank), promise(game, rank)))),
    }
    held[0]
}

/// Higher when the opponent is likely to have the rank, when a book is near, and when asking
/// gives nothing away.
fn promise(game: &GoFish, rank: Rank) -> usize {
    let [ours, theirs] = [game.mover, game.mover.other()].map(|seat| &game.clues[seat.index()]);
    let held = of_rank(game.hand(), rank).len();
    let chances = usize::from(theirs.maybe(rank)) * (4 - held);
    chances + 8 * held + 12 * usize::from(ours.sure(rank) > 0)
}
