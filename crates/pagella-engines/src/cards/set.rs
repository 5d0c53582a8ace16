use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::deck::{Card, Suit, show_cards};
use crate::seeded::Seeded;

/// A hand or a pile, in one word so that a search copies it for nothing. It is listed in the
/// order of [`Card::deck`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardSet(u64);

impl CardSet {
    pub const EMPTY: Self = Self(0);

    /// The four cards of a rank.
    pub fn of_rank(rank: u8) -> Self {
        Self(0xf << (4 * (rank - 1)))
    }

    /// The thirteen cards of a suit.
    pub fn of_suit(suit: Suit) -> Self {
        Self(0x1_1111_1111_1111 << suit as u32)
    }

    pub fn has(self, card: Card) -> bool {
        !(self & card.into()).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn add(&mut self, cards: impl Into<Self>) {
        self.0 |= cards.into().0;
    }

    pub fn remove(&mut self, cards: impl Into<Self>) {
        self.0 &= !cards.into().0;
    }

    pub fn iter(self) -> impl Iterator<Item = Card> {
        let mut left = self.0;
        std::iter::from_fn(move || {
            let card = (left != 0).then(|| Card::at(left.trailing_zeros() as usize));
            left &= left.wrapping_sub(1);
            card
        })
    }

    /// Any one of them.
    pub fn pick(self, random: &mut Seeded) -> Option<Card> {
        self.iter().nth(random.below(self.len().max(1)))
    }
}

impl From<Card> for CardSet {
    fn from(card: Card) -> Self {
        Self(1 << card.index())
    }
}

impl FromIterator<Card> for CardSet {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        cards
            .into_iter()
            .fold(Self::EMPTY, |set, card| set | card.into())
    }
}

impl BitAnd for CardSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for CardSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for CardSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Display for CardSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&show_cards(&self.iter().collect::<Vec<_>>()))
    }
}

/// A labelled row of cards in ASCII, three lines high.
pub fn drawn(label: &str, faces: impl Iterator<Item = impl ToString>) -> [String; 3] {
    let faces: Vec<_> = faces
        .map(|face| format!("|{:^4}|", face.to_string()))
        .collect();
    let edge = vec!["+----+"; faces.len()].join(" ");
    [("", &edge), (label, &faces.join(" ")), ("", &edge)]
        .map(|(label, row)| format!("{label:<10}{row}").trim_end().into())
}
