//! The deck of every card game, written `AS 10H KD`.

use std::fmt;
use std::str::FromStr;

use crate::notation::{excerpt, written_as_string};

const RANKS: [&str; 13] = [
    "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K",
];
const SUITS: [(Suit, char); 4] = [
    (Suit::Clubs, 'C'),
    (Suit::Spades, 'S'),
    (Suit::Diamonds, 'D'),
    (Suit::Hearts, 'H'),
];

/// A French suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    /// `C`, black.
    Clubs,
    /// `S`, black.
    Spades,
    /// `D`, red.
    Diamonds,
    /// `H`, red.
    Hearts,
}

/// One card of the deck.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// The deck in the order that every shuffle starts from: `AC AS AD AH 2C` and so on.
    pub fn deck() -> [Self; 52] {
        std::array::from_fn(Self::at)
    }

    /// The 40 cards of Italian games: no 8, 9 or 10. Diamonds stand for coins, and the queen
    /// for the knight.
    pub fn italian_deck() -> Vec<Self> {
        Self::deck()
            .into_iter()
            .filter(|card| !(8..=10).contains(&card.rank()))
            .collect()
    }

    /// From 1 for an ace to 13 for a king.
    pub fn rank(self) -> u8 {
        self.0 / 4 + 1
    }

    /// The card's suit.
    pub fn suit(self) -> Suit {
        SUITS[self.index() % 4].0
    }

    /// Whether it is a diamond or a heart.
    pub fn is_red(self) -> bool {
        matches!(self.suit(), Suit::Diamonds | Suit::Hearts)
    }

    /// The card's place in [`Card::deck`].
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The card at a place in [`Card::deck`].
    pub(crate) fn at(index: usize) -> Self {
        debug_assert!(index < 52);
        Self(index as u8)
    }
}

/// A card's rank alone, for games in which suits play no part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank(u8);

impl Rank {
    /// From the ace to the king.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=13).map(Self)
    }

    /// A card's rank.
    pub fn of(card: Card) -> Self {
        Self(card.rank())
    }

    /// Reads `A`, `2` to `10`, `J`, `Q` or `K`, in either case.
    pub fn read(word: &str) -> Option<Self> {
        Self::all().find(|rank| RANKS[rank.index()].eq_ignore_ascii_case(word))
    }

    /// From 1 for an ace to 13 for a king.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0 - 1)
    }
}

impl fmt::Display for Rank {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(RANKS[self.index()])
    }
}

/// A word that names no card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a card: write a rank (A, 2-10, J, Q, K) then a suit (C, D, H, S), as in 10H")]
pub struct UnknownCard(String);

impl FromStr for Card {
    type Err = UnknownCard;

    fn from_str(word: &str) -> Result<Self, UnknownCard> {
        let read = || {
            let mut letters = word.trim().chars();
            let suit = letters.next_back()?.to_ascii_uppercase();
            let suit = SUITS.iter().position(|&(_, letter)| letter == suit)?;
            let rank = match letters.as_str() {
                "T" | "t" => "10",
                rank => rank,
            };
            let rank = RANKS.iter().position(|r| r.eq_ignore_ascii_case(rank))?;
            Some(Self::at(rank * 4 + suit))
        };
        read().ok_or_else(|| UnknownCard(excerpt(word)))
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let index = self.index();
        write!(f, "{}{}", RANKS[index / 4], SUITS[index % 4].1)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

written_as_string!(
    Card,
    "A rank (A, 2-10, J, Q, K) and a suit (C, D, H, S).",
    "10H"
);

/// Cards on one line, with `-` for none.
pub fn show_cards(cards: &[Card]) -> String {
    let words: Vec<_> = cards.iter().map(Card::to_string).collect();
    if words.is_empty() {
        "-".into()
    } else {
        words.join(" ")
    }
}

/// Reads a line that holds each card of `deck` once, in any order.
pub fn read_shuffled(line: &str, deck: &[Card]) -> Result<Vec<Card>, String> {
    let mut cards = Vec::new();
    for word in line.split_whitespace() {
        let card = word.parse::<Card>().map_err(|error| error.to_string())?;
        if !deck.contains(&card) {
            return Err(format!("{card} is not in this game's deck"));
        }
        if cards.contains(&card) {
            return Err(format!("{card} is there twice"));
        }
        cards.push(card);
    }
    match deck.iter().find(|card| !cards.contains(card)) {
        Some(missing) => Err(format!("{missing} is missing from the deck")),
        None => Ok(cards),
    }
}
