//! What a report says beyond the grade.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use pagella_core::Report;
use pagella_core::feedback::Counterexample;
use pagella_engines::Engine;
use pagella_engines::othello::Othello;
use pagella_mips::Machine;
use serde_json::json;
use tempfile::{NamedTempFile, TempDir};

use crate::othello::{folder, grade, pairs, passes, program, report, solution, wrong_solutions};

fn counterexample(report: Report) -> Option<Counterexample> {
    report.explanation?.search?.counterexample
}

fn printed(program: &Path) -> String {
    String::from_utf8(grade("othello", program).output().unwrap().stdout).unwrap()
}

fn assert_says(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

fn saved(source: &str) -> NamedTempFile {
    let file = NamedTempFile::with_suffix(".asm").unwrap();
    fs::write(&file, source).unwrap();
    file
}

fn plain() -> String {
    fs::read_to_string(solution("accepted/plain")).unwrap()
}

#[test]
fn every_wrong_solution_gets_a_short_game_that_it_really_fails() {
    for path in wrong_solutions() {
        let report = report(&mut grade("othello", &path));
        let verdict = path.parent().unwrap().file_name().unwrap();
        let found = counterexample(report).unwrap_or_else(|| panic!("none for {path:?}"));
        assert_eq!(found.verdict.name(), verdict, "{path:?}");
        let case = Othello.answer(&found.input).unwrap();
        assert_eq!(passes(&mut Machine::new(&program(&path)), &case), None);
        let most = if path.ends_with("full-board-not-printed.edit") {
            60
        } else {
            30
        };
        assert!(
            Othello.size(&case.input) <= most,
            "{path:?}: {}",
            case.input
        );
    }
}

#[test]
fn the_counterexample_is_the_same_under_every_key() {
    let under = |key: u8| {
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, [key; 32]).unwrap();
        let mut command = grade("othello", &solution("wrong_answer/wraps-left"));
        let report = report(command.arg("--key").arg(file.path()));
        (report.tests.clone(), counterexample(report).unwrap())
    };
    let (first, second) = (under(1), under(2));
    assert_ne!(first.0, second.0);
    assert_eq!(first.1, second.1);
}

#[test]
fn the_boards_stand_side_by_side_with_the_differing_squares_marked() {
    let source = plain().replace("sb      $s0, board($t2)\n        addi    $s4", "addi $s4");
    // With `c4` as the only move that does not flip, the smallest game is known.
    let guard = "sne $t5, $s2, 2\n sne $t6, $s3, 3\n or $t5, $t5, $t6\n beqz $t5, kept\n";
    let source = source.replace(
        "addi $s4",
        &format!("{guard} sb $s0, board($t2)\nkept: addi $s4"),
    );
    let file = saved(&source);
    let boards = "\
After c4 (line 1 of the input):
before                     expected                   printed
   a  b  c  d  e  f  g  h     a  b  c  d  e  f  g  h     a  b  c  d  e  f  g  h
1  .  .  .  .  .  .  .  .  1  .  .  .  .  .  .  .  .  1  .  .  .  .  .  .  .  .
2  .  .  .  .  .  .  .  .  2  .  .  .  .  .  .  .  .  2  .  .  .  .  .  .  .  .
3  .  .  .  .  .  .  .  .  3  .  .  .  .  .  .  .  .  3  .  .  .  .  .  .  .  .
4  .  .  .  B  N  .  .  .  4  .  .  N [N] N  .  .  .  4  .  .  N [B] N  .  .  .
";
    assert_says(
        &printed(file.path()),
        &["    c4 STOP\n", boards, "Squares that differ: d4\n"],
    );
    let student = json!(report(&mut grade("othello", file.path())).for_student());
    let scene = &student["explanation"]["search"]["counterexample"]["scene"];
    assert_eq!(scene["differing_squares"], json!(["d4"]));
    assert_eq!(scene["printed"]["board"][3], "  NBN   ");
}

#[test]
fn an_instructor_can_turn_counterexamples_off() {
    let assignment = TempDir::new().unwrap();
    for is_on in [true, false] {
        let settings =
            format!("title='O'\nlanguages=['mips']\nengine='othello'\ncounterexamples={is_on}");
        fs::write(assignment.path().join("assignment.toml"), settings).unwrap();
        let report = report(&mut grade(
            &assignment,
            &solution("wrong_answer/wraps-left"),
        ));
        assert_eq!(counterexample(report).is_some(), is_on);
    }
}

#[test]
fn a_fault_is_told_with_its_line_its_cause_and_its_calls() {
    let cause = "word read from an address that is not a multiple of 4";
    let parts = [
        cause,
        "$t3, 1($t0)",
        "in print_board, called from plain.asm:",
    ];
    assert_says(&printed(&solution("runtime_error/unaligned-row")), &parts);
}

#[test]
fn the_step_limit_is_told_with_the_loop() {
    let text = printed(&solution("time_limit/never-leaves-first-square"));
    assert_says(
        &text,
        &[
            "stuck in the loop at each_square",
            "bne     $t0, 64, each_square",
        ],
    );
}

#[test]
fn an_invisible_character_in_a_board_is_shown() {
    let file = saved(&plain().replace("li      $a0, '|'", "li $a0, 0"));
    assert_says(
        &printed(file.path()),
        &[r#"line 1: expected "|        |", found "\x00        |""#],
    );
}

#[test]
fn public_tests_account_for_every_instruction_and_secret_ones_for_none() {
    let plain = solution("accepted/plain");
    for test in report(&mut grade("othello", &plain)).tests {
        let details = test.outcome.details;
        assert_eq!(details.profile.is_none(), test.secret);
        if let Some(profile) = details.profile {
            let lines = profile.lines.iter().map(|line| line.instructions).sum();
            let labels = profile.labels.iter().map(|label| label.instructions).sum();
            assert_eq!([Some(lines), Some(labels)], [details.instructions; 2]);
        }
    }
    let step = "38745 instructions on the public tests; 10745 fewer would earn 1.25";
    assert_says(&printed(&plain), &[step, "%  walk\n", "%  plain.asm:"]);
}

#[test]
fn a_label_in_a_macro_counts_once_under_the_name_that_the_student_wrote() {
    let text = printed(&solution("accepted/tuned"));
    assert_eq!(text.matches("%  walk\n").count(), 1, "{text}");
    assert!(!text.contains("_M"), "{text}");
}

/// Reads the whole input and prints a stored answer if the input is a public test. Otherwise
/// it plays as `plain.asm` does, on the lines that it has read.
pub fn program_with_stored_answers() -> String {
    let hash = |input: &str| {
        let start =
            |line: &str| u32::from(u16::from_le_bytes(*line.as_bytes().first_chunk().unwrap()));
        input.lines().fold(0u32, |hash, line| {
            hash.wrapping_mul(31).wrapping_add(start(line))
        })
    };
    let mut source = String::from(
        ".data\n .align 2\n moves: .space 8008\n .text\n .globl main\n main: la $s7, moves\n move $a0, $s7\n\
         li $a1, 8\n li $t8, 31\n\
         read_all: li $v0, 8\n syscall\n lhu $t0, ($a0)\n mul $t9, $t9, $t8\n addu $t9, $t9, $t0\n\
         addi $a0, $a0, 8\n bne $t0, 0x5453, read_all\n",
    );
    for (n, case) in pairs(folder().join("tests/public")).iter().enumerate() {
        let (answer, hash) = (&case.expected, hash(&case.input) as i32);
        writeln!(source, ".data\n answer{n}: .asciiz {answer:?}\n .text").unwrap();
        writeln!(source, "la $a0, answer{n}\n beq $t9, {hash}, announce").unwrap();
    }
    let read = "la      $a0, line\n        li      $a1, 8\n        li      $v0, 8\n        syscall";
    let honest = plain().replace(read, "move $a0, $s7\n addi $s7, $s7, 8");
    source + ".data\n .align 2\n" + &honest.replace(".globl  main\nmain:", "")
}

#[test]
fn stored_answers_earn_no_bonus_until_it_is_granted() {
    let file = saved(&program_with_stored_answers());
    let flagged = report(&mut grade("othello", file.path()));
    assert_eq!(flagged.total, 30.into());
    assert!(!json!(flagged.for_student()).to_string().contains("stored"));
    let flag = flagged.explanation.unwrap().stored_answers.unwrap();
    assert!(flag.tests.iter().any(|test| test.name == "long-game"));
    assert_says(
        &printed(file.path()),
        &["may hold stored answers", "Bonus  0 (withheld until staff"],
    );
    assert_eq!(
        report(grade("othello", file.path()).arg("--grant-bonus")).total,
        32.into()
    );
}

/// No secret test has as many lines as this public one, so its length is enough to know it by.
#[test]
fn a_stored_answer_that_is_printed_for_every_input_of_its_length_is_flagged() {
    let tests = pairs(folder().join("tests/public"));
    let lines = |n: &usize| tests[*n].input.lines().count();
    let n = (0..tests.len()).find(|n| lines(n) == 33).unwrap();
    let bytes = 8 * lines(&n);
    let by_length = format!(
        "sub $t0, $a0, $s7\n la $a0, answer{n}\n beq $t0, {bytes}, announce\n li $t9, 1\n la $a0, answer0"
    );
    let file = saved(&program_with_stored_answers().replacen("la $a0, answer0", &by_length, 1));

    let flagged = report(&mut grade("othello", file.path()));

    assert_eq!(flagged.total, 30.into());
    assert_eq!(flagged.stored_answers.unwrap().unsolved, ["long-game"]);
}

#[test]
fn honest_programs_are_not_flagged_and_need_no_search() {
    // A program's hash draws its fresh inputs, so each comment tries other games.
    let drawn = |name| {
        (0..4).map(move |n| format!("{}\n# {n}\n", fs::read_to_string(solution(name)).unwrap()))
    };
    for source in ["accepted/plain", "accepted/tuned"]
        .into_iter()
        .flat_map(drawn)
    {
        let report = report(&mut grade("othello", saved(&source).path()));
        assert!(report.withheld.is_none() && !report.bonus.is_zero());
        assert_eq!(report.explanation, Some(Default::default()));
    }
}
