//! One picture of a game: a board as SVG, or a line of text.

use askama::Template;
use pagella_core::feedback::Picture;
use pagella_engines::Engine;

use crate::web::{Text, Visit};

/// The side of a square.
const SIDE: usize = 10;

/// A picture under its caption.
#[derive(Template)]
#[template(path = "games/figure.html")]
pub struct Figure {
    v: Visit,
    caption: Text,
    line: Option<String>,
    board: Option<Board>,
}

#[derive(Default)]
struct Board {
    width: usize,
    height: usize,
    /// Paths.
    grid: String,
    black: String,
    white: String,
    wrong: String,
    coordinates: Vec<(usize, usize, String)>,
    /// What is on the board but is no disc.
    letters: Vec<(usize, usize, String)>,
    /// The same in words.
    description: String,
}

impl Figure {
    /// `wrong` names the squares to mark.
    pub fn new(
        v: &Visit,
        engine: Option<&dyn Engine>,
        caption: Text,
        picture: Option<&Picture>,
        wrong: &[String],
    ) -> Self {
        let has_discs = engine.is_some_and(|engine| engine.name() == "othello");
        let (line, board) = match picture {
            Some(Picture::Board(rows)) => (None, Some(Board::draw(v, rows, has_discs, wrong))),
            Some(Picture::Line(line)) => (Some(line.clone()), None),
            None => (None, None),
        };
        Self {
            v: v.clone(),
            caption,
            line,
            board,
        }
    }
}

impl Board {
    fn draw(v: &Visit, rows: &[String], has_discs: bool, wrong: &[String]) -> Self {
        let columns = rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0)
            .min(26);
        let mut board = Self {
            width: SIDE * columns,
            height: SIDE * rows.len(),
            ..Self::default()
        };
        for (x, letter) in (1..=columns).zip('a'..) {
            board.grid += &format!("M{} 5v{}", SIDE * x + 5, board.height);
            board.coordinates.push((SIDE * x, 2, letter.into()));
        }
        let mut contents = std::collections::BTreeMap::<char, String>::new();
        for (y, row) in (1..).zip(rows) {
            board.grid += &format!("M5 {}h{}", SIDE * y + 5, board.width);
            board.coordinates.push((2, SIDE * y, y.to_string()));
            for ((x, letter), content) in (1..=columns).zip('a'..).zip(row.chars()) {
                let (name, x, y) = (format!("{letter}{y}"), SIDE * x, SIDE * y);
                if wrong.contains(&name) {
                    board.wrong += &format!("M{} {}h10v10h-10z", x - 5, y - 5);
                }
                match content {
                    ' ' => continue,
                    'N' if has_discs => board.black += &format!("M{x} {y}h0"),
                    'B' if has_discs => board.white += &format!("M{x} {y}h0"),
                    other => board.letters.push((x, y, other.into())),
                }
                *contents.entry(content).or_default() += &format!(" {name}");
            }
        }
        for (content, squares) in contents {
            let name = match content {
                'N' if has_discs => v.t("board-black").to_string(),
                'B' if has_discs => v.t("board-white").to_string(),
                other => other.into(),
            };
            board.description += &format!("{name}:{squares}. ");
        }
        board
    }
}
