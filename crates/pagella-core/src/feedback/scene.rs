use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The first turn of a game at which a program shows the wrong thing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Scene {
    /// The line of the input that was just read, from 1; 0 before any.
    pub turn: usize,
    /// That line.
    pub after: Option<String>,
    /// The last board that was right.
    pub before: Option<Picture>,
    /// What should come next; null when the output should have ended.
    pub expected: Option<Picture>,
    /// What came; null when the output ended.
    pub printed: Option<Picture>,
    /// Where the two differ, a line standing for the board before. `a1` is the top left, and
    /// `b1` is on its right.
    pub differing_squares: Vec<String>,
}

/// What a game shows at one turn.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    /// A board's rows from the top, one character for each square; a space is an empty one.
    Board(Vec<String>),
    /// Any other line, with invisible characters escaped.
    Line(String),
}

impl Picture {
    /// The names of the squares where two boards differ.
    pub fn differing_squares(&self, other: &Self) -> Vec<String> {
        let (Self::Board(ours), Self::Board(theirs)) = (self, other) else {
            return Vec::new();
        };
        let mut names = Vec::new();
        for (row, (ours, theirs)) in (1..).zip(ours.iter().zip(theirs)) {
            let squares = ('a'..).zip(ours.chars().zip(theirs.chars()));
            let differing = squares.filter(|(_, (ours, theirs))| ours != theirs);
            names.extend(differing.map(|(column, _)| format!("{column}{row}")));
        }
        names
    }

    fn draw(&self, marked: &[String]) -> Vec<String> {
        let rows = match self {
            Self::Line(text) => return vec![format!("\"{text}\"")],
            Self::Board(rows) => rows,
        };
        let width = rows.first().map_or(0, |row| row.chars().count());
        let letters: String = ('a'..).take(width).map(|c| format!(" {c} ")).collect();
        let mut lines = vec![format!("  {letters}")];
        for (number, row) in (1..).zip(rows) {
            let square = |(column, content)| {
                let content = if content == ' ' { '.' } else { content };
                if marked.contains(&format!("{column}{number}")) {
                    format!("[{content}]")
                } else {
                    format!(" {content} ")
                }
            };
            let squares: String = ('a'..).zip(row.chars()).map(square).collect();
            lines.push(format!("{number:<2}{squares}"));
        }
        lines
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.after {
            Some(line) => writeln!(f, "After {line} (line {} of the input):", self.turn)?,
            None if self.turn == 0 => writeln!(f, "Before any input:")?,
            None => writeln!(f, "After the end of the input:")?,
        }
        let column = |title: &str, picture: &Option<Picture>, marked| {
            let drawn = picture.as_ref().map(|picture| picture.draw(marked));
            let lines = drawn.unwrap_or_else(|| vec!["(nothing)".to_owned()]);
            [vec![title.to_owned()], lines].concat()
        };
        let mut columns = Vec::new();
        if self.before.is_some() {
            columns.push(column("before", &self.before, &[]));
        }
        columns.push(column("expected", &self.expected, &self.differing_squares));
        columns.push(column("printed", &self.printed, &self.differing_squares));
        for row in 0..columns.iter().map(Vec::len).max().unwrap_or(0) {
            let cell = |column: &Vec<String>| {
                let width = column.iter().map(|line| line.chars().count()).max();
                let text = column.get(row).map_or("", String::as_str);
                format!("{text:<0$} ", width.unwrap_or(0))
            };
            let line: String = columns.iter().map(cell).collect();
            writeln!(f, "{}", line.trim_end())?;
        }
        if !self.differing_squares.is_empty() {
            writeln!(
                f,
                "Squares that differ: {}",
                self.differing_squares.join(", ")
            )?;
        }
        Ok(())
    }
}
