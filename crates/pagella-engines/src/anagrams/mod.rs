//! Anagrams: sets of dictionary words, plain permutations, and the check of two phrases.
//!
//! A [`Dictionary`] is indexed once and cached. A [`Search`] reads from it only the words
//! that fit its phrase, streams their combinations, and can go on later from a [`Cursor`].

mod dictionary;
mod letters;
mod permutations;
mod project;
mod search;
#[cfg(test)]
mod tests;

pub use dictionary::{Cache, Dictionary, DictionaryError, Language, Source};
pub(crate) use letters::is_apostrophe;
pub use letters::{Comparison, MAX_LETTERS, PhraseError, compare, fold};
pub use permutations::Permutations;
pub use project::Project;
pub use search::{Cursor, Page, Query, Search, SearchError, Step};
