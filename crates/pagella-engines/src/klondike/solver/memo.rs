//! What the search has learnt about positions, in bounded memory.

use rustc_hash::FxHashMap;

use super::position::Position;
use super::sets::Cards;

/// Marks a position that was won. Only a relaxed game goes on searching after a win.
const WON: Cards = 1 << 63;

/// For each refuted position, the stock cards that were within reach. The state of the waste
/// decides only which stock card can be played next, so no win from that position begins its
/// stock moves with one of those, however the waste lies.
pub struct Memo {
    tried: FxHashMap<u64, Cards>,
    capacity: usize,
}

impl Memo {
    pub fn within(bytes: usize) -> Self {
        // The map has a power of two of slots, each with a control byte, and fills 7/8 of them.
        // While it doubles, the old half is alive too.
        let slots = bytes / (size_of::<(u64, Cards)>() + 1) * 2 / 3;
        let capacity = (1 << slots.max(16).ilog2()) / 8 * 7;
        Self {
            tried: FxHashMap::default(),
            capacity,
        }
    }

    /// The position's outcome if it is known. Otherwise narrows its reach to the untried cards.
    pub fn recall(&self, position: &mut Position) -> Option<bool> {
        let tried = *self.tried.get(&position.key)?;
        position.stock.reach &= !tried;
        let exhausted = position.stock.reach == 0;
        match tried & WON {
            0 => exhausted.then_some(false),
            _ => Some(!exhausted || position.stock.cards() == 0),
        }
    }

    /// A full memo starts afresh, which costs time and nothing else.
    pub fn record(&mut self, position: &Position, won: bool) {
        if self.tried.len() >= self.capacity {
            self.tried.clear();
        }
        *self.tried.entry(position.key).or_default() |=
            if won { WON } else { position.stock.reach };
    }
}
