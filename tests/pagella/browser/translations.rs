//! `locales/` against the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// The text of a file of the project, or of every file in a folder.
pub(super) fn read(path: impl AsRef<Path>) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    match path.read_dir() {
        Ok(entries) => entries.map(|entry| read(entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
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
            .split("{ $")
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
        let sentence = key.trim_start_matches("labelled-");
        assert_eq!(english.get(key), italian.get(sentence), "{key}");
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
        .chain(["says", "labelled"])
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

fn patterns() -> String {
    let english = read("locales/en");
    let lines = english.lines().filter(|line| line.starts_with("says-"));
    lines.collect::<Vec<_>>().join("\n")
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
        "crates/pagella-sheets/src",
    ];
    let code: String = folders
        .map(read)
        .concat()
        .split("\\\n")
        .map(str::trim_start)
        .collect();
    let code = code.replace("\\\"", "\"").replace("\\\\", "\\");
    let patterns = patterns();
    let pieces = patterns
        .lines()
        .filter_map(|line| Some(line.split_once(" = ")?.1))
        .flat_map(|pattern| pattern.split(['{', '}']).step_by(2));
    // Some sentences are put together from clauses.
    let clauses = pieces
        .flat_map(|piece| piece.split([';', ',']))
        .map(|clause| clause.trim_matches([' ', '.']));
    let clauses = clauses.map(|clause| {
        clause
            .trim_start_matches("read from")
            .trim_start_matches("written to")
    });
    let stale: Vec<_> = clauses.filter(|clause| !code.contains(clause)).collect();
    assert_eq!(stale, [""; 0]);
}

/// The string literals of some code, with their lines joined and their escapes undone.
fn strings(code: &str) -> Vec<String> {
    let code = code.split("#[cfg(test)]").next().unwrap();
    let lines: Vec<_> = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    let code: String = lines
        .join("\n")
        .split("\\\n")
        .map(str::trim_start)
        .collect();
    let code = code
        .replace("\\\\", "\u{1}")
        .replace("\\\"", "\u{2}")
        .replace("'\"'", "");
    code.split('"')
        .skip(1)
        .step_by(2)
        .map(|text| text.replace('\u{1}', "\\").replace('\u{2}', "\""))
        .collect()
}

#[test]
fn every_fault_and_every_advice_on_a_students_work_is_translated() {
    let assembler = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("crates/pagella-mips/src/assembler")
        .read_dir()
        .unwrap();
    let others = [
        "crates/pagella-mips/src/fault.rs",
        "crates/pagella-grader/src/upload/error.rs",
        "crates/pagella-grader/src/assignment/accept.rs",
        "crates/pagella-engines/src/klondike/referee.rs",
    ];
    let files = assembler
        .map(|entry| entry.unwrap().path())
        .chain(others.map(Into::into));
    let said: Vec<_> = files.flat_map(|file| strings(&read(file))).collect();
    let pieces = said
        .iter()
        .flat_map(|text| text.split(['{', '}']).step_by(2))
        .map(str::trim);
    let english = patterns();
    let missing: Vec<_> = pieces
        .filter(|piece| piece.split(' ').count() > 3 && !english.contains(piece))
        .collect();
    assert_eq!(missing, [""; 0]);
}
