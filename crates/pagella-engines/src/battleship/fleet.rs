//! Ships, and the line that places all six: `A1H C3V ...`.

use std::fmt;
use std::sync::LazyLock;

use super::{Cell, Cells, bit};
use crate::grid::coordinates;
use crate::seeded::Seeded;

/// In the order in which a fleet is written.
pub const LENGTHS: [usize; 6] = [5, 3, 3, 2, 2, 2];

pub const EXAMPLE: &str = "A1H C3V E5H H2V B9H J7V";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ship {
    /// The leftmost or topmost cell.
    pub first: Cell,
    pub last: Cell,
    pub cells: Cells,
}

impl Ship {
    fn new(first: Cell, length: usize, is_vertical: bool) -> Option<Self> {
        let [right, down] = if is_vertical { [0, 1] } else { [1, 0] };
        let cell = |n| Cell::at(first.column() + n * right, first.row() + n * down);
        Some(Self {
            first,
            last: cell(length - 1)?,
            cells: (0..length).filter_map(cell).map(bit).sum(),
        })
    }

    /// Everywhere that a ship of this length fits on an empty grid.
    pub fn berths(length: usize) -> &'static [Self] {
        static BERTHS: LazyLock<[Vec<Ship>; 4]> = LazyLock::new(|| {
            [2, 3, 4, 5].map(|length| {
                let both = |first| [false, true].map(|down| Ship::new(first, length, down));
                Cell::all().flat_map(both).flatten().collect()
            })
        });
        &BERTHS[length - 2]
    }

    pub fn is_vertical(&self) -> bool {
        self.first.column() == self.last.column()
    }

    pub fn length(&self) -> usize {
        self.cells.count_ones() as usize
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let direction = if self.is_vertical() { 'V' } else { 'H' };
        write!(out, "{}{direction}", self.first)
    }
}

/// Six ships of the right lengths.
#[derive(Clone, Debug)]
pub struct Fleet(pub Vec<Ship>);

impl Fleet {
    /// Six ships anywhere on the grid, on top of each other too.
    pub fn scattered(random: &mut Seeded) -> Self {
        let anywhere = |length| random.pick(Ship::berths(length)).copied();
        Self(LENGTHS.into_iter().filter_map(anywhere).collect())
    }

    /// Every legal fleet is as likely as any other.
    pub fn random(random: &mut Seeded) -> Self {
        loop {
            let fleet = Self::scattered(random);
            if fleet.clash().is_none() {
                return fleet;
            }
        }
    }

    /// The first two ships that share a cell.
    pub fn clash(&self) -> Option<[Ship; 2]> {
        self.0.iter().enumerate().find_map(|(index, ship)| {
            let shares = |other: &&Ship| other.cells & ship.cells != 0;
            Some([*self.0[..index].iter().find(shares)?, *ship])
        })
    }

    /// The first cell's name and the direction of each ship, in a line with the form of a fleet.
    pub fn words(line: &str) -> Result<Vec<(&str, bool)>, String> {
        let words = line.split_whitespace().map(|word| {
            let name = word.strip_suffix(['H', 'V', 'h', 'v'])?;
            coordinates(name).ok()?;
            Some((name, word.ends_with(['V', 'v'])))
        });
        let words: Option<Vec<_>> = words.collect();
        words
            .filter(|words| words.len() == 6)
            .ok_or_else(|| format!("write a fleet as six ships on one line, like {EXAMPLE}"))
    }

    /// A legal fleet, or why the line is not one.
    pub fn read(line: &str) -> Result<Self, String> {
        let words = Self::words(line)?.into_iter().zip(LENGTHS);
        let ships = words.map(|((name, is_vertical), length)| {
            Ship::new(Cell::named(name)?, length, is_vertical)
                .ok_or_else(|| format!("the ship of {length} cells at {name} runs off the grid"))
        });
        let fleet = Self(ships.collect::<Result<_, _>>()?);
        match fleet.clash() {
            Some([one, other]) => Err(format!("the ships {one} and {other} share a cell")),
            None => Ok(fleet),
        }
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<_> = self.0.iter().map(Ship::to_string).collect();
        out.write_str(&words.join(" "))
    }
}
