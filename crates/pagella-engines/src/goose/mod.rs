//! The game of the goose: 63 squares, two dice and no choices.

mod play;
mod race;
mod rules;
mod scenarios;
#[cfg(test)]
mod tests;
mod track;

pub use play::Goose;
pub use race::Race;
