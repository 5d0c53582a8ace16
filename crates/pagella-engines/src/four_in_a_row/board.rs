use super::{Cell, opponents};
use crate::games::{GAME_OVER, Game, Level, Outcome, Seat, Turn};
use crate::seeded::Seeded;

/// The rows, the columns and the two diagonals, with a bit for each cell.
pub(super) const LINES: [u16; 10] = [
    0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248,
];

/// A position.
#[derive(Clone, Copy, Debug, Default)]
pub struct FourInARow {
    pub(super) marks: [u16; 2],
}

pub(super) fn bit(cell: Cell) -> u16 {
    1 << cell.index()
}

impl FourInARow {
    pub(super) fn taken(&self) -> u16 {
        self.marks[0] | self.marks[1]
    }

    pub(super) fn free_cells(&self) -> Vec<Cell> {
        let is_free = |cell: &Cell| self.taken() & bit(*cell) == 0;
        Cell::all().filter(is_free).collect()
    }

    pub(super) fn mover(&self) -> Seat {
        Seat::BOTH[self.taken().count_ones() as usize % 2]
    }

    pub(super) fn after(mut self, cell: Cell) -> Self {
        self.marks[self.mover().index()] |= bit(cell);
        self
    }

    pub(super) fn mark(&self, cell: Cell) -> char {
        match self.marks.map(|marks| marks & bit(cell) != 0) {
            [true, _] => 'X',
            [_, true] => 'O',
            _ => '.',
        }
    }
}

impl Game for FourInARow {
    type Move = Cell;

    fn deal(_: &mut Seeded) -> Self {
        Self::default()
    }

    fn turn(&self) -> Turn {
        let last = self.mover().other();
        if LINES
            .iter()
            .any(|line| line & !self.marks[last.index()] == 0)
        {
            Turn::Over(Outcome::Won(last))
        } else if self.taken() == u16::MAX {
            Turn::Over(Outcome::Draw)
        } else {
            Turn::Of(self.mover())
        }
    }

    fn read_move(&self, line: &str) -> Result<Cell, String> {
        let cell = Cell::named(line)?;
        match (self.turn(), self.mark(cell)) {
            (Turn::Over(_), _) => Err(GAME_OVER.into()),
            (_, '.') => Ok(cell),
            (_, mark) => Err(format!("{cell} already holds an {mark}")),
        }
    }

    fn play(&mut self, cell: &Cell) {
        *self = self.after(*cell);
    }

    fn opening(&self, _: Seat) -> Vec<String> {
        Vec::new()
    }

    fn news(&self, cell: &Cell, _: &Self, _: Seat) -> Vec<String> {
        vec![format!("PLAYED {} {cell}", self.mover().number())]
    }

    fn picture(&self, seat: Seat) -> Vec<String> {
        let mut lines = Cell::draw(|cell| self.mark(cell));
        lines.push(format!("You are {}", ['X', 'O'][seat.index()]));
        lines
    }

    fn choose(&self, level: Level, random: &mut Seeded) -> Cell {
        opponents::choose(self, level, random)
    }
}
