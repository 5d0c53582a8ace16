//! Dictionaries: word lists and hunspell files, read through a cached index.

mod affixes;
mod cache;
mod error;
mod hunspell;
mod index;
mod source;
mod word_list;
mod words;

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

pub use cache::Cache;
pub use error::DictionaryError;
use index::Index;
pub use source::{Language, Source};
pub(super) use words::{LetterSet, Words};

/// An indexed dictionary. Its words stay on disk until a phrase needs them.
#[derive(Debug)]
pub struct Dictionary {
    source: Source,
    cache: Cache,
    index: Mutex<Arc<Index>>,
    warning: Option<String>,
}

impl Dictionary {
    /// Opens the index of `source`, building it first unless `cache` has a sound one.
    pub fn open(source: Source, cache: &Cache) -> Result<Self, DictionaryError> {
        let (index, warning) = cache.index(&source.read()?, Index::open)?;
        Ok(Self {
            source,
            cache: cache.clone(),
            index: Mutex::new(Arc::new(index)),
            warning,
        })
    }

    /// Why the index could not be cached, and what to do about it.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// How many different words it has.
    pub fn word_count(&self) -> usize {
        self.index().word_count()
    }

    /// A hash of the files that it was made from.
    pub(super) fn fingerprint(&self) -> u128 {
        self.index().fingerprint()
    }

    /// For each letter, the bytes of the words that use it and nothing outside `letters`.
    pub(super) fn letter_use(&self, letters: LetterSet) -> [u64; 26] {
        self.index().letter_use(letters)
    }

    /// Shows `visit` the words that use nothing outside `letters`, a batch at a time.
    /// A damaged index is rebuilt on the way, and some words are then shown twice.
    pub(super) fn read(
        &self,
        letters: LetterSet,
        visit: &mut dyn FnMut(&mut dyn Iterator<Item = &str>) -> ControlFlow<()>,
    ) -> Result<(), DictionaryError> {
        if self.index().read(letters, visit).is_ok() {
            return Ok(());
        }
        let (index, _) = self
            .cache
            .index(&self.source.read()?, Index::open_verified)?;
        let index = Arc::new(index);
        *self.index.lock().unwrap_or_else(PoisonError::into_inner) = Arc::clone(&index);
        index.read(letters, visit).map_err(DictionaryError::Index)
    }

    fn index(&self) -> Arc<Index> {
        Arc::clone(&self.index.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
