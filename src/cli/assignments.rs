//! `pagella assignment`: what staff do with an assignment on a server.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Context;
use pagella_grader::{builtin, upload};

use super::client::{self, Client};
use super::{files, place};
use crate::assignments::Published;
use crate::regrades::{Applied, Preview, Version};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    course: place::Course,
    #[command(flatten)]
    client: client::Options,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Make an assignment, or its next version
    Upload {
        /// Its folder or zip, or the name of a built-in one
        source: PathBuf,
        /// Its name in addresses [default: the folder's]
        #[arg(long)]
        slug: Option<String>,
        /// Change no grade yet: show who would gain and who would lose
        #[arg(long, conflicts_with_all = ["opens_at", "due_at", "closes_at"])]
        preview: bool,
        #[command(flatten)]
        dates: Dates,
        /// Go ahead even if it lowers a grade
        #[arg(short, long)]
        yes: bool,
    },
    /// Save the folder of the version in force, as a zip
    Download(Download),
    /// List the versions
    Versions { slug: String },
    /// Put a staged or an earlier version in force, and grade again
    Apply { slug: String, version: i32 },
    /// Drop the staged version
    Discard { slug: String },
    /// Save the students' work, as a zip
    Submissions {
        #[command(flatten)]
        download: Download,
        /// Every attempt, not only the one that counts
        #[arg(long)]
        all: bool,
    },
    /// Save how many students pass each test, as CSV
    Statistics(Download),
    /// Fill in the grades of Moodle's offline grading worksheet
    Worksheet {
        #[command(flatten)]
        download: Download,
        /// The worksheet as Moodle gave it
        worksheet: PathBuf,
    },
}

/// Named as the API's query names them.
#[derive(clap::Args, serde::Serialize)]
struct Dates {
    /// When students first see it, in the course's time zone: 2027-04-01 or 2027-04-01T09:00
    #[arg(long = "opens", alias = "opens-at", value_name = "DATE")]
    opens_at: Option<String>,
    /// When it is due. A day alone means the end of that day
    #[arg(long = "due", alias = "due-at", value_name = "DATE")]
    due_at: Option<String>,
    /// When late work is no longer taken
    #[arg(long = "closes", alias = "closes-at", value_name = "DATE")]
    closes_at: Option<String>,
}

#[derive(clap::Args)]
struct Download {
    slug: String,
    #[command(flatten)]
    output: files::Output,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let client = Client::new(args.client)?;
    let path =
        |slug: &str, rest: &str| anyhow::Ok(args.course.assignment(&client, Some(slug))? + rest);
    let fetch = |slug: &str, rest: &str| client.download(&path(slug, rest)?);
    match args.action {
        Action::Upload {
            source,
            slug,
            preview,
            dates,
            yes,
        } => {
            let slug = slug.map_or_else(|| slug_of(&source), Ok)?;
            let confirm = if yes { "&confirm=all" } else { "" };
            let dates = serde_urlencoded::to_string(dates)?;
            let query = format!("?preview={preview}{confirm}&{dates}");
            publish(&client, &path(&slug, "")?, &source, query).map_err(advising_yes)?;
        }
        Action::Download(Download { slug, output }) => {
            output.binary(fetch(&slug, "/folder.zip")?)?
        }
        Action::Versions { slug } => {
            for version in client.list::<Version>(&path(&slug, "/versions")?)? {
                let state = if version.in_force {
                    "in force"
                } else if version.staged {
                    "staged"
                } else {
                    ""
                };
                let date = version.created_at.format("%F %R UTC");
                writeln!(
                    io::stdout(),
                    "{:3}  {date}  {state:8}  {}",
                    version.version,
                    version.title
                )?;
            }
        }
        Action::Apply { slug, version } => {
            let Applied { version, queued } =
                client.post(&path(&slug, &format!("/versions/{version}/apply"))?)?;
            writeln!(
                io::stdout(),
                "{slug}: version {version} is in force, {queued} queued for grading"
            )?;
        }
        Action::Discard { slug } => {
            drop(client.call("DELETE", &path(&slug, "/preview")?, None, ())?)
        }
        Action::Submissions {
            download: Download { slug, output },
            all,
        } => {
            output.binary(fetch(&slug, &format!("/submissions.zip?all={all}"))?)?;
        }
        Action::Statistics(Download { slug, output }) => {
            output.text(fetch(&slug, "/statistics.csv")?)?
        }
        Action::Worksheet {
            download: Download { slug, output },
            worksheet,
        } => {
            let worksheet = files::read(&worksheet, crate::exports::MAX_WORKSHEET_BYTES)?;
            let reply = client.call(
                "POST",
                &path(&slug, "/moodle-worksheet")?,
                Some("text/csv"),
                worksheet,
            )?;
            if let Some(rows) = reply.headers().get("pagella-unmatched-rows") {
                eprintln!(
                    "warning: no single student matches these rows, which are unchanged: {}",
                    rows.to_str()?
                );
            }
            output.text(reply.into_body().into_reader())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn slug_of(source: &Path) -> anyhow::Result<String> {
    let source = source.canonicalize().unwrap_or_else(|_| source.to_owned());
    let name = source
        .file_name()
        .and_then(|name| name.to_str()?.split('.').next());
    let slug = name.unwrap_or_default().to_lowercase();
    crate::names::slug(&slug).context("name the assignment with --slug")?;
    Ok(slug)
}

/// The server says how a program agrees to a harm, and here a person does it with an option.
fn advising_yes(error: anyhow::Error) -> anyhow::Error {
    match error.to_string().split_once(" To go ahead, ") {
        Some((harm, _)) => anyhow::anyhow!("{harm} To go ahead, add --yes."),
        None => error,
    }
}

fn publish(client: &Client, path: &str, source: &Path, mut query: String) -> anyhow::Result<()> {
    let mut archive = Vec::new();
    match source
        .to_str()
        .filter(|name| !source.exists() && builtin::files(name).is_some())
    {
        Some(name) => query += &format!("&builtin={name}"),
        None => {
            archive = upload::zip(&upload::read_paths(
                &[source.to_owned()],
                upload::ASSIGNMENT,
            )?)
        }
    }
    let published: Published = client.send("PUT", &format!("{path}{query}"), &archive)?;
    published
        .notes
        .iter()
        .for_each(|note| eprintln!("note: {note}"));
    let Published { slug, version, .. } = &published;
    if published.staged {
        print_preview(client, path)?;
        writeln!(
            io::stdout(),
            "To put it in force: pagella assignment apply {slug} {version}"
        )?;
    } else if published.changed {
        writeln!(io::stdout(), "{slug}: version {version} is in force")?;
    } else {
        writeln!(
            io::stdout(),
            "{slug}: version {version} was already in force"
        )?;
    }
    Ok(())
}

fn print_preview(client: &Client, path: &str) -> anyhow::Result<()> {
    let spinner = indicatif::ProgressBar::new_spinner();
    let preview = loop {
        let preview: Preview = client.get(&format!("{path}/preview?wait=2"))?;
        if preview.pending == 0 {
            break preview;
        }
        spinner.set_message(format!("{} submissions still to try", preview.pending));
        spinner.enable_steady_tick(Duration::from_millis(100));
    };
    spinner.finish_and_clear();
    let shown =
        |total: Option<rust_decimal::Decimal>| total.map_or("-".into(), |total| total.to_string());
    for change in &preview.changes {
        let elsewhere = match change.elsewhere {
            points if points.is_zero() => String::new(),
            points => format!(" ({points:+} in other assignments, as late days move)"),
        };
        writeln!(
            io::stdout(),
            "{:16} {:>6} -> {:6} {}{elsewhere}",
            change.username,
            shown(change.before),
            shown(change.after),
            change.name
        )?;
    }
    let Preview {
        version,
        gains,
        losses,
        unchanged,
        failed,
        ..
    } = preview;
    writeln!(
        io::stdout(),
        "With version {version}: {gains} gain, {losses} lose, {unchanged} unchanged"
    )?;
    if failed > 0 {
        eprintln!("warning: {failed} submissions could not be tried, and count as they do now");
    }
    Ok(())
}
