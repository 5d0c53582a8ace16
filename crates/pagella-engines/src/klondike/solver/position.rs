//! A position, reduced to what decides the game.
//!
//! Which twin carries a run is not recorded, because the run can be moved across whenever the
//! other twin is bare. Drawing is no move either: any stock card within reach can be played.

use super::layout::{Layout, foundation_weight};
use super::relaxed;
use super::sets::{Cards, DECK, KINGS, Tally, children, each, only, other_colour};
use super::stock::Stock;
use crate::klondike::Card;

#[derive(Clone, Copy)]
pub struct Position {
    /// Face-up cards in the piles.
    pub shown: Cards,
    /// The shown cards that lie where they were dealt. The others are *loose*.
    pub anchored: Cards,
    /// Cards on the foundations.
    pub home: Cards,
    pub stock: Stock,
    /// Cards that a relaxed game lets come and go freely. They are never `shown` or in `stock`.
    pub spare: Cards,
    /// Tells this position from every other of its deal, but for the stock's reach.
    pub key: u64,
}

/// What the piles have room for.
#[derive(Clone, Copy)]
pub struct Room {
    /// Cards that have somewhere to lie.
    pub fits: Cards,
    /// Cards that can be bared, if they are shown or spare.
    pub bare: Cards,
}

/// A card's move, wherever it comes from.
#[derive(Clone, Copy)]
pub struct Step {
    pub card: Card,
    pub to_foundation: bool,
}

impl Step {
    pub fn up(card: Card) -> Self {
        Self {
            card,
            to_foundation: true,
        }
    }

    pub fn across(card: Card) -> Self {
        Self {
            card,
            to_foundation: false,
        }
    }
}

impl Position {
    /// Cards that the layout lacks start on the foundations.
    pub fn start(layout: &Layout) -> Self {
        let set = |set, &card| set | only(card);
        let shown = layout
            .piles
            .iter()
            .filter_map(|pile| pile.last())
            .fold(0, set);
        let home = DECK
            & !layout
                .piles
                .iter()
                .flatten()
                .fold(layout.stock_from[0], set);
        let key = each(home).map(foundation_weight).sum();
        let stock = Stock::new(layout);
        Self {
            shown,
            anchored: shown,
            home,
            stock,
            spare: 0,
            key,
        }
    }

    pub fn is_won(&self) -> bool {
        self.home == DECK
    }

    pub fn loose(&self) -> Cards {
        self.shown & !self.anchored
    }

    /// The card that each foundation takes next.
    pub fn wanted(&self) -> Cards {
        (self.home << 4 | 0xF) & !self.home & DECK
    }

    /// The top card of each foundation.
    pub fn foundation_tops(&self) -> Cards {
        self.home & !(self.home >> 4)
    }

    /// Cards that the piles will never need: the other colour is home to two ranks below,
    /// and their own to three. Whatever could lie on such a card, or on that in turn, can go
    /// to its foundation instead, so a game that can be won can be won with the card home.
    pub fn safe(&self) -> Cards {
        let both = Tally::of(self.home).both;
        (other_colour(both) << 8 | 0xFF) & (both << 12 | 0xFFF)
    }

    /// Cards whose load a spare twin may take over, in a relaxed game. The exchange needs room
    /// for both at once, so a step that uses up the room can make it impossible.
    pub fn has_spare_twin(&self) -> Cards {
        Tally::of(self.spare & !self.home).some & !self.spare
    }

    pub fn empty_piles(&self, layout: &Layout) -> u32 {
        layout.piles.len() as u32 - (self.anchored | self.shown & KINGS).count_ones()
    }

    /// A pair has a bare card when more of it is shown than there are loose cards on it.
    pub fn room(&self, layout: &Layout) -> Room {
        if self.spare != 0 {
            return relaxed::room(layout, self);
        }
        let carried = Tally::of(self.loose()).on_parents();
        let bare = Tally::of(self.shown).minus(carried).some;
        let kings = if self.empty_piles(layout) > 0 {
            KINGS
        } else {
            0
        };
        Room {
            fits: children(bare) | kings,
            bare,
        }
    }

    /// Moves a card between its foundation and the piles, in whichever direction applies.
    /// A spare card of the relaxed game is set aside instead of being shown.
    pub fn shift(&mut self, card: Card) {
        if self.home & only(card) == 0 {
            self.key += foundation_weight(card);
        } else {
            self.key -= foundation_weight(card);
        }
        self.home ^= only(card);
        self.shown ^= only(card) & !self.spare;
    }

    /// Moves an anchored card or a stock card, which can never be undone.
    pub fn commit(&mut self, layout: &Layout, step: Step) {
        let (card, index) = (only(step.card), step.card.index());
        self.key += layout.weight[index];
        if self.anchored & card == 0 {
            self.stock = self.stock.without(layout, step.card);
            self.shown |= card;
        } else {
            self.anchored ^= card | layout.under[index];
            self.shown |= layout.under[index];
        }
        if step.to_foundation {
            self.shift(step.card);
        }
    }

    /// Sends home, lowest first, the cards that lose nothing by going: loose ones, which can
    /// come straight back, and safe anchored ones. Safe stock cards stay, because taking one
    /// shifts the triples.
    pub fn settle(&mut self, layout: &Layout, mut sent: impl FnMut(Card)) {
        loop {
            let willing = self.wanted() & (self.loose() | self.spare | self.anchored & self.safe());
            if willing == 0 {
                return;
            }
            let Some(card) = each(willing & self.room(layout).bare).next() else {
                return;
            };
            if self.anchored & only(card) != 0 {
                self.commit(layout, Step::up(card));
            } else {
                self.shift(card);
            }
            sent(card);
        }
    }

    /// The settled position after a step that cannot be undone.
    pub fn after(mut self, layout: &Layout, step: Step) -> Self {
        self.commit(layout, step);
        self.settle(layout, |_| ());
        self
    }
}
