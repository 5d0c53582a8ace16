//! Writes a winning line out in full, with the draws and the moves between twins that the
//! search leaves unsaid.

use super::layout::Layout;
use super::position::{Position, Step};
use super::sets::{Cards, KINGS, Tally, only, parents};
use super::variations::{self, Steps, Variation};
use crate::klondike::{Card, Move};

/// A step, and the cards on the foundations when it is taken.
pub struct Turn {
    pub home: Cards,
    pub step: Step,
}

pub fn write(layout: &Layout, line: &[Turn]) -> Vec<Move> {
    let mut transcript = Transcript::new(layout);
    let mut position = Position::start(layout);
    position.settle(layout, |card| transcript.play(Step::up(card)));
    for turn in line {
        for card in route(layout, position, turn.home) {
            position.shift(card);
            let to_foundation = position.home & only(card) != 0;
            transcript.play(Step {
                card,
                to_foundation,
            });
        }
        transcript.play(turn.step);
        position.commit(layout, turn.step);
        position.settle(layout, |card| transcript.play(Step::up(card)));
    }
    transcript.moves
}

/// The cards to shift, in order, so that the foundations hold `home`.
fn route(layout: &Layout, from: Position, home: Cards) -> Vec<Card> {
    if from.home == home {
        return Vec::new();
    }
    let mut list = vec![Variation::first(from)];
    let mut at = 0;
    while list[at].position.home != home {
        let position = list[at].position;
        let cards = variations::shiftable(&position, position.room(layout), from.safe());
        variations::extend(&mut list, 0, at, cards, Steps::default());
        at += 1;
    }
    let back = std::iter::successors(list[at].source, |&(earlier, _)| list[earlier].source);
    let mut cards: Vec<Card> = back.map(|(_, card)| card).collect();
    cards.reverse();
    cards
}

struct Transcript {
    piles: Vec<Vec<Card>>,
    /// The waste, then the stock.
    talon: Vec<Card>,
    waste: usize,
    moves: Vec<Move>,
}

impl Transcript {
    fn new(layout: &Layout) -> Self {
        Self {
            piles: layout.piles.to_vec(),
            talon: layout.stock.to_vec(),
            waste: 0,
            moves: Vec::with_capacity(256),
        }
    }

    fn play(
        &mut self,
        Step {
            card,
            to_foundation,
        }: Step,
    ) {
        if let Some(place) = self.talon.iter().position(|&other| other == card) {
            self.draw_to(place);
        }
        let source =
            self.piles.iter().enumerate().find_map(|(pile, cards)| {
                Some((pile, cards.iter().position(|&other| other == card)?))
            });
        if to_foundation {
            if let Some((pile, place)) = source {
                if let Some(&cover) = self.piles[pile].get(place + 1) {
                    self.play(Step::across(cover));
                }
                self.piles[pile].pop();
            }
            self.moves.push(Move::ToFoundation(card));
            return;
        }
        let target = self.pile_for(card);
        match source {
            Some((pile, place)) => {
                let run = self.piles[pile].split_off(place);
                self.piles[target].extend(run);
            }
            None => self.piles[target].push(card),
        }
        self.moves.push(Move::ToPile(card, target as u8 + 1));
    }

    fn draw_to(&mut self, place: usize) {
        let cards = self.talon.len();
        let mut passes = 0;
        while self.waste != place + 1 {
            passes += usize::from(self.waste == cards);
            assert!(passes < 2, "the search plays only cards within reach");
            self.waste = if self.waste == cards {
                0
            } else {
                cards.min(self.waste + 3)
            };
            self.moves.push(Move::Draw);
        }
        self.talon.remove(place);
        self.waste = place;
    }

    fn pile_for(&self, card: Card) -> usize {
        let carriers = parents(Tally::of(only(card)).some);
        let takes = |pile: &Vec<Card>| match pile.last() {
            Some(&top) => only(top) & carriers != 0,
            None => only(card) & KINGS != 0,
        };
        let pile = self.piles.iter().position(takes);
        pile.expect("the search moves only cards that fit")
    }
}
