mod cache;
mod files;
mod search;

use std::fs;

use super::*;

/// The dictionary made of the first of these files.
fn open(files: &[(&str, &[u8])]) -> Result<Dictionary, DictionaryError> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    Dictionary::open(
        Source::File(folder.path().join(files[0].0)),
        &Cache::at(folder.path()),
    )
}

fn list(words: &str) -> Dictionary {
    open(&[("words.txt", words.as_bytes())]).unwrap()
}

fn query(phrase: &str) -> Query {
    Query {
        phrase: phrase.to_owned(),
        ..Query::default()
    }
}

fn start(dictionary: &Dictionary, query: &Query) -> Search {
    Search::start(&[dictionary], query, &|| false).unwrap()
}

/// Every anagram, with words and lines in alphabetical order.
fn all(search: Search) -> Vec<String> {
    let anagrams = search.page(usize::MAX, u64::MAX, &|| false).anagrams;
    let line = |mut words: Vec<String>| {
        words.sort();
        words.join(" ")
    };
    let mut lines: Vec<String> = anagrams.into_iter().map(line).collect();
    lines.sort();
    lines
}
