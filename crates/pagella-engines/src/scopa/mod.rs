//! One deal of scopa for two, with 40 cards.

mod count;
mod moves;
mod opponents;
mod script;
#[cfg(test)]
mod tests;

pub use moves::Play;

use crate::cards::{CardSet, Stock, both, drawn, shuffled};
use crate::deck::Card;
use crate::games::{Game, Level, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// A game of scopa.
#[derive(Clone, Debug, PartialEq)]
pub struct Scopa {
    hands: [CardSet; 2],
    table: CardSet,
    stock: Stock,
    /// Captured cards, without the leftovers of the last play.
    piles: [CardSet; 2],
    sweeps: [u8; 2],
    last_capturer: Seat,
    mover: Seat,
}

impl Scopa {
    fn new(deck: &[Card]) -> Self {
        let mut stock = Stock::new(deck);
        Self {
            hands: [stock.draw(3), stock.draw(3)],
            table: stock.draw(4),
            stock,
            piles: [CardSet::EMPTY; 2],
            sweeps: [0; 2],
            last_capturer: Seat::First,
            mover: Seat::First,
        }
    }

    fn hand(&self) -> CardSet {
        self.hands[self.mover.index()]
    }

    fn is_over(&self) -> bool {
        self.hand().is_empty()
    }

    /// What both players learn from a play, which led from here to `after`.
    fn announce(&self, play: &Play, after: &Self) -> Vec<String> {
        let mover = self.mover.number();
        let mut lines = vec![format!("PLAYED {mover} {play}")];
        if after.sweeps != self.sweeps {
            lines.push(format!("SWEEP {mover}"));
        }
        lines.push(after.table_line());
        lines
    }

    fn table_line(&self) -> String {
        format!("TABLE {}", self.table)
    }

    fn hand_line(&self, seat: Seat) -> String {
        format!("HAND {} {}", seat.number(), self.hands[seat.index()])
    }
}

impl Game for Scopa {
    type Move = Play;

    fn deal(random: &mut Seeded) -> Self {
        Self::new(&shuffled(Card::italian_deck(), random))
    }

    fn turn(&self) -> Turn {
        if self.is_over() {
            Turn::Over(Outcome::by_score(self.count().score()))
        } else {
            Turn::Of(self.mover)
        }
    }

    fn read_move(&self, line: &str) -> Result<Play, String> {
        let (card, taken) = moves::read(line)?;
        self.check(card, &taken)
            .map_err(|fault| fault.explain(self, card))
    }

    fn play(&mut self, &Play { card, taken }: &Play) {
        let mover = self.mover;
        self.hands[mover.index()].remove(card);
        self.mover = mover.other();
        if self.hand().is_empty() {
            self.hands = [self.stock.draw(3), self.stock.draw(3)];
        }
        if taken.is_empty() {
            return self.table.add(card);
        }
        self.table.remove(taken);
        self.piles[mover.index()].add(taken | card.into());
        self.last_capturer = mover;
        self.sweeps[mover.index()] += u8::from(self.table.is_empty() && !self.is_over());
    }

    fn opening(&self, seat: Seat) -> Vec<String> {
        vec![self.table_line(), self.hand_line(seat)]
    }

    fn news(&self, play: &Play, after: &Self, seat: Seat) -> Vec<String> {
        let mut lines = self.announce(play, after);
        if after.is_over() {
            lines.push(both("SCORE", after.count().score()));
        } else if after.hands[seat.index()] != self.hands[seat.index()] {
            lines.push(after.hand_line(seat));
        }
        lines
    }

    fn picture(&self, seat: Seat) -> Vec<String> {
        let count = self.count();
        let mut lines = vec![format!(
            "{:<10}  cards  coins  7D  primiera  sweeps  score",
            format!("Stock {}", self.stock.len())
        )];
        for (name, seat) in [("Opponent", seat.other()), ("You", seat)] {
            let [cards, coins, seven, primiera, sweeps, score] =
                count.rows().map(|(_, row)| row[seat.index()]);
            lines.push(format!(
                "{name:<10}{cards:>7}{coins:>7}{seven:>4}{primiera:>10}{sweeps:>8}{score:>7}"
            ));
        }
        lines.extend(drawn("Table", self.table.iter()));
        lines.extend(drawn("Hand", self.hands[seat.index()].iter()));
        lines
    }

    fn imagine(&self, seat: Seat, random: &mut Seeded) -> Self {
        let mut game = self.clone();
        let theirs = &mut game.hands[seat.other().index()];
        *theirs = game.stock.redeal(*theirs, 0, random);
        game
    }

    fn choose(&self, level: Level, random: &mut Seeded) -> Play {
        opponents::choose(self, level, random)
    }
}
