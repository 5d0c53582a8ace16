//! Which step to try first.
//!
//! Frozen, because the first pass uses it. The weights were fitted to win as many random
//! deals as possible within that pass.

use super::layout::Layout;
use super::position::{Position, Room, Step};
use super::sets::{Cards, Tally, only, parents};

/// Rates the steps of one position.
pub struct Appeal<'a> {
    layout: &'a Layout<'a>,
    position: &'a Position,
    /// Cards that would give an anchored card somewhere to go.
    helpers: Cards,
    /// Cards that would give a helper in the stock somewhere to go.
    second_helpers: Cards,
    /// Cards with a twin that is still where it was dealt in a pile, and will want their place.
    rivals: Cards,
    /// Stock cards that could be put to use now.
    useful: Cards,
}

impl<'a> Appeal<'a> {
    pub fn new(layout: &'a Layout<'a>, position: &'a Position, room: Room) -> Self {
        let carriers = |cards: Cards| parents(Tally::of(cards & !room.fits).some);
        let stock = position.stock.cards();
        let helpers = carriers(position.anchored & !layout.bottoms);
        let second_helpers = carriers(helpers & stock);
        let unmoved = !(position.loose() | position.home | stock | position.spare);
        Self {
            layout,
            position,
            helpers,
            second_helpers,
            rivals: Tally::of(unmoved).some,
            useful: (helpers | second_helpers) & room.fits | position.wanted(),
        }
    }

    /// Higher is better.
    pub fn of(&self, step: Step) -> i32 {
        let Self {
            layout, position, ..
        } = self;
        let among = |cards: Cards| i32::from(only(step.card) & cards != 0);
        let place = i32::from(layout.place[step.card.index()]);
        let rank = i32::from(step.card.rank());
        if among(position.anchored) == 1 {
            return place
                + if step.to_foundation {
                    30 - 2 * rank
                } else {
                    100
                };
        }
        let (before, after) = (
            position.stock.reach,
            position.stock.without(layout, step.card).reach,
        );
        let gains = i32::from(after & !before & self.useful != 0);
        let loses = i32::from(before & !after & !only(step.card) & self.useful != 0);
        let purpose = if step.to_foundation {
            54 + 44 * among(position.safe()) + 20 * among(position.shown >> 4) - 2 * rank
        } else {
            50 * among(self.helpers) + 25 * among(self.second_helpers) - 55 * among(self.rivals)
        };
        // A late card shifts few triples.
        purpose + 3 * place + 20 * (gains - loses)
    }
}
