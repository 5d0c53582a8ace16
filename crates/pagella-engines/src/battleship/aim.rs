//! Where our opponents shoot. They see only the chart.

use super::fleet::Ship;
use super::sea::Chart;
use super::{Cell, Cells, bit, cells};
use crate::games::Level;
use crate::seeded::Seeded;

/// How much likelier a berth is for each hit that it would explain.
const PER_WOUND: u64 = 30;

pub fn aim(chart: &Chart, level: Level, random: &mut Seeded) -> Cell {
    let targets = match level {
        Level::Random => chart.untried(),
        Level::Simple => hunt_and_target(chart),
        Level::Strong => densest(chart),
    };
    any_of(targets, random).expect("a ship still floats")
}

pub fn any_of(set: Cells, random: &mut Seeded) -> Option<Cell> {
    cells(set).nth(random.below(set.count_ones().max(1) as usize))
}

/// The cells that share a side with one of `set`, and some of `set` itself.
pub fn beside(set: Cells) -> Cells {
    let pairs = Ship::berths(2).iter().filter(|pair| pair.cells & set != 0);
    pairs.fold(0, |all, pair| all | pair.cells)
}

/// One colour of a chessboard, which no ship can avoid.
fn chequer() -> Cells {
    let is_dark = |cell: &Cell| (cell.row() + cell.column()).is_multiple_of(2);
    Cell::all().filter(is_dark).map(bit).sum()
}

fn hunt_and_target(chart: &Chart) -> Cells {
    chart.untried()
        & match chart.wounds {
            0 => chequer(),
            wounds => beside(wounds),
        }
}

/// The cells that the most berths of the ships afloat would cover. Hunting on one colour
/// saves another half a shot.
fn densest(chart: &Chart) -> Cells {
    let excluded = chart.shots & !chart.wounds;
    let mut density = [0; 100];
    for length in [2, 3, 5] {
        let ships = chart.afloat(length) as u64;
        let berths = Ship::berths(length).iter();
        for berth in berths.filter(|berth| ships > 0 && berth.cells & excluded == 0) {
            let weight = ships * PER_WOUND.pow((berth.cells & chart.wounds).count_ones());
            cells(berth.cells).for_each(|cell| density[cell.index()] += weight);
        }
    }
    let open = match chart.wounds {
        0 => chart.untried() & chequer(),
        _ => chart.untried(),
    };
    let most = cells(open).map(|cell| density[cell.index()]).max();
    let is_densest = |cell: &Cell| Some(density[cell.index()]) == most;
    cells(open).filter(is_densest).map(bit).sum()
}
