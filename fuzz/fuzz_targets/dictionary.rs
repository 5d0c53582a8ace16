//! A word list, or a hunspell `.dic`, a form feed and its `.aff`. What is found is an anagram.
#![no_main]

use std::fs;

use pagella_engines::anagrams::{Cache, Dictionary, Query, Search, Source, fold};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let paths = ["words.dic", "words.aff"].map(|name| folder.path().join(name));
    for (path, part) in paths.iter().zip(bytes.split(|&byte| byte == b'\x0c')) {
        fs::write(path, part).unwrap();
    }
    // A file where its folder should be keeps the index in memory, which is quicker.
    let cache = Cache::at(&paths[0]);
    let Ok(dictionary) = Dictionary::open(Source::File(paths[0].clone()), &cache) else {
        return;
    };
    let query = Query {
        phrase: "giro".into(),
        ..Query::default()
    };
    let search = Search::start(&[&dictionary], &query, &|| false).unwrap();
    for words in search.page(10, u64::MAX, &|| false).anagrams {
        let mut letters = fold(&words.concat()).into_bytes();
        letters.sort_unstable();
        assert_eq!(letters, b"gior");
    }
});
