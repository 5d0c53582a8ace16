//! The number, 0 to 8, that decides which C++ project a student does.

mod test;

pub use test::{KEYWORD, answer, is_asked, tests};

/// How many projects there are.
pub const PROJECTS: u32 = 9;

/// The sum of the ASCII codes of a name, modulo 9.
pub fn of_ascii(name: &str) -> u32 {
    name.bytes().map(u32::from).sum::<u32>() % PROJECTS
}
