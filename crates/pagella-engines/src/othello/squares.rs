//! Squares, and sets of them as 64-bit words: bit 0 is a1 (top left), bit 63 is h8.

use std::fmt;

use crate::seeded::Seeded;

pub(super) const LEFT: u64 = 0x0101_0101_0101_0101;
pub(super) const RIGHT: u64 = LEFT << 7;
pub(super) const TOP: u64 = 0xff;
pub(super) const BOTTOM: u64 = TOP << 56;

/// One of the 64 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(u8);

impl Square {
    /// Reads a name from `a1` to `h8`.
    pub fn parse(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [column @ b'a'..=b'h', row @ b'1'..=b'8'] => {
                Some(Self((row - b'1') * 8 + column - b'a'))
            }
            _ => None,
        }
    }

    /// The members of a set, from a1 to h8.
    pub fn each(mut set: u64) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = (set != 0).then(|| Self(set.trailing_zeros() as u8));
            set &= set.wrapping_sub(1);
            first
        })
    }

    /// A uniform member of a set, or `None` when it is empty.
    pub(super) fn pick(random: &mut Seeded, set: u64) -> Option<Self> {
        let members = set.count_ones() as usize;
        (members > 0).then(|| Self::each(set).nth(random.below(members)))?
    }

    /// The set of this square alone.
    pub fn bit(self) -> u64 {
        1 << self.0
    }

    /// The squared distance between two squares.
    pub(super) fn distance(self, other: Self) -> u8 {
        (self.0 / 8).abs_diff(other.0 / 8).pow(2) + (self.0 % 8).abs_diff(other.0 % 8).pow(2)
    }

    /// The column's letter and the row's digit.
    pub(super) fn name(self) -> [char; 2] {
        [b'a' + self.0 % 8, b'1' + self.0 / 8].map(char::from)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [column, row] = self.name();
        write!(f, "{column}{row}")
    }
}

/// A step to a neighbouring square, as the board is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Direction {
    pub right: i32,
    pub down: i32,
}

/// Where a step off the board lands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wrap {
    /// Nowhere, as the rules say.
    Never,
    /// In the neighbouring row, as in an array of 64 bytes with no check of the column.
    NextRow,
    /// In the opposite column, as when the column is taken modulo 8.
    Columns,
    /// In the opposite row, as when the row is taken modulo 8.
    Rows,
}

impl Direction {
    pub const ALL: [Self; 8] = [
        Self::new(0, -1),
        Self::new(1, -1),
        Self::new(1, 0),
        Self::new(1, 1),
        Self::new(0, 1),
        Self::new(-1, 1),
        Self::new(-1, 0),
        Self::new(-1, -1),
    ];

    pub const fn new(right: i32, down: i32) -> Self {
        Self { right, down }
    }

    pub fn opposite(self) -> Self {
        Self::new(-self.right, -self.down)
    }

    /// Moves every square of a set one step; those that leave the board are dropped.
    #[inline]
    pub fn step(self, set: u64) -> u64 {
        self.step_wrapping(set, Wrap::Never)
    }

    /// Moves every square of a set one step.
    #[inline]
    pub fn step_wrapping(self, set: u64, wrap: Wrap) -> u64 {
        let leaving = |forward, first, last| match forward {
            -1 => first,
            1 => last,
            _ => 0,
        };
        let side = leaving(self.right, LEFT, RIGHT);
        let end = leaving(self.down, TOP, BOTTOM);
        let rotate = |set: u64, by: i32| set.rotate_left(by.rem_euclid(64) as u32);
        let by = self.down * 8 + self.right;
        match wrap {
            Wrap::Never => rotate(set & !side & !end, by),
            Wrap::Rows => rotate(set & !side, by),
            Wrap::NextRow if by > 0 => set << by,
            Wrap::NextRow => set >> -by,
            Wrap::Columns => {
                rotate(set & !side & !end, by) | rotate(set & side & !end, by - 8 * self.right)
            }
        }
    }
}
