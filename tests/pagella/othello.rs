//! The built-in Othello assignment and the solutions that it ships.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use pagella_core::{Report, Spec};
use pagella_engines::othello::Othello;
use pagella_engines::seeded::Seeded;
use pagella_engines::{Case, Engine};
use pagella_mips::{Ending, Limits, Machine, Options, Program, Source, assemble};

/// What the best real student executed on the five inputs of the original course.
const BEST_STUDENT: u64 = 10_409;

/// The built-in assignment's folder.
pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("assignments/othello")
}

/// A shipped solution, such as `accepted/plain`.
pub fn solution(name: &str) -> PathBuf {
    let file = |ending| folder().join(format!("solutions/{name}.{ending}"));
    ["asm", "edit"]
        .map(file)
        .into_iter()
        .find(|path| path.exists())
        .unwrap()
}

fn list(folder: PathBuf) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap();
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Every solution outside `accepted`.
pub fn wrong_solutions() -> Vec<PathBuf> {
    let verdicts = list(folder().join("solutions")).into_iter();
    let wrong = verdicts.filter(|folder| !folder.ends_with("accepted"));
    wrong.flat_map(list).collect()
}

/// The `.in` and `.out` pairs of a folder.
pub fn pairs(folder: PathBuf) -> Vec<Case> {
    let read = |path: &PathBuf| Case {
        input: fs::read_to_string(path).unwrap(),
        expected: fs::read_to_string(path.with_extension("out")).unwrap(),
    };
    let is_input = |path: &&PathBuf| path.extension().unwrap() == "in";
    list(folder).iter().filter(is_input).map(read).collect()
}

/// `pagella grade ASSIGNMENT PROGRAM`, to which options may be added.
pub fn grade(assignment: impl AsRef<Path>, program: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pagella"));
    command.arg("grade").arg(assignment.as_ref()).arg(program);
    command
}

/// The staff's report that a [`grade`] command prints.
pub fn report(command: &mut Command) -> Report {
    let output = command.arg("--json").output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap_or_else(|error| panic!("{error}: {output:?}"))
}

/// Assembles a shipped solution.
pub fn program(path: &Path) -> Program {
    let name = path
        .strip_prefix(folder().join("solutions"))
        .unwrap()
        .with_extension("");
    let text = crate::campus::solution(name.to_str().unwrap());
    let source = Source::new("othello.asm", String::from_utf8(text).unwrap());
    assemble(&[source], &Options::default()).unwrap()
}

/// The instruction count, if the program gets the case right.
pub fn passes(machine: &mut Machine, case: &Case) -> Option<u64> {
    let limits = Limits {
        max_steps: 200_000,
        max_output: 64 << 10,
    };
    let run = machine.run(case.input.as_bytes(), &limits);
    let is_right = run.output.trim_ascii_end() == case.expected.trim_end().as_bytes();
    (is_right && run.ending == Ending::Exit { code: 0 }).then_some(run.instructions)
}

fn secret_tests(keys: u8) -> Vec<Vec<Case>> {
    let cases = |key| Othello.tests(&[key; 32]).into_iter().map(|test| test.case);
    (0..keys).map(|key| cases(key).collect()).collect()
}

#[test]
fn the_public_tests_are_the_references_and_the_statements_show_the_first() {
    let public = pairs(folder().join("tests/public"));
    for case in &public {
        assert_eq!(&Othello.answer(&case.input).unwrap(), case);
    }
    for language in ["it", "en"] {
        let text = fs::read_to_string(folder().join(format!("statement.{language}.md"))).unwrap();
        assert!(text.contains(&public[0].input) && text.contains(&public[0].expected));
    }
}

#[test]
fn the_correct_solutions_pass_under_every_key_and_on_random_games() {
    let mut cases = secret_tests(20).concat();
    let mut random = Seeded::from_seed(3);
    cases.extend((0..500).map(|game| Othello.random_case(&mut random, game % 64)));
    for path in list(folder().join("solutions/accepted")) {
        let program = program(&path);
        let mut machine = Machine::new(&program);
        for case in &cases {
            assert!(
                passes(&mut machine, case).is_some(),
                "{path:?} on {}",
                case.input
            );
        }
    }
}

#[test]
fn the_secret_tests_of_every_key_catch_every_wrong_solution() {
    let keys = secret_tests(40);
    for path in wrong_solutions() {
        let program = program(&path);
        let mut machine = Machine::new(&program);
        // The test that caught it under the last key nearly always does again.
        let mut catcher = 0;
        for (key, tests) in keys.iter().enumerate() {
            let mut order = [catcher].into_iter().chain(0..tests.len());
            let failed = order.find(|&test| passes(&mut machine, &tests[test]).is_none());
            catcher = failed.unwrap_or_else(|| panic!("key {key} misses {path:?}"));
        }
    }
}

#[test]
fn the_tuned_solution_earns_the_whole_bonus_and_the_plain_one_half() {
    for (name, total) in [("accepted/tuned", 32), ("accepted/plain", 31)] {
        let report = report(&mut grade("othello", &solution(name)));
        assert_eq!((report.grade, report.total), (30.into(), total.into()));
    }
}

#[test]
fn the_starter_runs_and_earns_nothing() {
    let report = report(&mut grade("othello", &folder().join("starter/othello.asm")));
    assert_eq!(report.total, 0.into());
    assert!(
        report
            .tests
            .iter()
            .all(|test| test.outcome.verdict.name() == "wrong_answer")
    );
}

#[test]
fn real_students_spread_over_the_bonus_scale() {
    let spec = Spec::parse(&fs::read_to_string(folder().join("assignment.toml")).unwrap());
    let scale = spec.unwrap().bonus.unwrap();
    let points = [1, 3, 8].map(|times| scale.points(times * BEST_STUDENT).to_string());
    assert_eq!(points, ["2", "1", "0.25"]);
}

#[test]
#[ignore = "needs the outside files in ../shared"]
fn outside_inputs_cost_what_the_public_tests_do_and_tuned_beats_the_best_student() {
    let real = pairs(Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/othello"));
    assert_eq!(real.len(), 5);
    let count = |name, cases: &[Case]| -> u64 {
        let program = program(&solution(name));
        let mut machine = Machine::new(&program);
        cases
            .iter()
            .map(|case| passes(&mut machine, case).unwrap())
            .sum()
    };
    assert!(count("accepted/tuned", &real) <= BEST_STUDENT);
    for name in ["accepted/tuned", "accepted/plain"] {
        let ours = count(name, &pairs(folder().join("tests/public")));
        assert!(ours.abs_diff(count(name, &real)) < ours / 20, "{name}");
    }
}
