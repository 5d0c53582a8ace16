//! What never changes during a game: where each card was dealt.

use super::sets::{Cards, only};
use crate::klondike::Card;

// A position's key has a bit for each card taken from the stock, then three bits a pile that
// count the cards it has given up, then four bits a foundation.
const PILES_SHIFT: usize = 24;
const FOUNDATIONS_SHIFT: usize = PILES_SHIFT + 3 * 7;

/// What a card on its foundation adds to the key.
pub fn foundation_weight(card: Card) -> u64 {
    1 << (FOUNDATIONS_SHIFT + 4 * (card.index() % 4))
}

/// The key without what it says of the stock's cards from `place` on.
pub fn forget_stock_from(key: u64, place: usize) -> u64 {
    key & !((1 << PILES_SHIFT) - (1 << place))
}

pub struct Layout<'a> {
    pub stock: &'a [Card],
    pub piles: &'a [Vec<Card>],
    /// By place: the stock's cards from there on.
    pub stock_from: [Cards; 25],
    /// The lowest card of each pile.
    pub bottoms: Cards,
    /// By card: the card dealt under it, if any.
    pub under: [Cards; 52],
    /// By card: how many cards come before it in its pile or in the stock.
    pub place: [u8; 52],
    /// By card: what leaving its dealt place adds to the key.
    pub weight: [u64; 52],
}

impl<'a> Layout<'a> {
    pub fn new(stock: &'a [Card], piles: &'a [Vec<Card>]) -> Self {
        let mut layout = Self {
            stock,
            piles,
            stock_from: [0; 25],
            bottoms: 0,
            under: [0; 52],
            place: [0; 52],
            weight: [0; 52],
        };
        for (place, &card) in stock.iter().enumerate().rev() {
            layout.stock_from[place] = layout.stock_from[place + 1] | only(card);
            layout.place[card.index()] = place as u8;
            layout.weight[card.index()] = 1 << place;
        }
        for (number, pile) in piles.iter().enumerate() {
            layout.bottoms |= only(pile[0]);
            let mut under = 0;
            for (place, &card) in (0..).zip(pile) {
                layout.under[card.index()] = std::mem::replace(&mut under, only(card));
                layout.place[card.index()] = place;
                layout.weight[card.index()] = 1 << (PILES_SHIFT + 3 * number);
            }
        }
        layout
    }
}
