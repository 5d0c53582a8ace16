//! Reference engines for games and puzzles.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

pub mod anagrams;
pub mod battleship;
pub mod briscola;
mod cards;
pub mod deck;
pub mod draughts;
mod engine;
pub mod four_in_a_row;
pub mod games;
pub mod go_fish;
pub mod goose;
pub mod grid;
pub mod klondike;
pub mod matrix;
mod notation;
pub mod othello;
pub mod project_number;
pub mod scopa;
pub mod seeded;

pub use engine::{
    Case, ENGINES, Engine, Frame, GeneratedTest, InputError, Judge, MAX_INPUT_BYTES, Ruling,
    engine, input_lines,
};
