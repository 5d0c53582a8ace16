//! Simple wins or blocks when one move does it. Strong never gives away a win or a draw.

use super::Cell;
use super::board::{FourInARow, LINES, bit};
use crate::games::{Level, Searchable, Seat, best_move};
use crate::seeded::Seeded;

/// Enough to play perfectly from every position, as the tests show.
const NODES: u32 = 20_000;

/// The [`FourInARow::promise`] of a whole line.
const WHOLE: u32 = 16;

pub(super) fn choose(board: &FourInARow, level: Level, random: &mut Seeded) -> Cell {
    let cells = match level {
        Level::Random => None,
        Level::Simple => board.urgent_cell().map(|cell| vec![cell]),
        Level::Strong => {
            let drawing = board.drawing_cells();
            Some(drawing.unwrap_or_else(|| vec![best_move(board, 1, NODES, random)]))
        }
    };
    let cells = cells.unwrap_or_else(|| board.free_cells());
    *random.pick(&cells).expect("the game goes on")
}

impl FourInARow {
    /// The lines that `seat` can still fill, each as its missing cells.
    fn open_lines(&self, seat: Seat) -> impl Iterator<Item = u16> {
        let [own, other] = [seat, seat.other()].map(|seat| self.marks[seat.index()]);
        let open = LINES.into_iter().filter(move |line| line & other == 0);
        open.map(move |line| line & !own)
    }

    /// The cell that wins, or else one that stops the opponent from winning next.
    fn urgent_cell(&self) -> Option<Cell> {
        let mover = self.mover();
        let mut lines = self.open_lines(mover).chain(self.open_lines(mover.other()));
        let missing = lines.find(|missing| missing.is_power_of_two())?;
        Cell::all().find(|cell| bit(*cell) == missing)
    }

    /// Each open line counts double for each mark in it. By the theorem of Erdős and Selfridge,
    /// a player who leaves this below [`WHOLE`] after their move can be stopped for good.
    fn promise(&self, seat: Seat) -> u32 {
        let lines = self.open_lines(seat);
        lines.map(|missing| WHOLE >> missing.count_ones()).sum()
    }

    /// When the theorem proves a draw, the most threatening of the moves that keep that proof.
    fn drawing_cells(&self) -> Option<Vec<Cell>> {
        let mover = self.mover();
        let mut cells = self.free_cells();
        let threat = |cell: &Cell| self.after(*cell).promise(mover);
        if cells.iter().any(|cell| threat(cell) >= WHOLE) {
            return None;
        }
        cells.retain(|cell| {
            let after = self.after(*cell);
            let mut replies = after.free_cells().into_iter();
            replies.all(|reply| after.after(reply).promise(mover.other()) < WHOLE)
        });
        let most = cells.iter().map(threat).max()?;
        cells.retain(|cell| threat(cell) == most);
        Some(cells)
    }
}

impl Searchable for FourInARow {
    /// Leaves out only moves that are proven no better than one that it keeps.
    fn moves(&self) -> Vec<Cell> {
        let enough = self.urgent_cell();
        let enough = enough.or_else(|| self.drawing_cells()?.pop());
        enough.map_or_else(|| self.free_cells(), |cell| vec![cell])
    }

    fn evaluate(&self, _: Seat) -> i32 {
        0
    }

    fn is_quiet(&self) -> bool {
        self.urgent_cell().is_none()
    }
}
