//! Pagella, a self-hosted autograder.

pub mod cli;
