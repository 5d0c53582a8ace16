//! The positions that differ only by loose cards going to the foundations and back.
//!
//! Each can be reached from each, so the search treats them as one, and moves only by steps
//! that cannot be undone. A game then has at most 52 steps and no cycle.

use super::position::{Position, Room, Step};
use super::sets::{Cards, each, only};
use crate::klondike::Card;

/// Sets of steps that cannot be undone.
#[derive(Clone, Copy, Default)]
pub struct Steps {
    pub up: Cards,
    pub across: Cards,
}

impl Steps {
    pub fn each(self) -> impl Iterator<Item = Step> {
        each(self.up)
            .map(Step::up)
            .chain(each(self.across).map(Step::across))
    }
}

#[derive(Clone, Copy)]
pub struct Variation {
    pub position: Position,
    /// Steps open to a neighbour that came earlier. Taken from here they would lead to a
    /// variation of where they led from there.
    pub taken: Steps,
    /// The variation that this one was found from, and the card that moved.
    pub source: Option<(usize, Card)>,
}

impl Variation {
    pub fn first(position: Position) -> Self {
        Self {
            position,
            taken: Steps::default(),
            source: None,
        }
    }
}

/// The loose cards that can go home, and the cards that can come back and are not `kept`.
pub fn shiftable(position: &Position, room: Room, kept: Cards) -> Cards {
    let rising = position.wanted() & (position.loose() | position.spare) & room.bare;
    rising | position.foundation_tops() & (room.fits | position.spare) & !kept
}

/// Appends the neighbours of `list[at]` that `list[first..]` lacks, and notes on every
/// neighbour that `steps` are taken.
pub fn extend(list: &mut Vec<Variation>, first: usize, at: usize, cards: Cards, steps: Steps) {
    for card in each(cards) {
        let mut position = list[at].position;
        position.shift(card);
        let steps = if only(card) & position.has_spare_twin() == 0 {
            steps
        } else {
            Steps::default()
        };
        match list[first..]
            .iter_mut()
            .rfind(|known| known.position.home == position.home)
        {
            Some(known) => {
                known.taken.up |= steps.up;
                known.taken.across |= steps.across;
            }
            None => list.push(Variation {
                position,
                taken: steps,
                source: Some((at, card)),
            }),
        }
    }
}
