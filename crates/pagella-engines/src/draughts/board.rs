//! A position, with a bit for each of the 64 squares in reading order.

use std::fmt;

use crate::games::Seat;

/// The squares in use. The top left one is among them.
pub const DARK: u64 = 0xaa55_aa55_aa55_aa55;

/// Where each player's men are crowned.
pub const FAR_ROW: [u64; 2] = [0xff, 0xff << 56];

/// This many moves in a row by kings, with no capture, draw the game: 40 by each player.
pub const QUIET_LIMIT: u8 = 80;

/// A game of draughts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draughts {
    /// White's, then Black's.
    pub(super) pieces: [u64; 2],
    pub(super) kings: u64,
    pub(super) mover: Seat,
    /// Moves since the last capture or move of a man.
    pub(super) quiet_moves: u8,
}

/// The bit of a square from 1 to 32.
pub fn bit(number: u8) -> u64 {
    (3 << (2 * (number - 1))) & DARK
}

/// The number of the square of a bit.
pub fn number(bit: u64) -> u8 {
    bit.trailing_zeros() as u8 / 2 + 1
}

/// Each bit of a set.
pub fn bits(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let lowest = set & set.wrapping_neg();
        set ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

impl Draughts {
    pub(super) const EMPTY: Self = Self {
        pieces: [0; 2],
        kings: 0,
        mover: Seat::First,
        quiet_moves: 0,
    };

    pub(super) const START: Self = Self {
        pieces: [DARK >> 40 << 40, DARK << 40 >> 40],
        ..Self::EMPTY
    };

    /// Reads a position as it is displayed: the mover, then a letter or dot for each square.
    pub(super) fn read(line: &str) -> Result<Self, String> {
        let form = || format!("write the mover and the 32 squares, like {}", Self::START);
        let mut game = Self::EMPTY;
        let (mover, squares) = match line.split_once(' ') {
            Some(("1", squares)) if squares.len() == 32 => (Seat::First, squares),
            Some(("2", squares)) if squares.len() == 32 => (Seat::Second, squares),
            _ => return Err(form()),
        };
        game.mover = mover;
        for (square, letter) in bits(DARK).zip(squares.chars()) {
            let owner = match letter {
                'w' | 'W' => Seat::First,
                'b' | 'B' => Seat::Second,
                '.' => continue,
                _ => return Err(form()),
            };
            game.put(square, owner, letter.is_ascii_uppercase());
            if game.letter(square) != letter {
                return Err(format!("make the man on {} a king", number(square)));
            }
        }
        let counts = game.pieces.map(u64::count_ones);
        if counts.iter().any(|count| !(1..=12).contains(count)) {
            return Err("give each player 1 to 12 pieces".into());
        }
        Ok(game)
    }

    /// Adds a piece to an empty square. A man on its far row is crowned.
    pub(super) fn put(&mut self, square: u64, owner: Seat, is_king: bool) {
        self.pieces[owner.index()] |= square;
        if is_king || square & FAR_ROW[owner.index()] != 0 {
            self.kings |= square;
        }
    }

    pub(super) fn own(&self) -> u64 {
        self.pieces[self.mover.index()]
    }

    pub(super) fn enemies(&self) -> u64 {
        self.pieces[self.mover.other().index()]
    }

    pub(super) fn empty(&self) -> u64 {
        DARK & !(self.pieces[0] | self.pieces[1])
    }

    pub(super) fn letter(&self, square: u64) -> char {
        let letter = match self.pieces.map(|pieces| pieces & square != 0) {
            [true, _] => 'w',
            [_, true] => 'b',
            _ if square & DARK != 0 => '.',
            _ => '-',
        };
        match self.kings & square {
            0 => letter,
            _ => letter.to_ascii_uppercase(),
        }
    }

    /// The eight rows from the top, with each square drawn by `draw`.
    pub(super) fn rows<T>(draw: impl Fn(u64) -> T) -> impl Iterator<Item = String>
    where
        String: FromIterator<T>,
    {
        (0..8).map(move |row| bits(0xff << (8 * row)).map(&draw).collect())
    }
}

impl fmt::Display for Draughts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let squares: String = bits(DARK).map(|square| self.letter(square)).collect();
        write!(out, "{} {squares}", self.mover.number())
    }
}
