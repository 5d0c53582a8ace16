//! What a search is asked for, and why it may be refused.

use std::collections::BTreeSet;

use crate::anagrams::dictionary::DictionaryError;
use crate::anagrams::letters::{MAX_LETTERS, PhraseError, compare, fold, fold_phrase};

/// A phrase, and the limits on its anagrams.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// The text whose letters are rearranged.
    pub phrase: String,
    /// The most words in an anagram, included ones counted.
    pub max_words: Option<usize>,
    /// The fewest letters in a word that is not an included one.
    pub min_length: usize,
    /// Words that every anagram starts with, whether or not a dictionary has them.
    /// An entry may hold several, parted by commas or blanks.
    pub include: Vec<String>,
    /// Words that no anagram has, whatever their accents. Written like `include`.
    pub exclude: Vec<String>,
}

/// Why a search cannot start.
#[derive(Debug, thiserror::Error)]
pub enum SearchError {
    /// The phrase is empty, too long or in another alphabet.
    #[error(transparent)]
    Phrase(#[from] PhraseError),
    /// The included words need letters that the phrase lacks.
    #[error("the words to include need the letters {0:?}, which the phrase does not have to spare")]
    MissingLetters(String),
    /// A word is both included and excluded.
    #[error("{0:?} is both included and excluded; choose one")]
    Contradiction(String),
    /// The cursor was altered, or belongs to another search or dictionary.
    #[error(
        "the cursor is not from this search, or the dictionary has changed; start again without it"
    )]
    ForeignCursor,
    /// The caller gave up while the words were being read.
    #[error("the search was cancelled")]
    Cancelled,
    /// A dictionary could not be read.
    #[error(transparent)]
    Dictionary(#[from] DictionaryError),
}

/// A checked query, with its included words taken out.
#[derive(Debug, Hash)]
pub(super) struct Plan {
    /// The letters still to use.
    pub letters: String,
    pub included: Vec<String>,
    /// Folded.
    pub excluded: BTreeSet<String>,
    /// How many words may be added, or `None` if the included ones are already too many.
    pub free_words: Option<usize>,
    pub min_length: usize,
}

impl Query {
    /// Finds what is wrong with the query, without the cost of opening a dictionary.
    pub fn check(&self) -> Result<(), SearchError> {
        self.plan().map(drop)
    }

    pub(super) fn plan(&self) -> Result<Plan, SearchError> {
        let folded = fold_phrase(&self.phrase)?;
        if let Some(other) = folded.chars().find(|c| !c.is_ascii_lowercase()) {
            return Err(PhraseError::NotLatin(other).into());
        }
        let included: Vec<String> = words(&self.include).map(str::to_lowercase).collect();
        let excluded: BTreeSet<String> = words(&self.exclude).map(fold).collect();
        if let Some(both) = included.iter().find(|word| excluded.contains(&fold(word))) {
            return Err(SearchError::Contradiction(both.clone()));
        }
        let mut letters = folded;
        if !included.is_empty() {
            let comparison = compare(&letters, &included.concat())?;
            if !comparison.only_in_second.is_empty() {
                return Err(SearchError::MissingLetters(comparison.only_in_second));
            }
            letters = comparison.only_in_first;
        }
        Ok(Plan {
            letters,
            free_words: self
                .max_words
                .unwrap_or(MAX_LETTERS)
                .checked_sub(included.len()),
            included,
            excluded,
            min_length: self.min_length,
        })
    }
}

fn words(entries: &[String]) -> impl Iterator<Item = &str> {
    let parts = |c: char| c == ',' || c.is_whitespace();
    let words = entries.iter().flat_map(move |entry| entry.split(parts));
    words.filter(|word| !fold(word).is_empty())
}
