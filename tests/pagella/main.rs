//! Every test that drives the `pagella` binary, in one executable so that it links once.

mod anagram;
mod klondike;

mod feedback;

mod othello;
