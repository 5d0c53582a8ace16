use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};
use pagella_core::Report;
use pagella_grader::upload;
use serde_json::{Value, json};

use super::client::{self, Client};
use super::standing::{self, Standing};
use super::{files, login, place, report};
use crate::grades::NextUpload;

#[derive(clap::Args)]
pub struct Args {
    /// The submission: files, a folder or an archive
    #[arg(required = true, value_name = "FILE")]
    paths: Vec<PathBuf>,
    /// The assignment's slug [default: the course's only assignment]
    #[arg(short, long, env = "PAGELLA_ASSIGNMENT")]
    assignment: Option<String>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// Do not ask before a late upload
    #[arg(short, long)]
    yes: bool,
    #[command(flatten)]
    course: place::Course,
    #[command(flatten)]
    client: client::Options,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let parts = parts(&args.paths)?;
    let may_log_in = !args.client.has_token();
    let mut client = Client::perhaps_anonymous(args.client)?;
    let send = |client: &Client| {
        let assignment = args.course.assignment(client, args.assignment.as_deref())?;
        warn_if_late(client, &assignment, args.yes)?;
        client.upload::<Value>(&format!("{assignment}/submissions"), &parts)
    };
    let receipt = match send(&client) {
        Err(error) if may_log_in && client::is_unauthenticated(&error) => {
            login::log_in(&mut client, None)?;
            send(&client)?
        }
        sent => sent?,
    };
    let text = |field: &str| {
        receipt[field]
            .as_str()
            .context("the reply is not Pagella's")
    };
    let id = text("id")?;
    eprintln!("Submission {id} arrived at {}.", text("submitted_at")?);
    eprintln!("SHA-256: {}", text("sha256")?);
    if let Some(days @ 1..) = receipt["days_late"].as_u64() {
        eprintln!("Days late: {days}");
    }
    if let Some(attempts) = receipt["attempts_left"].as_u64() {
        eprintln!("Attempts left: {attempts}");
    }

    let reply = wait(&client, id).context("your work is stored, but its report did not come")?;
    let report = readable(reply.clone()).context("the report is not Pagella's")?;
    let text = if args.json {
        format!("{reply}\n")
    } else {
        describe(&reply, &report)?
    };
    match io::stdout().write_all(text.as_bytes()) {
        // The exit code tells the result even when `| head` has stopped reading.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::from(u8::from(!report.all_passed()))),
    }
}

/// Says what lateness will cost, and asks if there is someone to answer.
fn warn_if_late(client: &Client, assignment: &str, is_agreed: bool) -> anyhow::Result<()> {
    // Whatever stops this stops the upload too, which says so and is tried again.
    let next = client.get::<NextUpload>(&format!("{assignment}/next-upload"));
    let Some(warning) = next.ok().as_ref().and_then(standing::late_warning) else {
        return Ok(());
    };
    eprintln!("{warning}");
    if is_agreed || !io::stdin().is_terminal() {
        return Ok(());
    }
    eprint!("Hand it in? [y/N] ");
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    if !answer.trim_start().starts_with(['y', 'Y']) {
        bail!("nothing was handed in");
    }
    Ok(())
}

/// The grade that counts comes first, and with its steps last too, where a terminal leaves the eye.
fn describe(reply: &Value, report: &Report) -> anyhow::Result<String> {
    let standing: Option<Standing> = serde_json::from_value(reply["standing"].clone())?;
    let title = reply["assignment"].as_str().unwrap_or_default();
    let terminal = report::Terminal { title, report };
    let (is_hidden, hidden_by) = (reply["hidden"] == true, reply["hidden_by"].as_str());
    let closing = standing.as_ref().filter(|it| match is_hidden {
        true => it.has_total(),
        false => it.differs_from(report.total),
    });
    let mut body = if is_hidden {
        let when = match hidden_by {
            Some("daily_bound") => {
                " This upload came past the daily number whose secret results are shown. The next \
                 refresh shows its result if it is the one that counts."
            }
            _ => "",
        };
        let tests = terminal.without_points();
        format!("{tests}\nThe other tests and its points are not shown yet.{when}\n")
    } else if closing.is_some() {
        terminal.with_sum_called("Score").to_string()
    } else {
        terminal.to_string()
    };
    body.extend(report.explanation.as_ref().map(ToString::to_string));
    let opening = standing.as_ref().map(|it| it.headline() + "\n\n");
    let closing = closing.map(|it| format!("\n{it}"));
    Ok(opening.unwrap_or_default() + &body + &closing.unwrap_or_default())
}

/// Files go as they are, so that they come back byte for byte; a folder goes as a zip.
fn parts(paths: &[PathBuf]) -> anyhow::Result<Vec<(String, Vec<u8>)>> {
    // A file that is too large to send takes the folder's way, and gets the server's own refusal.
    let is_sendable = |file: std::fs::Metadata| file.len() <= upload::ARRIVING.bytes as u64;
    if (paths.iter()).any(|path| path.is_dir() || path.metadata().is_ok_and(|it| !is_sendable(it)))
    {
        let upload::Received { files, dropped } = upload::receive_paths(paths, upload::SUBMISSION)?;
        if !dropped.is_empty() {
            eprintln!("Not sent, as not your own work: {}", dropped.join(", "));
        }
        return Ok(vec![("submission.zip".into(), upload::zip(&files))]);
    }
    let part = |path: &PathBuf| {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        Ok((name, files::read(path, upload::ARRIVING.bytes)?))
    };
    paths.iter().map(part).collect()
}

/// A student's view is a report with parts left out. A hidden one has no points, and tests with
/// no verdict.
fn readable(mut reply: Value) -> serde_json::Result<Report> {
    if reply["hidden"] == true {
        if let Some(tests) = reply["tests"].as_array_mut() {
            tests.retain(|test| !test["verdict"].is_null());
        }
        for points in ["grade", "bonus", "total"] {
            reply[points] = 0.into();
        }
        reply["score"] = json!({"max_grade": 0, "earned_weight": 0, "total_weight": 0});
    }
    let builds = reply.get_mut("builds").and_then(Value::as_array_mut);
    builds
        .into_iter()
        .flatten()
        .for_each(|build| build["secret"] = false.into());
    serde_json::from_value(reply)
}

fn wait(client: &Client, id: &str) -> anyhow::Result<Value> {
    loop {
        let path = format!("/submissions/{id}?wait=30&explained=true");
        let reply: Value = client::persist(|| client.get(&path))?;
        match reply["status"].as_str() {
            Some("graded") => return Ok(reply),
            Some("queued" | "running") => {
                eprintln!("Still waiting for the grader. Leaving now loses nothing.")
            }
            _ => bail!(
                "{}",
                reply["failure"]
                    .as_str()
                    .unwrap_or("the reply is not Pagella's")
            ),
        }
    }
}
