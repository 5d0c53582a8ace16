use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use pagella_core::{Report, Results};
use pagella_grader::{Grader, Refusal, upload};
use serde::Serialize;

use super::{assignment, report};

#[derive(clap::Args)]
pub struct Args {
    /// An assignment's folder or zip, or the name of a built-in one
    assignment: PathBuf,
    /// The submission: files, a folder or an archive
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// After the report, show a game of this public match move by move, such as strong/seat-1
    #[arg(long, value_name = "TEST", conflicts_with = "json")]
    replay: Option<String>,
    /// Generate the secret tests from this private key, instead of the public one
    #[arg(long, value_name = "FILE")]
    key: Option<PathBuf>,
    /// Give the bonus even if the program seems to hold the public tests' answers
    #[arg(long)]
    grant_bonus: bool,
}

/// The report in the shape that the API gives it. The id is the hash of the files.
#[derive(Serialize)]
struct Graded<'a> {
    id: String,
    status: &'static str,
    #[serde(flatten)]
    report: &'a Report,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let received = upload::receive_paths(&args.paths, upload::SUBMISSION)?;
    // One test's box is then set up while another test runs.
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let grader = Grader::new()?.with_tests_at_once(cores.min(2));
    let assignment = assignment::load(&grader, &args.assignment, args.key.as_ref())?;
    let files = assignment.apply_edit(received.files)?;
    for warning in assignment.warnings() {
        eprintln!("warning: {warning}");
    }
    match grader.accept(&assignment, &files) {
        Err(missing @ Refusal::Missing(_)) => eprintln!("warning: {missing}"),
        accepted => _ = accepted?,
    }
    let results = grader.run(&assignment, &files, &Results::default())?;
    let mut report = assignment.report(&files, &results);
    pagella_grader::note_dropped(&mut report, &received.dropped);
    if args.grant_bonus {
        report.rule_on_bonus(true);
    }
    if !args.json {
        let title = &assignment.spec().title;
        print(report::Terminal {
            title,
            report: &report,
        })?;
    }
    if let Some(name) = &args.replay {
        print(replay(&report, name)?)?;
    }
    // The grade stands whether or not it can be explained.
    report.explanation = grader
        .explain(&assignment, &files, &report)
        .inspect_err(|error| eprintln!("warning: no further feedback: {error}"))
        .ok();
    if args.json {
        let graded = Graded {
            id: files.hash().to_string(),
            status: "graded",
            report: &report,
        };
        print(serde_json::to_string(&graded)? + "\n")?;
    } else if let Some(explanation) = &report.explanation {
        print(explanation)?;
    }
    Ok(ExitCode::from(u8::from(!report.all_passed())))
}

fn replay(report: &Report, name: &str) -> anyhow::Result<String> {
    let matches = (report.tests.iter())
        .filter_map(|test| Some((test.name.as_str(), test.outcome.details.played.as_ref()?)));
    if let Some((_, played)) = matches.clone().find(|(known, _)| *known == name) {
        let replay = &played.replay;
        return Ok(format!("\nGame {} of {name}\n\n{replay}", replay.game));
    }
    let names: Vec<_> = matches.map(|(name, _)| name).collect();
    anyhow::ensure!(
        !names.is_empty(),
        "no public match was played, so there is no replay"
    );
    anyhow::bail!(
        "there is no replay of {name}; use one of: {}",
        names.join(", ")
    )
}

fn print(text: impl ToString) -> io::Result<()> {
    match io::stdout().write_all(text.to_string().as_bytes()) {
        // The exit code tells the result even when `| head` has stopped reading.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}
