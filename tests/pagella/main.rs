//! Every test that drives the `pagella` binary, in one executable so that it links once.

mod anagram;
mod klondike;
mod mips;

mod feedback;

mod othello;
mod campus;
mod people;
mod queue;
mod refresh;
mod roles;
mod serve;
mod submissions;
