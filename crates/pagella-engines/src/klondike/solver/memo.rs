//! What the search has learnt about positions, in bounded memory.
//!
//! The search spends most of its time waiting for this table, so it is no general map: a
//! look-up reads one cache line, and a full line forgets its oldest entry, which costs time
//! and nothing else.

use super::position::Position;
use super::sets::Cards;

/// Marks a position that was won. Only a relaxed game goes on searching after a win.
const WON: Cards = 1 << 63;

#[derive(Clone, Copy)]
struct Entry {
    /// Kept whole, so that two positions are never confused.
    key: u64,
    /// The stock cards that were within reach when the position was refuted. The state of the
    /// waste decides only which stock card can be played next, so no win from the position
    /// begins its stock moves with one of these, however the waste lies.
    tried: Cards,
}

const VACANT: Entry = Entry {
    key: u64::MAX,
    tried: 0,
};

/// Newest first.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line([Entry; 4]);

pub struct Memo {
    lines: Vec<Line>,
    added: usize,
    max_lines: usize,
}

impl Memo {
    pub fn within(bytes: usize) -> Self {
        // While the table grows, the old one, at most half its size, is alive too.
        let max_lines = (bytes / size_of::<Line>() / 3 * 2).max(1);
        // Halving down from the largest size makes the last doubling land on it.
        let lines = max_lines >> max_lines.ilog2().saturating_sub(6);
        Self {
            lines: vec![Line([VACANT; 4]); lines],
            added: 0,
            max_lines,
        }
    }

    /// Starts loading the lines of several positions at once, which is quicker than in turn.
    pub fn warm(&self, keys: impl Iterator<Item = u64>) {
        let first_keys = keys.map(|key| self.lines[self.place(key)].0[0].key);
        std::hint::black_box(first_keys.fold(0, |all, key| all ^ key));
    }

    /// The position's outcome if it is known. Otherwise narrows its reach to the untried cards.
    pub fn recall(&self, position: &mut Position) -> Option<bool> {
        let Line(entries) = &self.lines[self.place(position.key)];
        let tried = entries
            .iter()
            .find(|entry| entry.key == position.key)?
            .tried;
        position.stock.reach &= !tried;
        let exhausted = position.stock.reach == 0;
        match tried & WON {
            0 => exhausted.then_some(false),
            _ => Some(!exhausted || position.stock.cards() == 0),
        }
    }

    pub fn record(&mut self, position: &Position, won: bool) {
        let tried = if won { WON } else { position.stock.reach };
        self.add(Entry {
            key: position.key,
            tried,
        });
        if self.added > self.lines.len() * 3 / 2 && self.lines.len() * 2 <= self.max_lines {
            let larger = vec![Line([VACANT; 4]); self.lines.len() * 2];
            self.added = 0;
            for Line(entries) in std::mem::replace(&mut self.lines, larger) {
                let kept = entries
                    .into_iter()
                    .rev()
                    .filter(|entry| entry.key != VACANT.key);
                kept.for_each(|entry| self.add(entry));
            }
        }
    }

    fn add(&mut self, new: Entry) {
        let place = self.place(new.key);
        let Line(entries) = &mut self.lines[place];
        match entries.iter_mut().find(|entry| entry.key == new.key) {
            Some(entry) => entry.tried |= new.tried,
            None => {
                *entries = [new, entries[0], entries[1], entries[2]];
                self.added += 1;
            }
        }
    }

    fn place(&self, key: u64) -> usize {
        let mixed = (key ^ key >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (((mixed >> 32) * self.lines.len() as u64) >> 32) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::klondike::solver::layout::Layout;

    #[test]
    fn an_overfull_memo_keeps_to_its_bytes_and_recalls_only_what_it_was_told() {
        let bytes = 100_000;
        let mut memo = Memo::within(bytes);
        let start = Position::start(&Layout::new(&[], &[]));
        let position = |key| Position { key, ..start };
        (0..50_000).for_each(|key| memo.record(&position(2 * key), false));
        let while_growing = size_of_val(&memo.lines[..]) * 3 / 2;
        assert!((bytes * 9 / 10..=bytes).contains(&while_growing));
        assert_eq!(memo.recall(&mut position(99_998)), Some(false));
        assert!((0..50_000).all(|key| memo.recall(&mut position(2 * key + 1)).is_none()));
    }
}
