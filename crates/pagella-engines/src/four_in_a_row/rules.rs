//! Scripts of one cell a line, and the secret tests.

use super::Cell;
use super::board::{FourInARow, LINES, bit};
use crate::games::{Game, ILLEGAL, Outcome, Rules, Scenario, Script, Seat, Turn};
use crate::grid::coordinates;
use crate::seeded::Seeded;

/// Four cells that are neighbours in reading order or by a diagonal step, but across an edge.
const BROKEN_LINES: [u16; 3] = [0x003c, 0x0492, 0x1842];

impl Rules for FourInARow {
    const NAME: &str = "four-in-a-row";
    const SETUP_LINES: usize = 0;

    #[rustfmt::skip]
    const SCENARIOS: &[Scenario<Self>] = &[
        Scenario { name: "row-1", draw: |random| win(random, LINES[0], Seat::First) },
        Scenario { name: "row-2", draw: |random| win(random, LINES[1], Seat::Second) },
        Scenario { name: "row-3", draw: |random| win(random, LINES[2], Seat::First) },
        Scenario { name: "row-4", draw: |random| win(random, LINES[3], Seat::Second) },
        Scenario { name: "column-a", draw: |random| win(random, LINES[4], Seat::Second) },
        Scenario { name: "column-b", draw: |random| win(random, LINES[5], Seat::First) },
        Scenario { name: "column-c", draw: |random| win(random, LINES[6], Seat::Second) },
        Scenario { name: "column-d", draw: |random| win(random, LINES[7], Seat::First) },
        Scenario { name: "diagonal", draw: |random| win(random, LINES[8], Seat::First) },
        Scenario { name: "antidiagonal", draw: |random| win(random, LINES[9], Seat::Second) },
        Scenario { name: "win-on-last-cell", draw: |random| full(random, Outcome::Won(Seat::Second)) },
        Scenario { name: "draw", draw: |random| full(random, Outcome::Draw) },
        Scenario { name: "no-wrap-row", draw: |random| broken(random, BROKEN_LINES[0]) },
        Scenario { name: "no-wrap-antidiagonal", draw: |random| broken(random, BROKEN_LINES[1]) },
        Scenario { name: "no-wrap-diagonal", draw: |random| broken(random, BROKEN_LINES[2]) },
        Scenario { name: "taken-cells", draw: taken_cells },
        Scenario { name: "off-the-grid", draw: off_the_grid },
    ];

    fn random_setup(_: &mut Seeded) -> Vec<String> {
        Vec::new()
    }

    fn set_up(_: &[String]) -> Result<Self, (usize, String)> {
        Ok(Self::default())
    }

    fn start(&self) -> Vec<String> {
        let marks: Vec<_> = Cell::all().map(|cell| self.mark(cell)).collect();
        let rows = marks.chunks(4).map(String::from_iter);
        rows.chain([self.turn().to_string()]).collect()
    }

    fn follow(&mut self, line: &str) -> Result<Vec<String>, String> {
        coordinates(line)?;
        let Ok(cell) = self.read_move(line) else {
            return Ok(vec![ILLEGAL.into()]);
        };
        self.play(&cell);
        Ok(self.start())
    }

    fn finish(&self) -> Vec<String> {
        Vec::new()
    }

    fn random_line(&self, random: &mut Seeded) -> Option<String> {
        let Turn::Of(_) = self.turn() else {
            return None;
        };
        let cell = *random.pick(&self.free_cells())?;
        match random.below(16) {
            0 => random.pick(&cell.outside()).cloned(),
            1 => Cell::all().nth(random.below(16)).map(|any| any.to_string()),
            _ => Some(cell.to_string()),
        }
    }
}

fn script(cells: &[Cell]) -> Script<FourInARow> {
    let lines = cells.iter().map(Cell::to_string);
    lines.fold(Script::new(Vec::new()), Script::then)
}

fn shuffled(random: &mut Seeded) -> Vec<Cell> {
    let mut cells: Vec<_> = Cell::all().collect();
    random.shuffle(&mut cells);
    cells
}

/// A whole game of legal moves whose end is `wanted`, and a move too many: on a free cell, if
/// there is one.
fn ending(random: &mut Seeded, wanted: impl Fn(&FourInARow) -> bool) -> Script<FourInARow> {
    loop {
        let cells = shuffled(random);
        let mut board = FourInARow::default();
        let mut played = 0;
        while let Turn::Of(_) = board.turn() {
            board.play(&cells[played]);
            played += 1;
        }
        if wanted(&board) {
            return script(&cells[..played]).then(cells[played % 16].to_string());
        }
    }
}

fn win(random: &mut Seeded, line: u16, winner: Seat) -> Script<FourInARow> {
    ending(random, |board| {
        let is_whole = |line: &&u16| **line & !board.marks[winner.index()] == 0;
        board.taken() != u16::MAX && LINES.iter().filter(is_whole).eq([&line])
    })
}

fn full(random: &mut Seeded, outcome: Outcome) -> Script<FourInARow> {
    ending(random, |board| {
        board.taken() == u16::MAX && board.turn() == Turn::Over(outcome)
    })
}

fn broken(random: &mut Seeded, cells: u16) -> Script<FourInARow> {
    ending(random, |board| {
        board.turn() == Turn::Over(Outcome::Draw) && cells & !board.marks[0] == 0
    })
}

/// Each player tries a cell of each player.
fn taken_cells(random: &mut Seeded) -> Script<FourInARow> {
    let cells = shuffled(random);
    script(&[0, 1, 0, 1, 2, 2, 1, 3].map(|index| cells[index]))
}

/// Beside a middle cell, so that an unchecked index finds a free one.
fn off_the_grid(random: &mut Seeded) -> Script<FourInARow> {
    let mut cells = shuffled(random);
    cells.retain(|cell| bit(*cell) & 0x0660 != 0);
    let lines = cells[0].outside().into_iter().chain([cells[1].to_string()]);
    lines
        .fold(script(&cells[2..3]), Script::then)
        .play_on(random, 8)
}
