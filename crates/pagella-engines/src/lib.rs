//! Reference engines for games and puzzles.

pub mod anagrams;

pub mod klondike;

pub mod othello;

pub mod seeded;

mod engine;
pub use engine::{
    Case, ENGINES, Engine, Frame, GeneratedTest, InputError, MAX_INPUT_BYTES, engine, input_lines,
};
