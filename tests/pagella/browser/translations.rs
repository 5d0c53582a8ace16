//! `locales/` against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The text of every file in a folder of the project.
fn read(folder: impl AsRef<Path>) -> String {
    let entries = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(folder)
        .read_dir()
        .unwrap();
    let text = |path: &Path| {
        if path.is_dir() {
            read(path)
        } else {
            std::fs::read_to_string(path).unwrap()
        }
    };
    entries.map(|entry| text(&entry.unwrap().path())).collect()
}

/// Each message's key, and the variables that it uses.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut key = String::new();
    for line in read(format!("locales/{language}"))
        .lines()
        .filter(|line| !line.starts_with('#'))
    {
        if line.starts_with(char::is_alphabetic) {
            key = line.split(' ').next().unwrap().into();
            assert!(!messages.contains_key(&key), "{key} is there twice");
        }
        let variables = line
            .split('$')
            .skip(1)
            .filter_map(|rest| rest.split([' ', ',', ')']).next());
        messages
            .entry(key.clone())
            .or_default()
            .extend(variables.map(String::from));
    }
    messages.remove("");
    messages
}

/// The first string literal among the arguments of each call of a method.
fn literals<'a>(code: &'a str, method: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(method)
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next())
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let (english, italian) = (messages("en"), messages("it"));
    for key in english.keys().chain(italian.keys()) {
        assert_eq!(english.get(key), italian.get(key), "{key}");
    }
}

#[test]
fn every_message_that_is_asked_for_exists() {
    let (code, messages) = (read("src/web") + &read("templates"), messages("en"));
    let news = code
        .split('"')
        .filter(|literal| literal.starts_with("done-"));
    let missing: Vec<_> = literals(&code, ".t(")
        .chain(news)
        .filter(|key| !messages.contains_key(*key))
        .collect();
    assert_eq!(missing, [""; 0]);
}

#[test]
fn every_message_is_used() {
    let code = read("src/web") + &read("templates");
    let families: Vec<_> = literals(&code, ".name(")
        .chain(["says"])
        .map(|family| format!("{family}-"))
        .collect();
    let is_used = |key: &String| {
        code.contains(&format!("\"{key}\""))
            || families.iter().any(|family| key.starts_with(family))
    };
    let unused: Vec<_> = messages("en")
        .into_keys()
        .filter(|key| !is_used(key))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn every_translated_sentence_is_still_said() {
    // The compiler joins a string's lines at a backslash.
    let folders = [
        "src",
        "crates/pagella-core/src",
        "crates/pagella-engines/src",
        "crates/pagella-grader/src",
        "crates/pagella-mips/src",
    ];
    let code: String = folders
        .map(read)
        .concat()
        .split("\\\n")
        .map(str::trim_start)
        .collect();
    let code = code.replace("\\\"", "\"");
    let patterns = include_str!("../../../locales/en/sentences.ftl").lines();
    let patterns = patterns.filter_map(|line| Some(line.split_once(" = ")?.1));
    let pieces = patterns.flat_map(|pattern| pattern.split(['{', '}']).step_by(2));
    let stale: Vec<_> = pieces
        .filter(|piece| !code.contains(piece.trim_matches([' ', '.'])))
        .collect();
    assert_eq!(stale, [""; 0]);
}
