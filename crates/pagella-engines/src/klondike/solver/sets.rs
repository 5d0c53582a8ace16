//! Sets of cards as bit masks: four bits a rank, aces lowest, the black pair then the red.
//!
//! The two cards of one rank and colour are *twins*. In the piles they do the same job, so
//! most questions are asked of the pair.

use crate::klondike::Card;

/// One bit for each card, at [`Card::index`].
pub type Cards = u64;

pub const DECK: Cards = (1 << 52) - 1;
pub const KINGS: Cards = 0xF << 48;
const FIRST_TWINS: Cards = 0x5555_5555_5555_5555;
const BLACK: Cards = 0x3333_3333_3333_3333;

pub fn only(card: Card) -> Cards {
    1 << card.index()
}

/// The cards of a set, lowest first.
pub fn each(mut cards: Cards) -> impl Iterator<Item = Card> {
    std::iter::from_fn(move || {
        let lowest = (cards != 0).then(|| Card::at(cards.trailing_zeros() as usize));
        cards &= cards.wrapping_sub(1);
        lowest
    })
}

pub fn other_colour(cards: Cards) -> Cards {
    (cards & BLACK) << 2 | (cards >> 2) & BLACK
}

/// The pairs that can lie on these pairs.
pub fn children(pairs: Cards) -> Cards {
    other_colour(pairs) >> 4
}

/// The pairs that these pairs can lie on.
pub fn parents(pairs: Cards) -> Cards {
    other_colour(pairs) << 4 & DECK
}

/// A number from 0 to 2 for every pair of twins. Both masks hold whole pairs.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub some: Cards,
    pub both: Cards,
}

impl Tally {
    pub fn of(cards: Cards) -> Self {
        Self {
            some: ((cards | cards >> 1) & FIRST_TWINS) * 3,
            both: (cards & cards >> 1 & FIRST_TWINS) * 3,
        }
    }

    /// Hands each pair's number to the pair that it can lie on.
    pub fn on_parents(self) -> Self {
        Self {
            some: parents(self.some),
            both: parents(self.both),
        }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            some: self.some | other.some,
            both: self.both | other.both | self.some & other.some,
        }
    }

    /// Stops at zero.
    pub fn minus(self, other: Self) -> Self {
        Self {
            some: self.some & !other.some | self.both & !other.both,
            both: self.both & !other.some,
        }
    }
}
