//! Othello without passing: the game ends when the mover cannot capture.

mod board;
mod coverage;
mod frames;
mod game;
mod opponents;
mod random_game;
mod shrink;
mod situation;
mod squares;
#[cfg(test)]
mod tests;

pub use board::{Board, Colour};
pub use squares::Square;

use crate::seeded::Seeded;
use crate::{Case, Engine, Frame, GeneratedTest, InputError};
use game::Game;

/// The engine of the Othello homework.
#[derive(Clone, Copy, Debug)]
pub struct Othello;

impl Engine for Othello {
    fn name(&self) -> &'static str {
        "othello"
    }

    fn answer(&self, input: &str) -> Result<Case, InputError> {
        Ok(Game::parse(input)?.case())
    }

    fn tests(&self, key: &[u8; 32]) -> Vec<GeneratedTest> {
        coverage::tests(&mut Seeded::from_key(*key))
    }

    fn size(&self, input: &str) -> usize {
        input.lines().count().saturating_sub(1)
    }

    fn random_case(&self, random: &mut Seeded, size: usize) -> Case {
        random_game::probing(random, size).case()
    }

    fn similar_case(&self, random: &mut Seeded, input: &str) -> Result<Case, InputError> {
        Ok(random_game::similar(random, &Game::parse(input)?).case())
    }

    fn smaller_inputs(&self, input: &str) -> Vec<String> {
        let games = Game::parse(input).map(|game| shrink::smaller(&game));
        games.iter().flatten().map(Game::input).collect()
    }

    fn frames<'a>(&self, output: &'a str) -> Vec<Frame<'a>> {
        frames::split(output)
    }
}
