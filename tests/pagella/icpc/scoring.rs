//! What a scoring problem's settings make of a program's results.

use pagella_core::{Files, Key, Report, Results};
use pagella_grader::GraderError;

use crate::folder::{GRADER, files};

pub const LEGACY: &str = "type: scoring";
pub const LEGACY_SCORE: &str = "type: scoring\nvalidation: custom score";
const LOWEST: &str = "type: scoring\nvalidation: custom score\ngrading: { objective: min }";
pub const CURRENT: &str = "problem_format_version: 2025-09\ntype: scoring";
const CURRENT_SCORE: &str = "problem_format_version: 2025-09\ntype: scoring # custom";

/// Rejects `no`, and otherwise takes the output for the score, or after an `x` for the multiplier.
const VALIDATOR: &str = "import sys
said = input()
if said not in ('ok', 'no'):
    name = 'score_multiplier.txt' if said[0] == 'x' else 'score.txt'
    open(sys.argv[3] + name, 'w').write(said.lstrip('x'))
sys.exit(43 if said == 'no' else 42)";

/// A package with these settings for folders of `data/`. Each of `tests` is `PATH=INPUT`, and its
/// answer is `ok`.
pub fn package(problem: &str, settings: &[(&str, &str)], tests: &str) -> Files {
    let mut package = files(&[("problem.yaml", problem), (".timelimit", "5")]);
    let (validator, group) = if problem.contains("2025-09") {
        ("output_validator/v.py", "test_group.yaml")
    } else {
        ("output_validators/v/v.py", "testdata.yaml")
    };
    if problem.contains("custom") {
        package.insert(validator, VALIDATOR);
    }
    for (folder, text) in settings {
        package.insert(format!("data/{folder}{group}"), *text);
    }
    for (path, input) in tests.split(' ').filter_map(|test| test.split_once('=')) {
        package.insert(format!("data/{path}.in"), input);
        package.insert(format!("data/{path}.ans"), "ok");
    }
    package
}

fn report(package: &Files, source: &str) -> Result<Report, GraderError> {
    let assignment = GRADER.load(package, &Key::PUBLIC).unwrap();
    let program = files(&[("main.py", source)]);
    let results = GRADER.run(&assignment, &program, &Results::default())?;
    Ok(assignment.report(&program, &results))
}

/// The grade of a program that prints its input.
#[track_caller]
fn check(problem: &str, settings: &[(&str, &str)], tests: &str, grade: &str) -> Report {
    let report = report(&package(problem, settings, tests), "print(input())").unwrap();
    assert_eq!(report.grade.to_string(), grade, "{settings:?} {tests}");
    report
}

#[test]
fn secret_combines_its_groups_by_its_own_aggregation() {
    let (whole, summed) = ("max_score: 100", "max_score: 100\nscore_aggregation: sum");
    let least = ("secret/", "score_aggregation: min");
    let settings = [least, ("secret/a/", whole), ("secret/b/", whole)];
    check(CURRENT, &settings, "secret/a/1=ok secret/b/1=no", "0");
    let settings = [least, ("secret/a/", whole), ("secret/b/", summed)];
    let tests = "secret/a/1=ok secret/b/1=no secret/b/deep/2=ok";
    let groups = check(CURRENT, &settings, tests, "15").groups;
    let rows = groups
        .iter()
        .map(|it| format!("{} {}", it.name, it.earned_weight));
    assert_eq!(Vec::from_iter(rows), ["secret/a 100", "secret/b 50"]);

    let all = ("secret/", "score_aggregation: pass-fail");
    let settings = [all, ("secret/a/", "max_score: 50"), ("secret/b/", "")];
    check(CURRENT, &settings, "secret/a/1=ok secret/b/1=no", "0");
    check(CURRENT, &settings, "secret/a/1=ok secret/b/1=ok", "30");
    check(
        CURRENT,
        &[],
        "sample/1=no secret/1=ok secret/2=ok secret/3=no",
        "20",
    );
}

#[test]
fn a_validators_score_is_out_of_the_tests_maximum_and_is_ignored_on_samples() {
    check(CURRENT_SCORE, &[], "secret/1=25 secret/2=x0.2", "10.5");
    let settings = [("secret/", "score_aggregation: min\nrequire_pass: sample")];
    check(
        CURRENT_SCORE,
        &settings,
        "sample/1=x0.1 secret/1=40 secret/2=ok",
        "12",
    );
    check(CURRENT_SCORE, &settings, "sample/1=no secret/1=ok", "0");
    check("validation: custom", &[], "secret/1=x0.5", "30");
}

#[test]
fn a_score_that_the_format_forbids_fails_the_validator_and_gives_no_grade() {
    for (settings, test, problem) in [
        ("", "secret/1=101", "not a number from 0 to 100"),
        (
            "score_aggregation: pass-fail",
            "secret/1=x0.5",
            "passes or fails",
        ),
    ] {
        let package = package(CURRENT_SCORE, &[("secret/", settings)], test);
        let failure = report(&package, "print(input())").unwrap_err().to_string();
        assert!(failure.contains(problem), "{failure}");
    }
}

#[test]
fn an_inherited_range_bounds_a_score_and_is_no_weight() {
    let range = [("", "range: 0 100")];
    let full = check(LEGACY_SCORE, &range, "secret/a/1=50 secret/b/1=50", "30");
    let half = check(LEGACY_SCORE, &range, "secret/a/1=40 secret/b/1=10", "15");
    assert_eq!((full.all_passed(), half.all_passed()), (true, false));
    check(LEGACY, &range, "secret/a/1=ok secret/b/1=ok", "30");
    let own = [("secret/a/", "range: 0 20"), ("secret/b/", "range: 0 80")];
    check(LEGACY_SCORE, &own, "secret/a/1=70 secret/b/1=30", "15");
    check(LEGACY_SCORE, &[("", "range: -10 0")], "secret/1=-1", "27");
}

#[test]
fn where_the_objective_is_min_the_lowest_score_is_the_best() {
    let range = [("secret/", "range: 0 100")];
    check(LOWEST, &range, "secret/1=0", "30");
    check(LOWEST, &range, "secret/1=15 secret/2=10", "22.5");
    check(LOWEST, &range, "secret/1=0 secret/2=no", "0");
    let forgiving =
        "range: 0 10\ngrader_flags: avg always_accept\non_reject: continue\nreject_score: 10";
    check(
        LOWEST,
        &[("secret/", forgiving)],
        "secret/1=0 secret/2=no",
        "15",
    );
}

#[test]
fn the_default_grader_follows_its_flags() {
    let tests = "secret/1=ok secret/2=no secret/3=ok secret/4=ok";
    for (settings, grade) in [
        ("on_reject: continue", "0"),
        ("grader_flags: always_accept", "7.5"),
        ("grader_flags: always_accept\non_reject: continue", "22.5"),
        (
            "grader_flags: always_accept first_error\non_reject: continue",
            "0",
        ),
        ("grader_flags: avg accept_if_any_accepted", "15"),
        ("grader_flags: min max accept_if_any_accepted", "30"),
        (
            "grader_flags: min always_accept\naccept_score: 10\nreject_score: 2",
            "6",
        ),
    ] {
        check(LEGACY, &[("secret/", settings)], tests, grade);
    }
    let consoling = [("", "grader_flags: always_accept\nreject_score: 0.5")];
    let broken = report(&package(LEGACY, &consoling, "secret/1=ok"), "def").unwrap();
    assert!(broken.grade.is_zero());
}

#[test]
fn groups_within_groups_have_their_own_results_and_inherit_their_settings() {
    let any = "grader_flags: accept_if_any_accepted\non_reject: continue";
    let settings = [
        ("secret/", any),
        ("secret/a/x/", "grader_flags: min\naccept_score: 10"),
        ("secret/a/y/", "grader_flags: min\naccept_score: 30"),
        ("secret/b/", "grader_flags: sum\naccept_score: 10"),
    ];
    // The rejected `b` scores nothing, though one of its tests passes.
    let tests = "secret/a/x/1=no secret/a/y/1=ok secret/a/y/2=ok secret/b/1=ok secret/b/2=no";
    check(LEGACY, &settings, tests, "15");
}

#[test]
fn legacy_samples_count_unless_they_are_ignored() {
    let tests = "sample/1=no secret/1=ok";
    let ignored = [("", "grader_flags: ignore_sample")];
    check(LEGACY, &[], tests, "0");
    check(LEGACY, &ignored, tests, "30");
    check("", &[], tests, "15");
    check("", &ignored, tests, "30");
}

#[test]
fn a_validators_flags_may_be_a_table() {
    let flags = "output_validator_flags: { name: default, flags: case_sensitive }";
    check("", &[("secret/", flags)], "sample/1=OK secret/1=OK", "15");
}
