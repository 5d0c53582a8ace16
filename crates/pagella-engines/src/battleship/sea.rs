//! One player's waters.

use super::fleet::{LENGTHS, Ship};
use super::{Cell, Cells, bit};

/// What both players know of a sea.
#[derive(Clone, Debug, Default)]
pub struct Chart {
    pub shots: Cells,
    /// Hits on ships that still float.
    pub wounds: Cells,
    pub sunk: Vec<Ship>,
}

impl Chart {
    pub fn untried(&self) -> Cells {
        ((1 << 100) - 1) & !self.shots
    }

    /// How many ships of this length still float.
    pub fn afloat(&self, length: usize) -> usize {
        let all = LENGTHS.iter().filter(|other| **other == length).count();
        all - self
            .sunk
            .iter()
            .filter(|ship| ship.length() == length)
            .count()
    }

    pub fn ships_left(&self) -> usize {
        LENGTHS.len() - self.sunk.len()
    }

    fn wreck_at(&self, cell: Cell) -> Option<&Ship> {
        self.sunk.iter().find(|ship| ship.cells & bit(cell) != 0)
    }

    /// How the shot just fired at `cell` is announced.
    pub fn report(&self, cell: Cell) -> String {
        match self.wreck_at(cell) {
            Some(ship) => format!("SUNK {} {}", ship.first, ship.last),
            None if self.wounds & bit(cell) != 0 => "HIT".into(),
            None => "MISS".into(),
        }
    }

    pub fn mark(&self, cell: Cell) -> Option<char> {
        match self.wreck_at(cell) {
            Some(_) => Some('*'),
            None if self.wounds & bit(cell) != 0 => Some('X'),
            None => (self.shots & bit(cell) != 0).then_some('o'),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Sea {
    /// Hidden from the opponent.
    pub ships: Vec<Ship>,
    pub chart: Chart,
}

impl Sea {
    pub fn ship_cells(&self) -> Cells {
        self.ships.iter().map(|ship| ship.cells).sum()
    }

    pub fn take_shot(&mut self, cell: Cell) {
        let chart = &mut self.chart;
        chart.shots |= bit(cell);
        if let Some(ship) = self.ships.iter().find(|ship| ship.cells & bit(cell) != 0) {
            chart.wounds |= bit(cell);
            if ship.cells & !chart.wounds == 0 {
                chart.wounds &= !ship.cells;
                chart.sunk.push(*ship);
            }
        }
    }
}
