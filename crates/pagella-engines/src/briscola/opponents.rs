use super::{Briscola, points};
use crate::deck::Card;
use crate::games::{Level, Outcome, Searchable, Seat, best_move};
use crate::seeded::Seeded;

const DEALS: u32 = 24;
/// Enough for this trick. Deeper, the search leans on cards that it only imagined, and plays no better.
const NODES: u32 = 20;
/// Enough to play out the last four tricks.
const ENDGAME_NODES: u32 = 1500;

pub(super) fn choose(game: &Briscola, level: Level, random: &mut Seeded) -> Card {
    let hand = game.hand();
    let chosen = match (level, game.stock.len()) {
        (Level::Random, _) => hand.pick(random),
        (Level::Simple, _) => by_rule_of_thumb(game),
        (Level::Strong, 0) => Some(best_move(game, 1, ENDGAME_NODES, random)),
        (Level::Strong, 2) => Some(best_move(game, 8, ENDGAME_NODES, random)),
        (Level::Strong, _) => Some(best_move(game, DEALS, NODES, random)),
    };
    chosen.expect("the mover has a card")
}

/// Takes any trick that holds points, as cheaply as it can. Otherwise it plays its cheapest card.
fn by_rule_of_thumb(game: &Briscola) -> Option<Card> {
    game.hand().iter().min_by_key(|&card| {
        let takes = |led| points(led) > 0 && game.beats(card, led);
        let cost = (game.is_trump(card), points(card), card.rank());
        (!game.led.is_some_and(takes), cost)
    })
}

impl Briscola {
    /// Tenths of a point by which `seat` is ahead.
    fn lead(&self, seat: Seat) -> i32 {
        let [ours, theirs] = [seat, seat.other()].map(|seat| self.points[seat.index()]);
        10 * (i32::from(ours) - i32::from(theirs))
    }

    /// Tenths of a point that a hand is likely to bring.
    fn promise(&self, seat: Seat) -> i32 {
        let worth = |card| match (self.is_trump(card), i32::from(points(card))) {
            (true, points) => 30 + 12 * points,
            (false, points) => 7 * points,
        };
        self.hands[seat.index()].iter().map(worth).sum()
    }
}

impl Searchable for Briscola {
    fn moves(&self) -> Vec<Card> {
        self.hand().iter().collect()
    }

    fn evaluate(&self, seat: Seat) -> i32 {
        let last_word = if self.mover == seat { -4 } else { 4 };
        self.lead(seat) + self.promise(seat) - self.promise(seat.other()) + last_word
    }

    fn final_score(&self, _: Outcome, seat: Seat) -> i32 {
        self.lead(seat) + 500 * self.lead(seat).signum()
    }

    fn is_quiet(&self) -> bool {
        self.led.is_none()
    }
}
