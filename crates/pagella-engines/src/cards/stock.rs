use super::CardSet;
use crate::deck::Card;
use crate::seeded::Seeded;

/// The cards still to be drawn, the bottom one first.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    cards: [Card; 52],
    len: usize,
}

impl Stock {
    /// From a deck as scripts write it, the top card first.
    pub fn new(deck: &[Card]) -> Self {
        let mut cards = [deck[0]; 52];
        cards[..deck.len()].copy_from_slice(deck);
        cards[..deck.len()].reverse();
        Self {
            cards,
            len: deck.len(),
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn cards(&self) -> CardSet {
        self.cards[..self.len].iter().copied().collect()
    }

    /// Takes `count` cards from the top, or as many as are left.
    pub fn draw(&mut self, count: usize) -> CardSet {
        let before = self.len;
        self.len = before.saturating_sub(count);
        self.cards[self.len..before].iter().copied().collect()
    }

    /// Shuffles `hand` in with all but the `face_up` cards at the bottom, and deals it again. The
    /// result depends only on which cards those are together, not on where each one was.
    pub fn redeal(&mut self, hand: CardSet, face_up: usize, random: &mut Seeded) -> CardSet {
        let hidden = &mut self.cards[face_up..self.len + hand.len()];
        let stocked = hidden[..self.len - face_up].iter().copied().collect();
        for (place, card) in hidden.iter_mut().zip((hand | stocked).iter()) {
            *place = card;
        }
        random.shuffle(hidden);
        hidden[self.len - face_up..].iter().copied().collect()
    }

    /// Replaces the cards with `cards`, shuffled.
    pub fn refill(&mut self, cards: CardSet, random: &mut Seeded) {
        self.len = cards.len();
        for (place, card) in self.cards.iter_mut().zip(cards.iter()) {
            *place = card;
        }
        random.shuffle(&mut self.cards[..self.len]);
    }
}

impl PartialEq for Stock {
    fn eq(&self, other: &Self) -> bool {
        self.cards[..self.len] == other.cards[..other.len]
    }
}
