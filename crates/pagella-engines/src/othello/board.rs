//! The rules.

use std::cmp::Ordering;

use super::squares::{Direction, Square, Wrap};

/// The most discs that one line of a move can capture.
pub(super) const LONGEST_RUN: usize = 6;

/// A player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Moves first; printed `N`.
    Black,
    /// Printed `B`.
    White,
}

/// The discs, and who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) own: u64,
    pub(super) other: u64,
    pub(super) mover: Colour,
}

impl Board {
    /// Black on e4 and d5, white on d4 and e5, black to move.
    pub const START: Self = Self {
        own: 1 << 28 | 1 << 35,
        other: 1 << 27 | 1 << 36,
        mover: Colour::Black,
    };

    /// The set of squares that hold `colour`.
    pub fn discs(&self, colour: Colour) -> u64 {
        if colour == self.mover {
            self.own
        } else {
            self.other
        }
    }

    /// The set of empty squares.
    pub fn empty(&self) -> u64 {
        !(self.own | self.other)
    }

    /// The set of squares where the mover may play. The game is over when it is empty.
    pub fn moves(&self) -> u64 {
        self.outflanking() & self.empty()
    }

    /// The board after the mover plays `square`, or `None` when that is a wrong move.
    pub fn play(&self, square: Square) -> Option<Self> {
        let mut captured = 0;
        for direction in Direction::ALL {
            let run = self.run_from(square.bit(), direction, Wrap::Never);
            if direction.step(run) & self.own != 0 {
                captured |= run;
            }
        }
        (captured != 0 && square.bit() & self.empty() != 0).then_some(Self {
            own: self.other & !captured,
            other: self.own | captured | square.bit(),
            mover: match self.mover {
                Colour::Black => Colour::White,
                Colour::White => Colour::Black,
            },
        })
    }

    /// Who has more discs; `None` for a draw.
    pub fn leader(&self) -> Option<Colour> {
        match self.black_lead().cmp(&0) {
            Ordering::Greater => Some(Colour::Black),
            Ordering::Less => Some(Colour::White),
            Ordering::Equal => None,
        }
    }

    pub(super) fn black_lead(&self) -> i32 {
        let count = |colour| self.discs(colour).count_ones() as i32;
        count(Colour::Black) - count(Colour::White)
    }

    /// The squares, empty or not, from which some line would capture.
    pub(super) fn outflanking(&self) -> u64 {
        let mut squares = 0;
        for direction in Direction::ALL {
            squares |= self.facing_run(self.own, direction, Wrap::Never);
        }
        squares
    }

    /// The squares that see, in `direction`, opposing discs and then a square of `ends`.
    #[inline]
    pub(super) fn facing_run(&self, ends: u64, direction: Direction, wrap: Wrap) -> u64 {
        let back = direction.opposite();
        back.step_wrapping(self.run_from(ends, back, wrap), wrap)
    }

    /// The unbroken runs of opposing discs that start next to `starts`.
    #[inline]
    fn run_from(&self, starts: u64, direction: Direction, wrap: Wrap) -> u64 {
        let mut run = 0;
        for _ in 0..LONGEST_RUN {
            run = direction.step_wrapping(starts | run, wrap) & self.other;
        }
        run
    }
}
