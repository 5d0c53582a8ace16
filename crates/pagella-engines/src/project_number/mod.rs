//! The number, 0 to 8, that decides which C++ project a student does.

mod test;
mod working;

pub use test::{KEYWORD, answer, is_asked, size, smaller_inputs, tests};
pub use working::{NameError, Working};

/// How many projects there are.
pub const PROJECTS: u32 = 9;

/// The built-in assignment of each number.
pub const NAMES: [&str; PROJECTS as usize] = [
    "goose",
    "four-in-a-row",
    "anagrams",
    "battleship",
    "briscola",
    "draughts",
    "matrix",
    "go-fish",
    "scopa",
];

/// The sum of the ASCII codes of a name, modulo 9.
pub fn of_ascii(name: &str) -> u32 {
    name.bytes().map(u32::from).sum::<u32>() % PROJECTS
}
