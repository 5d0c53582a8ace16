//! Easier games, whose losses are losses of the real one.
//!
//! Only the first few cards of the stock keep their order. The rest are *spare*: any can be
//! played at any time, and one that carries nothing is set aside again for free, from a pile
//! or from a foundation. Every real move is still legal, but the ways to play the stock no
//! longer multiply the positions.

use super::layout::{Layout, forget_stock_from};
use super::position::{Position, Room};
use super::sets::{KINGS, Tally, children};

/// One easier game, and when to try it.
#[derive(Clone, Copy)]
pub struct Relaxation {
    /// How many cards of the stock keep their order.
    pub ordered: usize,
    /// How many positions must have been opened below a position before it is tried here.
    pub patience: u64,
}

impl Relaxation {
    pub const fn new(ordered: usize, patience: u64) -> Self {
        Self { ordered, patience }
    }
}

/// The easier games that the solver uses, easiest first.
pub const LADDER: [Relaxation; 5] = [
    Relaxation::new(0, 10),
    Relaxation::new(6, 10),
    Relaxation::new(12, 30),
    Relaxation::new(16, 100),
    Relaxation::new(20, 300),
];

/// The position in the game where only the first `ordered` cards of the stock keep their order.
pub fn relax(layout: &Layout, mut position: Position, ordered: usize) -> Position {
    let ordered = ordered.min(layout.stock.len());
    position.spare = layout.stock_from[ordered];
    position.shown &= !position.spare;
    position.stock = position.stock.front(layout, ordered);
    position.key = forget_stock_from(position.key, ordered);
    position.settle(layout, |_| ());
    position
}

/// Lays out the fewest spare cards that carry the loose ones, and sees what more would fit.
pub fn room(layout: &Layout, position: &Position) -> Room {
    let spare = position.spare & !position.home;
    let (shown, loose) = (Tally::of(position.shown), Tally::of(position.loose()));
    let mut laid = Tally::default();
    let carried = loop {
        let carried = loose.plus(laid).on_parents();
        let needed = carried.minus(shown);
        if needed == laid {
            break carried;
        }
        laid = needed;
    };
    let laid_kings = ((laid.some & KINGS) >> 4 | laid.both & KINGS).count_ones() / 2;
    let has_empty_pile = position.empty_piles(layout) > laid_kings;
    let kings = if has_empty_pile { KINGS } else { 0 };
    let idle = Tally::of(spare).minus(laid).some;
    let mut bare = shown.minus(carried).some;
    loop {
        let fits = children(bare) | kings;
        if idle & fits & !bare == 0 {
            return Room {
                fits,
                bare: bare & !spare | idle & spare,
            };
        }
        bare |= idle & fits;
    }
}
