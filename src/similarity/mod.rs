//! Evidence of copied work. A person always decides what it means.

mod parse;
mod solutions;

pub use parse::{PARSER, read_all};
pub use solutions::keep_nearest_solution;
