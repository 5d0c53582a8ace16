use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use pagella_core::{Report, Results};
use pagella_grader::{Assignment, Grader, LoadError, Refusal, Solution};

use super::assignment;

#[derive(clap::Args)]
pub struct Args {
    /// An assignment's folder or zip, or the name of a built-in one
    #[arg(default_value = ".")]
    assignment: PathBuf,
    /// Generate the secret tests from this private key, instead of the public one
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
}

/// Exits with 0 when the assignment is sound, 1 when it is not, and 2 when we could not tell.
pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let grader = Grader::new()?;
    let assignment = match assignment::load(&grader, &args.assignment, args.key.as_ref()) {
        Err(error) if error.downcast_ref().is_some_and(LoadError::is_mistake) => {
            eprintln!("{error}");
            return Ok(ExitCode::FAILURE);
        }
        loaded => loaded?,
    };
    let mut out = io::stdout().lock();
    let (public, secret) = (
        assignment.public_tests().count(),
        assignment.secret_test_count(),
    );
    writeln!(
        out,
        "{}: {public} public and {secret} secret tests",
        assignment.spec().title
    )?;
    for note in assignment.notes() {
        writeln!(out, "note: {note}")?;
    }
    let formulas = crate::assignments::formula_warnings(&assignment);
    for warning in assignment.warnings().iter().chain(&formulas) {
        writeln!(out, "warning: {warning}")?;
    }
    if !assignment
        .solutions()
        .iter()
        .any(|solution| solution.expected.is_accepted())
    {
        writeln!(
            out,
            "warning: nothing shows that the tests can be passed; add to solutions/accepted/"
        )?;
    }
    let mut counts = BTreeMap::new();
    for solution in assignment.solutions() {
        let (mark, finding) = check(&grader, &assignment, solution)?;
        writeln!(out, "{mark:7}  {}: {finding}", solution.path)?;
        *counts.entry(mark).or_insert(0) += 1;
    }
    let summary: Vec<_> = counts
        .iter()
        .map(|(mark, count)| format!("{count} {mark}"))
        .collect();
    if !summary.is_empty() {
        writeln!(out, "Solutions: {}", summary.join(", "))?;
    }
    Ok(ExitCode::from(u8::from(counts.contains_key(FAILED))))
}

const FAILED: &str = "FAILED";

fn check(
    grader: &Grader,
    assignment: &Assignment,
    solution: &Solution,
) -> anyhow::Result<(&'static str, String)> {
    match assignment.language_of(&solution.files) {
        Ok(_) => {}
        Err(Refusal::NoSource(_) | Refusal::Misnamed(..)) => {
            return Ok(("skipped", "not in one of the assignment's languages".into()));
        }
        Err(refusal) => return Ok((FAILED, refusal.to_string())),
    }
    let results = grader.run(assignment, &solution.files, &Results::default())?;
    let report = assignment.report(&solution.files, &results);
    let found = format!("{}, total {}", verdicts(&report), report.total);
    if solution.expected.is_met_by(&report) {
        return Ok(("ok", found));
    }
    Ok((
        FAILED,
        format!(
            "should be {}, but is {found}{}",
            solution.expected,
            first_failure(&report)
        ),
    ))
}

fn verdicts(report: &Report) -> String {
    let mut failures = BTreeMap::new();
    for test in report
        .tests
        .iter()
        .filter(|test| !test.outcome.verdict.passed())
    {
        *failures.entry(test.outcome.verdict).or_insert(0) += 1;
    }
    let total = report.tests.len();
    let counts: Vec<_> = failures
        .iter()
        .map(|(verdict, count)| format!("{verdict} on {count} of {total}"))
        .collect();
    if counts.is_empty() {
        "accepted".into()
    } else {
        counts.join(", ")
    }
}

fn first_failure(report: &Report) -> String {
    let build = report
        .builds
        .iter()
        .find(|build| !build.succeeded)
        .map(|build| build.messages.clone());
    let test = report
        .tests
        .iter()
        .find(|test| !test.outcome.passed_in_full())
        .map(|test| {
            let reason = test
                .outcome
                .details
                .reason
                .as_ref()
                .map(ToString::to_string);
            format!(
                "{}: {}",
                test.name,
                reason
                    .or(test.outcome.judge_message.clone())
                    .unwrap_or(test.outcome.verdict.to_string())
            )
        });
    build
        .or(test)
        .unwrap_or_default()
        .lines()
        .map(|line| format!("\n           {line}"))
        .collect()
}
