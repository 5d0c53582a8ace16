//! `pagella grade` and `pagella reference`, and what the grader keeps between runs.

use std::fs;

use pagella_core::{Files, Key, Report, Results, Verdict};
use pagella_grader::{Assignment, RunError, builtin, upload};

use crate::folder::{Folder, GRADER, files, verdicts};
use crate::othello::solution;

/// Prints the number that it reads, doubled. It spins on 7, crashes on 8 and floods on 9.
const DOUBLE: &str = "
    li $v0, 5
    syscall
    beq $v0, 7, spin
    beq $v0, 8, crash
    add $a0, $v0, $v0
print:
    li $v0, 1
    syscall
    beq $a0, 18, print
    li $v0, 10
    syscall
spin: j spin
crash: lw $t0, 1($zero)
";

fn plain() -> String {
    fs::read_to_string(solution("accepted/plain")).unwrap()
}

/// A MIPS assignment to double numbers, with a public and a secret test for each.
fn doubling(settings: &str, numbers: &[u32]) -> Assignment {
    let toml = format!("title = 'Double'\nlanguages = ['mips']\n{settings}");
    let mut folder = files(&[("assignment.toml", &toml)]);
    for (side, number) in ["public", "secret"]
        .iter()
        .flat_map(|side| numbers.iter().map(move |it| (side, it)))
    {
        folder.insert(format!("tests/{side}/{number}.in"), format!("{number}\n"));
        folder.insert(
            format!("tests/{side}/{number}.out"),
            format!("{}\n", number * 2),
        );
    }
    GRADER.load(&folder, &Key::PUBLIC).unwrap()
}

fn graded(assignment: &Assignment, submission: &Files) -> Report {
    assignment.report(
        submission,
        &GRADER
            .run(assignment, submission, &Results::default())
            .unwrap(),
    )
}

#[test]
fn source_grades_the_same_however_it_is_saved_named_or_packed() {
    let source = format!("# Niccolò\n{}", plain());
    let windows = source.replace('\n', "\r\n");
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    let zipped = files(&[("hw/a.asm", &source), ("__MACOSX/hw/._a.asm", "\0\x05")]);
    let folder = Folder::with(&[
        ("clean.asm", &source),
        ("folder/hw/a.asm", &source),
        ("folder/report.pdf", "%PDF-"),
    ]);
    let summary = |report: Report| {
        let counts: Vec<_> = report
            .tests
            .iter()
            .map(|test| test.outcome.details.instructions)
            .collect();
        (report.total, counts)
    };
    let clean = summary(folder.grade("othello", "clean.asm"));
    assert!(clean.0 > 30.into());
    assert_eq!(summary(folder.grade("othello", "folder")), clean);
    for (name, bytes) in [
        ("bom.s", format!("\u{FEFF}{source}").into_bytes()),
        ("CRLF.ASM", windows.clone().into_bytes()),
        ("utf-16.asm", utf16(&format!("\u{FEFF}{windows}"))),
        ("utf-16 with no mark.asm", utf16(&windows)),
        (
            "D'Amico 1252.asm",
            windows.chars().map(|c| c as u8).collect(),
        ),
        ("hw.zip", upload::zip(&zipped)),
    ] {
        folder.write(name, bytes);
        assert_eq!(summary(folder.grade("othello", name)), clean, "{name}");
    }
}

#[test]
fn the_exit_code_tells_passed_from_failed_from_not_graded() {
    let folder = Folder::with(&[
        ("plain.asm", &plain()),
        ("typo.asm", "main:\n  adi $t0, $t0, 1\n"),
        ("blank.asm", " \n"),
        ("a.out", "\x7FELF\0\0"),
        ("program.asm", "\x7FELF\0\0"),
        ("notes.txt", "hello"),
        ("huge.asm", &"#".repeat(9 << 20)),
    ]);
    let grade = |name| folder.pagella(&["grade", "othello", name]);
    grade("plain.asm").expect(0, &["Grade  30", "tests are public"]);
    grade("typo.asm").expect(1, &["typo.asm:2:3", "adi $t0, $t0, 1", "compile_error"]);
    grade("blank.asm").expect(2, &["\"blank.asm\" is empty"]);
    grade("a.out").expect(2, &["\"a.out\" is a binary file"]);
    grade("program.asm").expect(2, &["\"program.asm\" is a binary file"]);
    grade("notes.txt").expect(2, &["ends in .asm or .s"]);
    grade("huge.asm").expect(2, &["\"huge.asm\" takes the upload past"]);
    grade("absent.asm").expect(2, &["cannot read absent.asm"]);
    folder
        .pagella(&["grade", "otello", "plain.asm"])
        .expect(2, &["one of: ", "othello"]);
}

#[test]
fn a_private_key_gives_other_secret_tests_and_the_same_bonus() {
    let folder = Folder::with(&[
        ("plain.asm", &plain()),
        ("key", &"5a".repeat(32)),
        ("short", "1234"),
    ]);
    let keyed = |key| folder.pagella(&["grade", "othello", "plain.asm", "--json", "--key", key]);
    let private: Report = serde_json::from_str(&keyed("key").stdout).unwrap();
    let public = folder.grade("othello", "plain.asm");
    assert_eq!((public.public_key, private.public_key), (true, false));
    assert_ne!(private.tests, public.tests);
    assert_eq!(private.efficiency, public.efficiency);
    keyed("short").expect(2, &["is not a key"]);
}

#[test]
fn the_reference_answers_standard_input_or_names_the_bad_line() {
    let folder = Folder::with(&[("stdin", "\u{FEFF}c4\r\nSTOP\r\n")]);
    let printed = folder.pagella(&["reference", "othello"]);
    assert!(
        printed.stdout.ends_with("|\n\nSTA VINCENDO IL NERO\n"),
        "{printed:?}"
    );
    folder.write("stdin", "c4\nz9\nSTOP\n");
    folder
        .pagella(&["reference", "othello"])
        .expect(2, &["line 2"]);
}

#[test]
fn a_run_that_spins_crashes_or_floods_leaves_the_others_in_its_process_alone() {
    // Each flood is more than one process may return, so later runs need a new one.
    let assignment = doubling(
        "limits = { steps = 12_000_000, output_kib = 4500 }",
        &[1, 7, 8, 9, 95],
    );
    let report = graded(&assignment, &files(&[("double.asm", DOUBLE)]));
    let side = "accepted time_limit runtime_error output_limit accepted";
    assert_eq!(verdicts(&report), format!("{side} {side}"));
    let began = report.tests[3].outcome.details.output.as_ref().unwrap();
    assert!(began.starts_with("181818") && began.len() < 3000);
}

#[test]
fn a_program_cannot_carry_a_secret_input_to_its_student() {
    // Prints what an earlier run left in memory, echoes its input, and faults at that address.
    let thief = ".data\nkept: .word 0\n.text\nlw $a0, kept\nli $v0, 1\nsyscall\nli $v0, 5\nsyscall\n\
                 sw $v0, kept\nmove $a0, $v0\nli $v0, 1\nsyscall\nlw $t0, ($a0)";
    let view = |secret: &str| {
        let folder = files(&[
            (
                "assignment.toml",
                "title = 'T'\nlanguages = ['mips']\ngroups.first = {}",
            ),
            ("tests/secret/first/a.in", secret),
            ("tests/secret/first/a.out", secret),
            ("tests/public/b.in", "1"),
            ("tests/public/b.out", "2"),
        ]);
        let report = graded(
            &GRADER.load(&folder, &Key::PUBLIC).unwrap(),
            &files(&[("a.asm", thief)]),
        );
        assert!(serde_json::to_string(&report).unwrap().contains(secret));
        serde_json::to_string(&report.for_student()).unwrap()
    };
    assert_eq!(view("424243"), view("987651"));
}

#[test]
fn only_what_is_not_known_is_run() {
    let submission = files(&[("double.asm", DOUBLE)]);
    let first = doubling("", &[1]);
    let mut known = GRADER
        .run(&first, &submission, &Results::default())
        .unwrap();
    // A verdict that no run would give shows which results are reused.
    known
        .tests
        .values_mut()
        .for_each(|outcome| outcome.verdict = Verdict::NeedsReview);
    let known: Results = serde_json::from_str(&serde_json::to_string(&known).unwrap()).unwrap();
    let after = |assignment: Assignment| {
        let results = GRADER.run(&assignment, &submission, &known).unwrap();
        (
            verdicts(&assignment.report(&submission, &results)),
            assignment.fingerprint() == first.fingerprint(),
        )
    };
    let reweighed = doubling(
        "max_grade = 10\ngroups.a = { tests = ['secret/*'], weight = 3 }",
        &[1],
    );
    assert_eq!(after(reweighed), ("needs_review needs_review".into(), true));
    assert_eq!(
        after(doubling("", &[1, 2])),
        ("needs_review accepted needs_review accepted".into(), false)
    );
    assert_eq!(
        after(doubling("limits.steps = 999", &[1])),
        ("accepted accepted".into(), false)
    );
}

#[test]
fn moving_a_test_out_of_a_required_group_makes_results_stale() {
    let fingerprint = |members| {
        let groups = format!(
            "groups.a.tests = ['{members}']\ngroups.b = {{ tests = ['secret/*'], requires = ['a'] }}"
        );
        doubling(&groups, &[1, 2]).fingerprint()
    };
    assert_ne!(fingerprint("public/*"), fingerprint("public/1"));
}

#[test]
fn a_custom_run_shows_both_outputs_and_refuses_a_bad_input() {
    let othello = GRADER
        .load(&builtin::files("othello").unwrap(), &Key::PUBLIC)
        .unwrap();
    let submission = files(&[("plain.asm", &plain())]);
    let run = GRADER
        .custom_run(&othello, &submission, "c4\r\nSTOP")
        .unwrap();
    assert_eq!(
        (run.verdict, run.expected),
        (Some(Verdict::Accepted), Some(run.output))
    );
    for bad in ["z9\nSTOP\n", &"c4\n".repeat(30_000)] {
        assert!(matches!(
            GRADER.custom_run(&othello, &submission, bad),
            Err(RunError::Input(_))
        ));
    }
}
