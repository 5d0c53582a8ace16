//! Italian draughts. Squares are numbered 1 to 32 from Black's side, and White starts.

mod board;
mod game;
mod moves;
mod opponents;
mod rules;
mod scenarios;
#[cfg(test)]
mod tests;

pub use board::Draughts;
