use super::Scopa;
use crate::cards::CardSet;
use crate::deck::{Card, Suit};

pub(super) const COINS: Suit = Suit::Diamonds;
pub(super) const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Spades, COINS, Suit::Hearts];

/// What each player has of the five things that score.
pub(super) struct Count {
    pub cards: [u8; 2],
    pub coins: [u8; 2],
    pub seven: [u8; 2],
    pub primiera: [u8; 2],
    pub sweeps: [u8; 2],
}

impl Count {
    pub(super) fn score(&self) -> [u8; 2] {
        let contests = [self.cards, self.coins, self.seven, self.primiera];
        [0, 1].map(|player| {
            let won = contests.iter().filter(|row| row[player] > row[1 - player]);
            won.count() as u8 + self.sweeps[player]
        })
    }

    /// Each row with its word in a script's output.
    pub(super) fn rows(&self) -> [(&'static str, [u8; 2]); 6] {
        [
            ("CARDS", self.cards),
            ("COINS", self.coins),
            ("SETTEBELLO", self.seven),
            ("PRIMIERA", self.primiera),
            ("SWEEPS", self.sweeps),
            ("SCORE", self.score()),
        ]
    }
}

impl Scopa {
    pub(super) fn count(&self) -> Count {
        let mut piles = self.piles;
        if self.is_over() {
            piles[self.last_capturer.index()].add(self.table);
        }
        let among = |cards: CardSet| piles.map(|pile| (pile & cards).len() as u8);
        Count {
            cards: piles.map(|pile| pile.len() as u8),
            coins: among(CardSet::of_suit(COINS)),
            seven: among(CardSet::of_suit(COINS) & CardSet::of_rank(7)),
            primiera: piles.map(primiera),
            sweeps: self.sweeps,
        }
    }
}

pub(super) fn prime(card: Card) -> u8 {
    match card.rank() {
        7 => 21,
        6 => 18,
        1 => 16,
        pips @ 2..=5 => 10 + pips,
        _ => 10,
    }
}

/// The best card of a suit in a pile, in primiera points.
pub(super) fn best_prime(pile: CardSet, suit: Suit) -> Option<u8> {
    (pile & CardSet::of_suit(suit)).iter().map(prime).max()
}

/// 0 for a pile that lacks a suit.
pub(super) fn primiera(pile: CardSet) -> u8 {
    let best = SUITS.into_iter().map(|suit| best_prime(pile, suit));
    best.sum::<Option<u8>>().unwrap_or(0)
}
