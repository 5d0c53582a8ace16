use super::of_rank;
use crate::cards::CardSet;
use crate::deck::Rank;
use crate::seeded::Seeded;

/// What an onlooker knows of a hand: some cards for sure, and of the unseen ones, which ranks
/// were refused since they were drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clues {
    /// How many of each rank it surely holds.
    sure: [u8; 13],
    /// How many of its unseen cards, counting from the newest, may be of each rank.
    maybe: [u8; 13],
}

impl Clues {
    pub(super) fn of_unseen(cards: u8) -> Self {
        Self {
            sure: [0; 13],
            maybe: [cards; 13],
        }
    }

    pub(super) fn sure(&self, rank: Rank) -> u8 {
        self.sure[rank.index()]
    }

    pub(super) fn maybe(&self, rank: Rank) -> u8 {
        self.maybe[rank.index()]
    }

    /// It holds at least `count`. Each newly seen one is taken to be the oldest card that can be
    /// of that rank, which rules out nothing for the others.
    pub(super) fn holds(&mut self, rank: Rank, count: u8) {
        while self.sure(rank) < count {
            let age = self.maybe(rank);
            for maybe in self.maybe.iter_mut().filter(|maybe| **maybe >= age) {
                *maybe -= 1;
            }
            self.gains(rank);
        }
    }

    pub(super) fn lacks(&mut self, rank: Rank) {
        self.maybe[rank.index()] = 0;
    }

    pub(super) fn gains(&mut self, rank: Rank) {
        self.sure[rank.index()] += 1;
    }

    pub(super) fn gains_unseen(&mut self) {
        self.maybe.iter_mut().for_each(|maybe| *maybe += 1);
    }

    pub(super) fn loses(&mut self, rank: Rank, count: u8) {
        self.holds(rank, count);
        self.sure[rank.index()] -= count;
    }

    /// A hand of `size` cards from `unseen` that fits the clues and holds no book.
    pub(super) fn guess(&self, unseen: CardSet, size: usize, random: &mut Seeded) -> CardSet {
        let sure: CardSet = Rank::all()
            .flat_map(|rank| of_rank(unseen, rank).iter().take(self.sure(rank).into()))
            .collect();
        // The true hand fits, so some attempt does. Nearly always it is the first.
        loop {
            // The oldest card goes first, as it has the fewest choices.
            let hand = (0..size - sure.len()).rev().try_fold(sure, |hand, newer| {
                let choices = Rank::all()
                    .filter(|rank| usize::from(self.maybe(*rank)) > newer)
                    .filter(|rank| of_rank(hand, *rank).len() < 3)
                    .fold(CardSet::EMPTY, |all, rank| all | of_rank(unseen, rank));
                Some(hand | (choices - hand).pick(random)?.into())
            });
            if let Some(hand) = hand {
                return hand;
            }
        }
    }
}
