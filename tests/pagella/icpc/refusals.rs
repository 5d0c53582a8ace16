//! What a package cannot be graded with is refused by name, unless it is stored already.

use pagella_core::{Files, Key, Results};
use pagella_grader::{Assignment, Novelty, Package};

use super::scoring::{CURRENT, LEGACY, LEGACY_SCORE, package};
use crate::folder::{GRADER, files};

/// Checks the refusal, and that as a stored version it still gives a right program its grade.
#[track_caller]
fn check(package: &Files, cause: &str) {
    let refusal = GRADER.load(package, &Key::PUBLIC).err().expect(cause);
    assert!(
        refusal.is_mistake() && refusal.to_string().contains(cause),
        "{refusal}"
    );

    let package = Package::from_files(package).unwrap();
    let prepared = GRADER.prepare(package.clone(), &Key::PUBLIC, Novelty::Stored, &|_| {});
    let prepared = prepared.unwrap();
    assert!(prepared.unsupported().concat().contains(cause));
    let stored = Assignment::open(package, &prepared.generated().unwrap()).unwrap();
    let echo = files(&[("main.py", "print(input())")]);
    let results = GRADER.run(&stored, &echo, &Results::default()).unwrap();
    assert_eq!(stored.report(&echo, &results).grade, 30.into(), "{cause}");
}

#[test]
fn settings_that_would_be_ignored_are_refused_by_name() {
    let lowest = "type: scoring\ngrading: { objective: min }";
    for (problem, folder, settings, cause) in [
        (
            "problem_format_version: 2031-01",
            "",
            "",
            "`2031-01` is unknown",
        ),
        ("type: scored", "", "", "did you mean `scoring`"),
        ("limit: { memory: 64 }", "", "", "did you mean `limits`"),
        (
            "limits: { timelimit: 3 }",
            "",
            "",
            "did you mean `time_limit`",
        ),
        (
            "limits: { compilation_memory: 9000 }",
            "",
            "",
            "compilation_memory",
        ),
        (
            "grading: { objective: min }",
            "",
            "",
            "need `type: scoring`",
        ),
        ("", "", "accept_score: 5", "is for scoring problems"),
        (
            "",
            "",
            "grader_flags: always_accept",
            "only in a scoring problem",
        ),
        (LEGACY, "", "grading: custom", "custom graders"),
        (LEGACY, "", "grader_flags: median", "no flag \"median\""),
        (LEGACY, "", "on_reject: stop", "break or continue"),
        (LEGACY, "", "range: 9 1", "the lower one first"),
        (LEGACY, "", "accept_score: many", "must be a number"),
        (
            LEGACY,
            "secret/",
            "max_score: 5",
            "another version of the format",
        ),
        (LEGACY_SCORE, "", "range: 0 inf", "a finite `range`"),
        (
            lowest,
            "secret/",
            "grader_flags: always_accept\nreject_score: 9",
            "would improve the score",
        ),
        (CURRENT, "secret/", "max_score: unbounded", "is unbounded"),
        (
            CURRENT,
            "secret/a/",
            "score_aggregation: sum",
            "is unbounded",
        ),
        (
            CURRENT,
            "secret/a/",
            "max_score: 150",
            "above its `max_score`",
        ),
        (
            CURRENT,
            "secret/a/b/",
            "max_score: 100",
            "no groups within groups",
        ),
        (
            CURRENT,
            "secret/",
            "score_aggregation: max",
            "pass-fail, sum or min",
        ),
        (
            CURRENT,
            "secret/",
            "require_pass: secret/z",
            "no other group",
        ),
        (
            CURRENT,
            "secret/",
            "static_validation_score: 5",
            "not supported",
        ),
    ] {
        check(
            &package(problem, &[(folder, settings)], "secret/a/b/1=ok"),
            cause,
        );
    }
    let mixed = [("secret/a/", "max_score: 0")];
    let mixed = package(CURRENT, &mixed, "secret/a/1=ok secret/2=ok");
    check(&mixed, "both groups and tests");
}

#[test]
fn files_that_would_be_ignored_are_refused_by_name() {
    for (problem, name, cause) in [
        (
            "",
            "static_validator/v.py",
            "static_validator/ is not supported",
        ),
        ("", "output_validators/v.py", "`validation` is not custom"),
        (
            "validation: custom",
            "output_validators/v/run",
            "`run` scripts",
        ),
        ("", "data/secret/lost.ans", "has no input"),
        (
            "",
            "submissions/accepted/only.hs",
            "none of those can be run here",
        ),
    ] {
        let mut package = package(problem, &[], "secret/1=ok");
        package.remove(".timelimit");
        package.insert(name, "pass");
        check(&package, cause);
    }
}
