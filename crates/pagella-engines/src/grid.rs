//! Square grids whose cells are named like `B3`: the column's letter, then the row from the top.

use std::fmt;

/// A cell of a grid with `SIDE` rows and columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell<const SIDE: usize>(usize);

impl<const SIDE: usize> Cell<SIDE> {
    /// Every cell, in reading order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SIDE * SIDE).map(Self)
    }

    /// The cell at a column and row counted from 0, if the grid has it.
    pub fn at(column: usize, row: usize) -> Option<Self> {
        (column < SIDE && row < SIDE).then(|| Self(row * SIDE + column))
    }

    /// The cell that a name stands for, or why there is none.
    pub fn named(name: &str) -> Result<Self, String> {
        let (column, number) = coordinates(name)?;
        let cell = number.checked_sub(1).and_then(|row| Self::at(column, row));
        let last = Self(SIDE * SIDE - 1);
        cell.ok_or_else(|| format!("{name} is off the grid, which goes from A1 to {last}"))
    }

    /// Names just outside the grid, beside this cell's row and column.
    pub fn outside(self) -> [String; 3] {
        let column = letter(self.column());
        [
            format!("{}{}", letter(SIDE), self.row() + 1),
            format!("{column}{}", SIDE + 1),
            format!("{column}0"),
        ]
    }

    /// Its place in reading order, from 0.
    pub fn index(self) -> usize {
        self.0
    }

    /// From 0.
    pub fn column(self) -> usize {
        self.0 % SIDE
    }

    /// From 0.
    pub fn row(self) -> usize {
        self.0 / SIDE
    }

    /// Draws the grid under its letters, in lines of one length.
    pub fn draw(mark: impl Fn(Self) -> char) -> Vec<String> {
        let line = |label: String, mark: &dyn Fn(usize) -> char| {
            let marks = (0..SIDE).flat_map(|column| [' ', mark(column)]);
            format!("{label:>2}{}", marks.collect::<String>())
        };
        let rows = (0..SIDE).map(|row| {
            line((row + 1).to_string(), &|column| {
                mark(Self(row * SIDE + column))
            })
        });
        [line(String::new(), &letter)]
            .into_iter()
            .chain(rows)
            .collect()
    }
}

impl<const SIDE: usize> fmt::Display for Cell<SIDE> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", letter(self.column()), self.row() + 1)
    }
}

fn letter(column: usize) -> char {
    char::from(b'A' + column as u8)
}

/// The column from 0 and the row's number, of anything with the form of a cell's name.
pub fn coordinates(name: &str) -> Result<(usize, usize), String> {
    let digit = |byte: &u8| usize::from(byte - b'0');
    let (letter, number) = match name.as_bytes() {
        [letter, units @ b'0'..=b'9'] => (*letter, digit(units)),
        [letter, tens @ b'1'..=b'9', units @ b'0'..=b'9'] => {
            (*letter, 10 * digit(tens) + digit(units))
        }
        _ => (0, 0),
    };
    if !letter.is_ascii_alphabetic() {
        return Err("write a cell as its column's letter and its row's number, like B3".into());
    }
    Ok((usize::from(letter.to_ascii_uppercase() - b'A'), number))
}
