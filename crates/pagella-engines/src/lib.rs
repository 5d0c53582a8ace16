//! Reference engines for games and puzzles.

pub mod anagrams;

pub mod klondike;

pub mod othello;

pub mod seeded;
