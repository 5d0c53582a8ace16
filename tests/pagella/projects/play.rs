use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use pagella_engines::games::arenas;

use crate::campus::pagella;
use crate::folder::Folder;

#[test]
fn a_person_finishes_every_game_by_typing_the_examples() {
    for (game, _) in arenas() {
        let mut command = pagella();
        command.args(["play", game, "--seed", "1", "--seat", "2"]);
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut keys = child.stdin.take().unwrap();
        let mut last = String::new();
        for shown in BufReader::new(child.stdout.take().unwrap()).split(b':') {
            last = String::from_utf8(shown.unwrap()).unwrap();
            assert!(!last.contains("Not allowed"), "{game}");
            if let Some((_, example)) = last.split_once("Your move, such as ") {
                writeln!(keys, "{example}").unwrap();
            }
        }
        let endings = ["You win.\n", "You lose.\n", "It is a draw.\n"];
        assert!(
            endings.iter().any(|end| last.ends_with(end)),
            "{game}: {last}"
        );
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn a_person_sees_the_board_and_may_try_again() {
    let folder = Folder::with(&[("stdin", "a1\r\nd4\r\nF5\r\nquit\r\n")]);
    folder
        .pagella(&["play", "othello", "--opponent", "strong"])
        .expect(
            0,
            &[
                "4 . . + B N . . .",
                "captures nothing",
                "is taken",
                "PLAYED 1 f5\nPLAYED 2 ",
            ],
        );
    folder.pagella(&["play", "chess"]).expect(2, &["othello"]);
}
