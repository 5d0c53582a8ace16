//! Every test that drives the `pagella` binary, in one executable so that it links once.

mod anagram;
mod assignments;
mod folder;
mod grade;
mod icpc;
mod klondike;
mod mips;

mod feedback;

mod campus;
mod othello;
mod people;
mod puzzles;
mod queue;
mod refresh;
mod roles;
mod serve;
mod submissions;

mod doctor;
mod languages;
mod sandbox;
mod term;
