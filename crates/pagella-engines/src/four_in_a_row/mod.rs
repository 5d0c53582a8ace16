//! Four in a row on a 4 x 4 grid, where a player may take any free cell.

mod board;
mod opponents;
mod rules;
#[cfg(test)]
mod tests;

pub use board::FourInARow;

type Cell = crate::grid::Cell<4>;
