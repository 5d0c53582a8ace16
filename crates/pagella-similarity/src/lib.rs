//! Finds copied work in MIPS, C, C++, Python and Java. It opens no file.
//!
//! A [`Reader`] turns one submission into a [`Document`]: its tokens, less whatever a disguise
//! changes and less the starter code. It parses strangers' text, so call it in a sandbox.
//! A [`Comparison`] scores the pairs of a class, and finds the passages that a pair shares.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod clusters;
mod comparison;
mod document;
mod features;
mod index;
mod passages;
mod read;

pub use clusters::{CLOSE, clusters};
pub use comparison::{ALL_PAIRS_UP_TO, Comparison, Pair, Role, Work, highest_scores};
pub use document::Document;
pub use passages::{Lines, Passage};
pub use read::{
    LeftOut, MAX_FILE_BYTES, MAX_WORK_BYTES, Omission, Reader, Reading, is_code, is_source,
    source_text,
};
