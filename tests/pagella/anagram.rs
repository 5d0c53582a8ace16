//! `pagella anagram`, on word lists and on the installed dictionaries.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Output, Stdio};

fn command(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pagella"));
    command.arg("anagram").args(args);
    command.env("PAGELLA_CACHE_DIR", env!("CARGO_TARGET_TMPDIR"));
    command
}

fn run(args: &[&str]) -> Output {
    command(args).output().unwrap()
}

fn sorted_words(line: &str) -> String {
    let mut words: Vec<&str> = line.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

/// The lines of a successful run, with words and lines in alphabetical order.
fn lines(args: &[&str]) -> Vec<String> {
    let output = run(args);
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    let text = String::from_utf8(output.stdout).unwrap();
    let mut lines: Vec<String> = text.lines().map(sorted_words).collect();
    lines.sort();
    lines
}

fn list(words: &str) -> tempfile::NamedTempFile {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, words).unwrap();
    file
}

fn name(file: &tempfile::NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

#[test]
fn lists_replace_the_default_and_add_up() {
    let (first, second) = (list("a\nm\nmamma\n"), list("ma\nmamma\n"));
    let both = [
        "Mamma!",
        "--dictionary",
        name(&first),
        "--dictionary",
        name(&second),
    ];
    let with = |options: &[&str]| lines(&[&both, options].concat());
    assert_eq!(with(&[]), ["a a m m m", "a m m ma", "m ma ma", "mamma"]);
    assert_eq!(with(&["--max-words", "3"]), ["m ma ma", "mamma"]);
    assert_eq!(with(&["--min-length", "2"]), ["mamma"]);
    assert_eq!(with(&["--limit", "1"]), ["mamma"]);
    assert_eq!(with(&["--include", "ma", "--exclude", "a"]), ["m ma ma"]);
    assert_eq!(with(&["--count"]), ["4"]);
}

#[test]
fn the_default_is_italian_with_inflected_forms_and_accents() {
    let found = lines(&["CANTERO'", "--max-words", "1"]);
    for word in ["canterò", "contare", "cantore"] {
        assert!(
            found.contains(&word.to_owned()),
            "{word} is not in {found:?}"
        );
    }
}

#[test]
fn en_names_the_english_dictionary() {
    let found = lines(&["dormitory", "--dictionary", "en", "--max-words", "2"]);
    assert!(found.contains(&"dirty room".to_owned()), "{found:?}");
}

#[test]
fn results_stream_and_a_closed_pipe_ends_the_search_quietly() {
    let endless = [
        "nel mezzo del cammin di nostra vita mi ritrovai",
        "--dictionary",
        "en",
    ];
    let mut child = command(&endless)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    assert_eq!(lines(&[endless[0], "--check", &first]), ["anagrams"]);
}

#[test]
fn the_cache_falls_back_to_the_xdg_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut command = command(&["cat", "--dictionary", "en"]);
    command
        .env_remove("PAGELLA_CACHE_DIR")
        .env("XDG_CACHE_HOME", home.path());
    assert!(command.output().unwrap().status.success());
    assert!(home.path().join("pagella/anagrams").is_dir());
}

#[test]
fn permutations_are_listed_and_counted() {
    assert_eq!(lines(&["Ala", "--permutations"]), ["aal", "ala", "laa"]);
    assert_eq!(
        lines(&["Giuseppe Italiano", "--permutations", "--count"]),
        ["435891456000"]
    );
}

#[test]
fn a_failed_check_names_the_letters_and_exits_with_1() {
    let output = run(&["roma", "--check", "rame"]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        output.stdout,
        b"not anagrams\nonly in the first: o\nonly in the second: e\n"
    );
}

#[test]
fn bad_input_exits_with_2_and_names_the_cause() {
    let cases: [(&[&str], &str); 3] = [
        (
            &["roma", "--dictionary", "absent.txt"],
            "cannot read the dictionary absent.txt",
        ),
        (&["..."], "no letters"),
        (&["roma", "--max-words", "0"], "--max-words"),
    ];
    for (args, cause) in cases {
        let output = run(args);
        assert_eq!(output.status.code(), Some(2));
        assert!(
            String::from_utf8_lossy(&output.stderr).contains(cause),
            "{output:?}"
        );
    }
}

#[test]
#[ignore = "needs the outside files in ../shared"]
fn outside_the_default_finds_17_of_the_handouts_examples_and_20_with_three_more_words() {
    let handout = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/handouts/cpp-projects.txt");
    let handout = fs::read_to_string(handout).unwrap();
    let mut after_the_phrase = handout
        .lines()
        .skip_while(|line| !line.contains("Giuseppe Italiano"));
    // The examples stand on one line, and each begins with a capital.
    let mut examples = Vec::<String>::new();
    for word in after_the_phrase.nth(1).unwrap().split_whitespace() {
        match examples
            .last_mut()
            .filter(|_| !word.starts_with(char::is_uppercase))
        {
            Some(example) => *example = sorted_words(&format!("{example} {word}")),
            None => examples.push(word.to_lowercase()),
        }
    }
    let found = |options: &[&str]| {
        let all = lines(&[&["Giuseppe Italiano", "--max-words", "3"], options].concat());
        examples
            .iter()
            .filter(|example| all.contains(example))
            .count()
    };
    let missing = list("guaiolasti\npeani\npel\n");
    assert_eq!(examples.len(), 20);
    assert_eq!(found(&[]), 17);
    assert_eq!(
        found(&["--dictionary", "it", "--dictionary", name(&missing)]),
        20
    );
}
