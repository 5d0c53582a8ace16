//! Plain word lists, as editors and spreadsheets save them.

use std::path::Path;

use pagella_core::text::{decode, is_binary};

use super::{DictionaryError, Words};
use crate::anagrams::letters::is_apostrophe;

/// Reads words parted by line ends, blanks, commas, semicolons or bars. Numbers, such
/// as a column of frequencies, and `#` comments are passed over.
pub fn read(path: &Path, bytes: &[u8]) -> Result<Words, DictionaryError> {
    if is_binary(bytes) {
        return Err(DictionaryError::NotText(path.to_owned()));
    }
    let text = decode(bytes);
    let counted = text
        .lines()
        .next()
        .is_some_and(|line| line.trim().parse::<u32>().is_ok());
    if counted && text.contains('/') {
        return Err(DictionaryError::NoAffixes(path.to_owned()));
    }
    let mut words = Words::default();
    let parts = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|');
    for line in text.split(['\n', '\r']) {
        let entries = line.split(parts).filter(|entry| !entry.is_empty());
        for entry in entries.take_while(|entry| !entry.starts_with('#')) {
            let added = words.add(unwrapped(entry));
            added.map_err(|_| DictionaryError::TooManyWords(path.to_owned()))?;
        }
    }
    Ok(words)
}

/// Drops quotes and punctuation around a word, but not the apostrophe of `po'`.
fn unwrapped(entry: &str) -> &str {
    let outside = |c: char| {
        let accent = unicode_normalization::char::is_combining_mark(c);
        !(c.is_alphanumeric() || accent || is_apostrophe(c))
    };
    let word = entry.trim_matches(outside);
    let quoted = word
        .strip_prefix(is_apostrophe)
        .and_then(|rest| rest.strip_suffix(is_apostrophe));
    quoted.unwrap_or(word)
}
