use super::count::COINS;
use super::{Play, Scopa};
use crate::cards::CardSet;
use crate::games::{Level, Outcome, Searchable, Seat, best_move};
use crate::seeded::Seeded;

const DEALS: u32 = 16;
/// Enough for a play, its answer and often the next play.
const NODES: u32 = 50;
/// Enough to play out the last hand, in which nothing is hidden.
const ENDGAME_NODES: u32 = 2000;
/// What the search gives for one point of the score.
const POINT: i32 = 100;

pub(super) fn choose(game: &Scopa, level: Level, random: &mut Seeded) -> Play {
    match level {
        Level::Strong if game.stock.is_empty() => best_move(game, 1, ENDGAME_NODES, random),
        Level::Strong => best_move(game, DEALS, NODES, random),
        Level::Random | Level::Simple => {
            let mut plays = game.plays();
            random.shuffle(&mut plays);
            if level == Level::Simple {
                plays.sort_by_key(|play| -gain(game, play));
            }
            plays[0]
        }
    }
}

/// What a play wins or risks at once, with no thought for the answer.
fn gain(game: &Scopa, play: &Play) -> i32 {
    if play.taken.is_empty() {
        -worth(play.card.into())
    } else {
        worth(play.taken | play.card.into()) + POINT * i32::from(play.taken == game.table)
    }
}

/// Roughly what cards add to the chances of the four points.
fn worth(cards: CardSet) -> i32 {
    let (coins, sevens) = (CardSet::of_suit(COINS), CardSet::of_rank(7));
    let weights = [
        (cards, 5),
        (coins, 12),
        (sevens, 20),
        (CardSet::of_rank(6), 6),
        (CardSet::of_rank(1), 3),
        (coins & sevens, POINT / 2),
    ];
    let each = weights.map(|(kind, weight)| weight * (cards & kind).len() as i32);
    each.iter().sum()
}

impl Searchable for Scopa {
    fn moves(&self) -> Vec<Play> {
        self.plays()
    }

    fn evaluate(&self, seat: Seat) -> i32 {
        let [ours, theirs] = [seat, seat.other()].map(|seat| {
            worth(self.piles[seat.index()]) + POINT * i32::from(self.sweeps[seat.index()]) / 2
        });
        ours - theirs
    }

    fn final_score(&self, _: Outcome, seat: Seat) -> i32 {
        let score = self.count().score().map(i32::from);
        POINT * (score[seat.index()] - score[seat.other().index()])
    }
}
