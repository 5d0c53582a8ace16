//! Go fish for two, as the course plays it: a request gets one card, not all of that rank, and
//! the game ends as soon as a hand is empty.

mod clues;
mod opponents;
mod script;
#[cfg(test)]
mod tests;

use clues::Clues;

use crate::cards::{CardSet, Stock, both, drawn, shuffled};
use crate::deck::{Card, Rank};
use crate::games::{Game, Level, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// A game of go fish.
#[derive(Clone, Debug, PartialEq)]
pub struct GoFish {
    hands: [CardSet; 2],
    books: [CardSet; 2],
    stock: Stock,
    mover: Seat,
    /// What the play so far has shown of each hand.
    clues: [Clues; 2],
}

fn of_rank(cards: CardSet, rank: Rank) -> CardSet {
    cards & CardSet::of_rank(rank.number())
}

/// Each rank among `cards`, once.
fn ranks(cards: CardSet) -> impl Iterator<Item = Rank> {
    Rank::all().filter(move |rank| !of_rank(cards, *rank).is_empty())
}

/// Suits play no part, so nobody is shown them.
fn show(ranks: impl Iterator<Item = Rank>) -> String {
    let words: Vec<_> = ranks.map(|rank| rank.to_string()).collect();
    if words.is_empty() {
        "-".into()
    } else {
        words.join(" ")
    }
}

impl GoFish {
    fn new(deck: &[Card]) -> Self {
        let mut stock = Stock::new(deck);
        let mut game = Self {
            hands: [stock.draw(7), stock.draw(7)],
            books: [CardSet::EMPTY; 2],
            stock,
            mover: Seat::First,
            clues: [Clues::of_unseen(7); 2],
        };
        for seat in Seat::BOTH {
            Rank::all().for_each(|rank| game.lay_book(seat, rank));
        }
        game
    }

    fn hand(&self) -> CardSet {
        self.hands[self.mover.index()]
    }

    fn is_over(&self) -> bool {
        self.hands.iter().any(|hand| hand.is_empty())
    }

    fn may_ask(&self, rank: Rank) -> bool {
        !self.is_over() && !of_rank(self.hand(), rank).is_empty()
    }

    fn score(&self) -> [usize; 2] {
        self.books.map(|books| books.len() / 4)
    }

    fn lay_book(&mut self, seat: Seat, rank: Rank) {
        let book = of_rank(self.hands[seat.index()], rank);
        if book.len() == 4 {
            self.hands[seat.index()].remove(book);
            self.books[seat.index()].add(book);
            self.clues[seat.index()].loses(rank, 4);
        }
    }

    /// The books that are not among `earlier`.
    fn book_lines(&self, earlier: [CardSet; 2]) -> impl Iterator<Item = String> {
        Seat::BOTH.into_iter().flat_map(move |seat| {
            ranks(self.books[seat.index()] - earlier[seat.index()])
                .map(move |rank| format!("BOOK {} {rank}", seat.number()))
        })
    }

    /// What a request led to. A fished card is shown to its owner, and to all when it was asked for.
    fn announce(&self, asked: Rank, after: &Self, to_owner: bool) -> Vec<String> {
        let mover = self.mover.number();
        let fished = ranks(self.stock.cards() - after.stock.cards()).next();
        let mut lines = vec![match fished {
            None => format!("TAKE {mover} {asked}"),
            Some(rank) if to_owner || rank == asked => format!("FISH {mover} {asked} {rank}"),
            Some(_) => format!("FISH {mover} {asked} ?"),
        }];
        lines.extend(after.book_lines(self.books));
        lines
    }

    fn hand_line(&self, seat: Seat) -> String {
        let hand = self.hands[seat.index()].iter().map(Rank::of);
        format!("HAND {} {}", seat.number(), show(hand))
    }
}

impl Game for GoFish {
    type Move = Rank;

    fn deal(random: &mut Seeded) -> Self {
        Self::new(&shuffled(Card::deck(), random))
    }

    fn turn(&self) -> Turn {
        if self.is_over() {
            Turn::Over(Outcome::by_score(self.score()))
        } else {
            Turn::Of(self.mover)
        }
    }

    fn read_move(&self, line: &str) -> Result<Rank, String> {
        let rank = Rank::read(line).filter(|rank| self.may_ask(*rank));
        rank.ok_or_else(|| {
            format!(
                "ask for one rank that you hold: {}",
                show(ranks(self.hand()))
            )
        })
    }

    fn play(&mut self, &asked: &Rank) {
        let seat = self.mover;
        let (ours, theirs) = (seat.index(), seat.other().index());
        self.clues[ours].holds(asked, 1);
        let card = if let Some(card) = of_rank(self.hands[theirs], asked).iter().next() {
            self.hands[theirs].remove(card);
            self.clues[theirs].loses(asked, 1);
            card
        } else {
            self.clues[theirs].lacks(asked);
            let top = self.stock.draw(1).iter().next();
            top.expect("the rest of the rank is in neither hand, so it is in the stock")
        };
        self.hands[ours].add(card);
        if Rank::of(card) == asked {
            self.clues[ours].gains(asked);
        } else {
            self.clues[ours].gains_unseen();
            self.mover = seat.other();
        }
        self.lay_book(seat, Rank::of(card));
    }

    fn opening(&self, seat: Seat) -> Vec<String> {
        let books = self.book_lines([CardSet::EMPTY; 2]);
        books.chain([self.hand_line(seat)]).collect()
    }

    fn news(&self, &asked: &Rank, after: &Self, seat: Seat) -> Vec<String> {
        let mut lines = self.announce(asked, after, seat == self.mover);
        if after.is_over() {
            lines.push(both("SCORE", after.score()));
        } else if after.hands[seat.index()] != self.hands[seat.index()] {
            lines.push(after.hand_line(seat));
        }
        lines
    }

    fn picture(&self, seat: Seat) -> Vec<String> {
        let (ours, theirs) = (seat.index(), seat.other().index());
        let mut lines = vec![
            format!(
                "Stock {}   Opponent's cards {}",
                self.stock.len(),
                self.hands[theirs].len()
            ),
            format!("Opponent's books: {}", show(ranks(self.books[theirs]))),
            format!("Your books:       {}", show(ranks(self.books[ours]))),
        ];
        let hand = self.hands[ours];
        let fans = ranks(hand).map(|rank| match of_rank(hand, rank).len() {
            1 => rank.to_string(),
            count => format!("{rank}x{count}"),
        });
        lines.extend(drawn("Hand", fans));
        lines
    }

    fn imagine(&self, seat: Seat, random: &mut Seeded) -> Self {
        let mut game = self.clone();
        let theirs = seat.other().index();
        let unseen = self.hands[theirs] | self.stock.cards();
        game.hands[theirs] = self.clues[theirs].guess(unseen, self.hands[theirs].len(), random);
        game.stock.refill(unseen - game.hands[theirs], random);
        game
    }

    fn choose(&self, level: Level, random: &mut Seeded) -> Rank {
        opponents::choose(self, level, random)
    }
}
