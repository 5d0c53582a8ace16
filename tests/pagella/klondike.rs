//! `pagella deal` and `pagella solve`.

use std::fs;
use std::io::{Seek, Write};
use std::process::{Command, Output};

use pagella_engines::klondike::{Deal, WinnableDeal, replay};
use serde_json::{Value, json};

const WINNABLE: &str = include_str!("../../crates/pagella-engines/fixtures/klondike/win-01.txt");
const LOST: &str = include_str!("../../crates/pagella-engines/fixtures/klondike/lose-01.txt");

fn run(args: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut stdin = tempfile::tempfile().unwrap();
    stdin.write_all(input.as_ref()).unwrap();
    stdin.rewind().unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_pagella"));
    command.args(args).stdin(stdin).output().unwrap()
}

fn printed(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(args, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn refusal(args: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = run(args, input);
    assert!(
        output.status.code() == Some(2) && output.stdout.is_empty(),
        "{output:?}"
    );
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn text_and_json_give_the_same_winnable_deals() {
    for mode in [&[][..], &["--unbiased"]] {
        let args = [&["deal", "--seed", "40", "--count", "3"], mode].concat();
        let lines = printed(&[&args[..], &["--json"]].concat(), "");
        let mut texts = Vec::new();
        for (seed, line) in (40..).zip(lines.lines()) {
            let won: WinnableDeal = serde_json::from_str(line).unwrap();
            assert_eq!((won.seed, replay(&won.deal, &won.solution)), (seed, Ok(())));
            texts.push(won.deal.to_string());
        }
        assert_eq!(texts.len(), 3);
        assert_eq!(printed(&args, ""), texts.join("\n"));
    }
}

#[test]
fn a_deal_in_json_is_made_of_plain_strings() {
    let deal: Value = serde_json::from_str(&printed(&["deal", "--json"], "")).unwrap();
    assert!(deal["seed"].as_u64().unwrap() < 1 << 53);
    for text in [
        &deal["stock"][23],
        &deal["piles"][6][6],
        &deal["solution"][51],
    ] {
        assert!(text.is_string(), "{deal}");
    }
}

#[test]
fn a_drawn_seed_is_reported_and_gives_the_deal_again() {
    let first = run(&["deal"], "");
    let note = String::from_utf8(first.stderr).unwrap();
    let seed = note.trim().strip_prefix("seed ").unwrap();
    assert_eq!(
        printed(&["deal", "--seed", seed], "").as_bytes(),
        first.stdout
    );
    assert_ne!(printed(&["deal"], "").as_bytes(), first.stdout);
}

#[test]
fn solve_prints_the_verdict_first() {
    assert!(printed(&["solve"], WINNABLE).starts_with("winnable\n"));
    assert_eq!(printed(&["solve"], LOST), "unwinnable\n");
    let lost: Value = serde_json::from_str(&printed(&["solve", "--json"], LOST)).unwrap();
    assert_eq!(
        [&lost["verdict"], &lost["solution"]],
        [&json!("unwinnable"), &Value::Null]
    );

    let cut_short = run(&["solve", "--max-nodes", "1"], LOST);
    assert_eq!(cut_short.stdout, b"undecided\n");
    assert!(String::from_utf8_lossy(&cut_short.stderr).contains("raise --max-nodes"));
}

#[test]
fn solve_reads_a_deal_in_utf_16_or_json() {
    let expected = printed(&["solve"], WINNABLE);
    let windows = format!("\u{feff}{}", WINNABLE.replace('\n', "\r\n"));
    let utf_16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(printed(&["solve"], utf_16), expected);
    let object = serde_json::to_string(&WINNABLE.parse::<Deal>().unwrap()).unwrap();
    assert_eq!(printed(&["solve"], &object), expected);
    let repeated = refusal(&["solve"], object.replace("7D", "7C"));
    assert!(
        repeated.contains("7C is already on line 1; 7D is missing"),
        "{repeated}"
    );
}

#[test]
fn solve_refuses_a_bad_deal_with_the_cause() {
    let repeated = refusal(&["solve"], WINNABLE.replace("7D", "7C"));
    assert_eq!(
        repeated,
        "pagella: line 3: 7C is already on line 1; 7D is missing\n"
    );
    assert!(refusal(&["solve"], vec![b'A'; 1 << 20]).contains("at most 4096 bytes"));
}

#[test]
fn check_accepts_what_solve_prints_and_names_an_illegal_move() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let args = ["solve", "--check", file.path().to_str().unwrap()];
    fs::write(&file, printed(&["solve"], WINNABLE)).unwrap();
    assert!(printed(&args, WINNABLE).starts_with("wins in "));

    fs::write(&file, "draw\nAS F\n").unwrap();
    let output = run(&args, WINNABLE);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(
        output.stdout,
        b"move 2 (`AS F`) is illegal: AS is face down\n"
    );

    fs::write(&file, "draw\nshuffle\n").unwrap();
    assert!(refusal(&args, WINNABLE).contains("line 2: `shuffle` is not a move"));
}
