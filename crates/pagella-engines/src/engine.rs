//! What the grader asks of an assignment's reference, and the references by name.

use crate::battleship::Battleship;
use crate::briscola::Briscola;
use crate::draughts::Draughts;
use crate::four_in_a_row::FourInARow;
use crate::games::{Arena, Project};
use crate::go_fish::GoFish;
use crate::goose::{Goose, Race};
use crate::klondike::Series;
use crate::othello::Othello;
use crate::scopa::Scopa;
use crate::seeded::Seeded;

/// The longest input that an engine reads.
pub const MAX_INPUT_BYTES: usize = 64 * 1024;

/// Every engine. A new one needs only its line here.
#[rustfmt::skip]
pub const ENGINES: &[&dyn Engine] = &[
    &Othello,
    &Project::<Briscola>::NEW,
    &Project::<GoFish>::NEW,
    &Project::<Scopa>::NEW,
    &crate::klondike::Contest,
    &crate::anagrams::Project,
    &crate::matrix::Project,
    &Project::<Race, Goose>::NEW,
    &Project::<FourInARow>::NEW,
    &Project::<Battleship>::NEW,
    &Project::<Draughts>::NEW,
];

/// The engine that `assignment.toml` calls `name`.
pub fn engine(name: &str) -> Option<&'static dyn Engine> {
    ENGINES.iter().copied().find(|engine| engine.name() == name)
}

/// An assignment's reference solution, with a generator and a shrinker of its inputs.
///
/// Every generated input keeps the promises that the statement makes to students.
pub trait Engine: Sync {
    /// The name that `assignment.toml` uses.
    fn name(&self) -> &'static str;

    /// Reads an input as a person may have saved it, and answers it.
    fn answer(&self, input: &str) -> Result<Case, InputError>;

    /// The tests of a key. Their names and coverage are the same for every key.
    fn tests(&self, key: &[u8; 32]) -> Vec<GeneratedTest>;

    /// How large a clean input looks to a student: for a game, its moves.
    fn size(&self, input: &str) -> usize;

    /// A fresh case that is likely to show a bug, and shrinks to at most `size`.
    fn random_case(&self, random: &mut Seeded, size: usize) -> Case;

    /// A fresh case that takes an honest program about as much work as `input`.
    fn similar_case(&self, random: &mut Seeded, input: &str) -> Result<Case, InputError>;

    /// Clean inputs of a smaller size that resemble `input`, the most promising first.
    fn smaller_inputs(&self, input: &str) -> Vec<String>;

    /// The game that programs play against this engine, if there is one.
    fn arena(&self) -> Option<&dyn Arena> {
        None
    }

    /// Its own judge of outputs, where many are right.
    fn judge(&self) -> Option<Judge> {
        None
    }

    /// The runs that a clean input stands for, if it asks for many.
    fn series(&self, _input: &str) -> Option<Series> {
        None
    }

    /// Cuts anyone's output into what a game shows at each turn: frame 0 comes before any
    /// input, and frame `n` answers line `n`. Engines without turns leave this empty.
    fn frames<'a>(&self, _output: &'a str) -> Vec<Frame<'a>> {
        Vec::new()
    }
}

/// Rules on a case's output, or leaves it to the assignment's comparison.
pub type Judge = fn(&Case, &str) -> Option<Ruling>;

/// What an engine makes of an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// It is one of the right ones.
    Right,
    /// It is not, and why.
    Wrong(String),
    /// Staff must decide, and why.
    Undecided(String),
}

/// What a game shows at one turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Frame<'a> {
    /// A board: its rows from the top, with one character for each square.
    Board(Vec<&'a str>),
    /// Any other line.
    Line(&'a str),
}

/// An input with its right output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// The clean input: give this to programs, not the text that it was read from.
    pub input: String,
    /// What a correct program prints.
    pub expected: String,
}

/// A case generated to cover one rule.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GeneratedTest {
    /// What it covers, such as `no-wrap-left`. For staff only.
    pub name: String,
    /// Its input and output.
    pub case: Case,
}

/// Why an input is not one that the statement allows.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InputError {
    /// Past [`MAX_INPUT_BYTES`].
    #[error("the input is longer than {MAX_INPUT_BYTES} bytes; shorten it")]
    TooLarge,
    /// A line is wrong or missing.
    #[error("line {line} of the input: {problem}")]
    Malformed {
        /// Counted from 1, blank lines included.
        line: usize,
        /// What is wrong, and what to write instead.
        problem: String,
    },
}

/// The lines of `input` that hold something, trimmed, each with its number.
///
/// A BOM is dropped. LF, CRLF, CR CR LF and a lone CR each end one line.
pub fn input_lines(input: &str) -> Result<impl Iterator<Item = (usize, &str)>, InputError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(InputError::TooLarge);
    }
    let lines = input
        .trim_start_matches('\u{feff}')
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    Ok((1..)
        .zip(lines.map(str::trim))
        .filter(|(_, line)| !line.is_empty()))
}
