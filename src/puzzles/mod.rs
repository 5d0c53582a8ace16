//! The puzzles that need no login: Klondike deals and anagrams.
//!
//! Every function takes a [`Visitor`], which only the rate limit hands out, and does its
//! work in a small pool of low-priority threads, so that grading always comes first.

mod allowance;
mod anagrams;
mod deals;
mod dictionaries;
mod letters;
mod options;
mod pool;
mod solutions;
mod visitor;

pub use anagrams::{AnagramRequest, anagrams};
pub use deals::{DealRequest, Deals, deal, deals};
pub use letters::{
    Comparison, PermutationRequest, Permutations, PhrasePair, compare, permutations,
};
pub use options::Options;
pub use solutions::{SolutionCheck, check_solution, solve};
pub use visitor::Visitor;

use crate::error::Error;

/// What the public routes of one server share. It starts empty: no thread, no dictionary.
pub struct Puzzles {
    allowances: allowance::Allowances,
    dictionaries: dictionaries::Dictionaries,
    pool: pool::Pool,
}

impl Puzzles {
    /// With the operator's limits and dictionaries.
    pub fn new(options: &Options) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            allowances: allowance::Allowances::new(options.public_rate, options.public_work),
            dictionaries: dictionaries::Dictionaries::new(&options.dictionaries),
            pool: pool::Pool::new((cores / 2).clamp(2, 8)),
        }
    }

    /// The codes of the languages that have a dictionary.
    pub fn languages(&self) -> Vec<String> {
        self.dictionaries.languages()
    }
}

/// A page that a limit on work may have ended early.
#[derive(Debug)]
pub struct Partial<T> {
    /// What was found, and where to go on.
    pub page: crate::paging::Page<T>,
    /// Whether the limit ended it before it was full.
    pub cut_short: bool,
}

/// An engine's complaint about the caller's input.
pub fn invalid(cause: impl ToString) -> Error {
    Error::Invalid(sentence(cause))
}

/// Engines write clauses; replies hold sentences.
fn sentence(clause: impl ToString) -> String {
    let mut text = clause.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text + "."
}

fn busy(reason: impl Into<String>, wait: std::time::Duration) -> Error {
    Error::Busy {
        reason: reason.into(),
        retry_after_seconds: wait.as_secs() + 1,
    }
}
