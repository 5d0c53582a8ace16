//! Matches against a sandboxed program, on four in a row.

use pagella_core::{Files, Key, Reason, Report, Verdict};
use pagella_grader::builtin;

use super::{grade, quick};
use crate::folder::{Folder, GRADER, files};

const GAME: &str = "four-in-a-row";

/// Has the project number right, and runs `on_move` when it is asked to move.
fn program(on_move: &str) -> Files {
    let source = r#"
        #include <cstdio>
        #include <cstdlib>
        #include <cstring>
        int main() {
            char line[200];
            bool names = !strcmp(fgets(line, 200, stdin), "NUMBER\n");
            while (fgets(line, 200, stdin) && strcmp(line, "END\n")) {
                int sum = 0;
                for (char* at = line; *at != '\n'; at++) sum += *at;
                if (names) printf("%d\n", sum % 9);
                else if (!strcmp(line, "MOVE\n")) { ON_MOVE }
            }
        }"#;
    files(&[("main.cpp", &source.replace("ON_MOVE", on_move))])
}

fn accepted() -> String {
    let folder = builtin::files(GAME).unwrap();
    let source = folder.get(&format!("solutions/accepted/{GAME}.cpp"));
    String::from_utf8(source.unwrap().to_vec()).unwrap()
}

#[test]
fn an_illegal_move_silence_or_a_crash_loses_with_the_reason() {
    let assignment = quick(GAME);
    for (on_move, verdict, reason) in [
        (
            r#"puts(" \x1b zz\r"); fflush(stdout);"#,
            Verdict::WrongAnswer,
            r#"in game 1, "\x1b zz" is not a legal move: "#,
        ),
        (
            "for (;;) putchar('x');",
            Verdict::WrongAnswer,
            "xxx\" is not a legal move",
        ),
        (r#"puts("a1");"#, Verdict::TimeLimit, "did not answer MOVE"),
        (
            "return 0;",
            Verdict::WrongAnswer,
            "ended instead of answering",
        ),
        ("abort();", Verdict::RuntimeError, "signal 6"),
    ] {
        let input = "match STRONG seat 2 games 3 seed 5\r\n";
        let run = GRADER
            .custom_run(&assignment, &program(on_move), input)
            .unwrap();
        let said = run.details.reason.unwrap().to_string();
        assert!(said.contains(reason), "{on_move}: {said}");
        let played = run.details.played.unwrap();
        assert_eq!(
            (run.verdict, played.lost, played.replay.steps.len()),
            (Some(verdict), 3, 2)
        );
    }
}

#[test]
fn a_student_sees_public_replays_and_nothing_of_a_secret_match() {
    let report = grade(&quick(GAME), &program(r#"puts("zz"); fflush(stdout);"#));
    let is_match = |name: &str| !name.starts_with("rules/") && !name.starts_with("number/");
    for test in report.tests.iter().filter(|test| is_match(&test.name)) {
        let details = &test.outcome.details;
        assert!(matches!(details.reason, Some(Reason::IllegalMove { .. })));
        assert_eq!(details.played.is_some(), !test.secret);
    }
    let secret_seeds = report
        .tests
        .iter()
        .filter(|test| test.secret && is_match(&test.name));
    let seen = serde_json::to_string(&report.for_student()).unwrap();
    assert_eq!(secret_seeds.clone().count(), 6);
    for test in secret_seeds {
        assert!(!seen.contains(test.outcome.details.input.as_ref().unwrap().trim()));
    }
    assert!(seen.contains("\"replay\"") && report.total.is_zero());
}

#[test]
fn the_bonus_and_the_replays_repeat_under_any_key() {
    let folder = Folder::with(&[
        ("mine.cpp", &accepted()),
        ("key", "another key of a course, 32 long"),
    ]);
    let first = folder.grade(GAME, "mine.cpp");
    let printed = folder.pagella(&[
        "grade",
        GAME,
        "mine.cpp",
        "--key",
        "key",
        "--replay",
        "strong/seat-2",
    ]);

    let played = |report: &Report, name: &str| {
        let test = report.tests.iter().find(|test| test.name == name).unwrap();
        test.outcome.details.played.clone().unwrap()
    };
    let bonus = format!(
        "Bonus  {} ({})",
        first.bonus,
        first.extra_credit.as_ref().unwrap()
    );
    let replay = played(&first, "strong/seat-2").replay.to_string();
    printed.expect(0, &["Grade  30", &bonus, &replay]);
    assert!(!first.bonus.is_zero() && played(&first, "random/seat-1").won > 0);
}

#[test]
fn the_smallest_failing_case_is_a_script_or_else_a_match() {
    let assignment = quick(GAME);
    let smallest = |files: &Files| {
        let report = grade(&assignment, files);
        let search = GRADER.explain(&assignment, files, &report).unwrap().search;
        (report, search.unwrap().counterexample.unwrap().input)
    };
    let edited = |old: &str, new: &str| {
        assert!(accepted().contains(old));
        files(&[("main.cpp", &accepted().replace(old, new))])
    };

    assert!(smallest(&program("")).1.starts_with("RULES\n"));
    let (report, input) = smallest(&edited("% 9", "% 8"));
    assert!(report.total.is_zero() && report.score.wrong_project_number);
    assert!(input.starts_with("NUMBER\n") && input.lines().count() == 3);
    let mut stubborn = edited("pagella.h", "stubborn.h");
    let header = builtin::files(GAME)
        .unwrap()
        .remove("provided/pagella.h")
        .unwrap();
    stubborn.insert(
        "stubborn.h",
        String::from_utf8(header)
            .unwrap()
            .replace("player.move()", "\"a1\""),
    );
    let (report, input) = smallest(&stubborn);
    assert_eq!(report.grade, 20.into());
    assert!(input.starts_with("MATCH") && input.contains(" games 1 "));
}

#[test]
fn a_match_has_no_reference_output_and_a_secret_one_no_bonus() {
    let folder = Folder::with(&[("stdin", "MATCH simple seat 1 games 1 seed 1")]);
    folder
        .pagella(&["reference", GAME])
        .expect(2, &["custom run"]);
    folder.write("stdin", "NUMBER\nUgo Re\n");
    assert_eq!(folder.pagella(&["reference", GAME]).stdout, "1\n");

    let mut files = builtin::files(GAME).unwrap();
    files.insert(
        "tests/secret/strong/extra.in",
        "MATCH strong seat 1 games 1 seed 1",
    );
    let refusal = GRADER.load(&files, &Key::PUBLIC).err().unwrap().to_string();
    assert!(
        refusal.contains("a secret test never earns a bonus"),
        "{refusal}"
    );
}
