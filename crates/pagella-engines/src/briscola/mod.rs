//! Briscola for two, with 40 cards and no need to follow suit.

mod opponents;
mod script;
#[cfg(test)]
mod tests;

use crate::cards::{CardSet, Stock, both, drawn, shuffled};
use crate::deck::Card;
use crate::games::{Game, Level, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// A game of briscola.
#[derive(Clone, Debug, PartialEq)]
pub struct Briscola {
    hands: [CardSet; 2],
    stock: Stock,
    /// Lies face up under the stock, and is drawn last.
    trump: Card,
    led: Option<Card>,
    mover: Seat,
    points: [u8; 2],
}

fn points(card: Card) -> u8 {
    [11, 0, 10, 0, 0, 0, 0, 0, 0, 0, 2, 3, 4][usize::from(card.rank() - 1)]
}

impl Briscola {
    fn new(deck: &[Card]) -> Self {
        let mut stock = Stock::new(deck);
        Self {
            hands: [stock.draw(3), stock.draw(3)],
            stock,
            trump: deck[deck.len() - 1],
            led: None,
            mover: Seat::First,
            points: [0; 2],
        }
    }

    fn hand(&self) -> CardSet {
        self.hands[self.mover.index()]
    }

    fn is_trump(&self, card: Card) -> bool {
        card.suit() == self.trump.suit()
    }

    fn beats(&self, reply: Card, led: Card) -> bool {
        if reply.suit() == led.suit() {
            (points(reply), reply.rank()) > (points(led), led.rank())
        } else {
            self.is_trump(reply)
        }
    }

    /// What both players learn from `card`, which led from here to `after`.
    fn announce(&self, card: Card, after: &Self) -> Vec<String> {
        let played = format!("PLAYED {} {card}", self.mover.number());
        let trick = self.led.map(|led| {
            let worth = points(led) + points(card);
            format!("TRICK {} {worth}", after.mover.number())
        });
        [played].into_iter().chain(trick).collect()
    }

    fn hand_line(&self, seat: Seat) -> String {
        format!("HAND {} {}", seat.number(), self.hands[seat.index()])
    }
}

impl Game for Briscola {
    type Move = Card;

    fn deal(random: &mut Seeded) -> Self {
        Self::new(&shuffled(Card::italian_deck(), random))
    }

    fn turn(&self) -> Turn {
        if self.hand().is_empty() {
            Turn::Over(Outcome::by_score(self.points))
        } else {
            Turn::Of(self.mover)
        }
    }

    fn read_move(&self, line: &str) -> Result<Card, String> {
        let card = line.parse().ok().filter(|card| self.hand().has(*card));
        card.ok_or_else(|| format!("play one card from your hand, which is {}", self.hand()))
    }

    fn play(&mut self, &card: &Card) {
        self.hands[self.mover.index()].remove(card);
        let Some(led) = self.led.take() else {
            self.led = Some(card);
            self.mover = self.mover.other();
            return;
        };
        if !self.beats(card, led) {
            self.mover = self.mover.other();
        }
        self.points[self.mover.index()] += points(led) + points(card);
        for seat in [self.mover, self.mover.other()] {
            self.hands[seat.index()].add(self.stock.draw(1));
        }
    }

    fn opening(&self, seat: Seat) -> Vec<String> {
        vec![format!("TRUMP {}", self.trump), self.hand_line(seat)]
    }

    fn news(&self, &card: &Card, after: &Self, seat: Seat) -> Vec<String> {
        let mut lines = self.announce(card, after);
        match after.turn() {
            Turn::Over(_) => lines.push(both("SCORE", after.points)),
            Turn::Of(_) if self.led.is_some() => lines.push(after.hand_line(seat)),
            Turn::Of(_) => {}
        }
        lines
    }

    fn picture(&self, seat: Seat) -> Vec<String> {
        let [ours, theirs] = [seat, seat.other()].map(|seat| self.points[seat.index()]);
        let mut lines = vec![format!(
            "Trump {}   Stock {}   Points: you {ours}, opponent {theirs}",
            self.trump,
            self.stock.len()
        )];
        lines.extend(drawn("Table", self.led.iter()));
        lines.extend(drawn("You", self.hands[seat.index()].iter()));
        lines
    }

    fn imagine(&self, seat: Seat, random: &mut Seeded) -> Self {
        let mut game = self.clone();
        // Once the stock is gone, the opponent holds just the cards that are not yet played.
        if !game.stock.is_empty() {
            let theirs = &mut game.hands[seat.other().index()];
            *theirs = game.stock.redeal(*theirs, 1, random);
        }
        game
    }

    fn choose(&self, level: Level, random: &mut Seeded) -> Card {
        opponents::choose(self, level, random)
    }
}
