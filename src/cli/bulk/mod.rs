//! `pagella bulk`: grades a whole class from one zip, here or on a server.

mod here;
mod on_server;

use std::fs::File;
use std::io::{BufReader, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use pagella_core::Report;
use pagella_core::report::Withheld;
use rust_decimal::Decimal;

use super::client;
use crate::bulk::{Author, ClassArchive, Origin, authors_of_rows};
use crate::exports::{MAX_WORKSHEET_BYTES, Worksheet, number_cell, text_cell};

#[derive(clap::Args)]
pub struct Args {
    /// An assignment's folder or zip, or a built-in name; with --course, its slug there
    assignment: PathBuf,
    /// All the submissions from Moodle or Canvas, or a zip with a folder for each student
    zip: PathBuf,
    /// Print this Moodle grading worksheet, filled in, instead of the table
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// The key of the secret tests, drawn and saved if there is none [default: beside the zip]
    #[arg(long, value_name = "FILE", conflicts_with = "course")]
    key: Option<PathBuf>,
    /// Write each student's report, secret tests included, into this folder
    #[arg(long, value_name = "DIR", conflicts_with = "course")]
    reports: Option<PathBuf>,
    /// Give this student's bonus though their program seems to hold the public tests' answers:
    /// their name or participant number, as in the table. May be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "course")]
    grant_bonus: Vec<String>,
    /// Hand the work in to this course on a server, instead of grading it here
    #[arg(short, long)]
    course: Option<String>,
    /// Also hand in the folders of students who have uploaded work to the course themselves
    #[arg(long, requires = "course")]
    replace: bool,
    #[command(flatten)]
    client: client::Options,
}

/// One author's points, or why there are none.
struct Line {
    author: Author,
    graded: Result<Graded, String>,
}

struct Graded {
    /// The grade, the bonus and the total.
    points: [Decimal; 3],
    remark: Option<String>,
}

/// What staff should look at before they believe a report's points.
fn remark(report: &Report) -> Option<String> {
    if report.withheld == Some(Withheld::UnderReview) {
        return Some(
            "The program may hold stored answers, so its bonus is withheld. Read it, then rule on \
             it in the course, or with no server give it with --grant-bonus NAME."
                .into(),
        );
    }
    let failed = report.builds.iter().find(|build| !build.succeeded)?;
    let lines = failed.messages.lines().map(str::trim);
    let mut lines = lines.filter(|line| !line.is_empty());
    let error = (lines.clone()).find(|line| line.to_lowercase().contains("error"));
    let first = error.or_else(|| lines.next()).unwrap_or_default();
    Some(format!("The build failed: {first:.200}"))
}

fn is_called(author: &Author, name: &str) -> bool {
    author.name == name
        || author
            .participant
            .is_some_and(|number| number.to_string() == name)
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let read = |path: &PathBuf| {
        anyhow::Ok(Worksheet::read(&super::files::read(
            path,
            MAX_WORKSHEET_BYTES,
        )?)?)
    };
    let worksheet = args.worksheet.as_ref().map(read).transpose()?;
    let zip =
        File::open(&args.zip).with_context(|| format!("cannot read {}", args.zip.display()))?;
    let archive = ClassArchive::open(BufReader::new(zip))?;
    let authors = archive.authors();
    let is_from_canvas = |author: &Author| matches!(author.origin, Origin::Canvas { .. });
    ensure!(
        worksheet.is_none() || !authors.iter().any(is_from_canvas),
        "the zip is Canvas's and the worksheet is Moodle's, so their numbers are not the same people"
    );
    for granted in &args.grant_bonus {
        let named = authors
            .iter()
            .filter(|author| is_called(author, granted))
            .count();
        ensure!(
            named == 1,
            "--grant-bonus {granted:?} names {named} of the zip's students. Give one's name or \
             participant number, as in the table"
        );
    }
    let lines = match args.course.clone() {
        Some(course) => on_server::grade(args, &course, authors)?,
        None => here::grade(&args, archive)?,
    };

    let authors: Vec<_> = lines.iter().map(|line| &line.author).collect();
    let rows = (worksheet.as_ref()).map(|worksheet| authors_of_rows(worksheet, &authors));
    let mut left_out = 0;
    for (position, line) in lines.iter().enumerate() {
        let has_row = |rows: &Vec<_>| rows.contains(&Some(position));
        let name = line.author.name.escape_debug();
        if line.author.origin == (Origin::Canvas { late: true }) {
            eprintln!("note: {name}: Canvas marked this work as late; nothing was taken off");
        }
        if let Ok(Graded {
            remark: Some(remark),
            ..
        }) = &line.graded
        {
            eprintln!("note: {name}: {}", remark.replace(char::is_control, " "));
        }
        let problem = match &line.graded {
            Err(problem) => problem,
            Ok(_) if rows.as_ref().is_none_or(has_row) => continue,
            Ok(_) => "The worksheet has no row that is for this folder alone.",
        };
        eprintln!("{name}: {problem}");
        left_out += 1;
    }
    let total = |author: Option<usize>| Some(lines[author?].graded.as_ref().ok()?.points[2]);
    let sheet = match worksheet.zip(rows) {
        Some((worksheet, rows)) => worksheet.filled(rows.into_iter().map(total))?,
        None => table(&lines)?,
    };
    std::io::stdout().write_all(&sheet)?;
    eprintln!("Graded {} of {}.", lines.len() - left_out, lines.len());
    Ok(ExitCode::from(u8::from(left_out > 0)))
}

/// On standard error, and only when that is a terminal.
fn progress_bar(length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("Grading {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(length as u64).with_style(style.expect("the template is valid"))
}

fn table(lines: &[Line]) -> anyhow::Result<Vec<u8>> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record(["name", "participant", "grade", "bonus", "total", "problem"])?;
    for Line { author, graded } in lines {
        let (points, problem) = match graded {
            Ok(graded) => (graded.points.map(Some), graded.remark.as_deref()),
            Err(problem) => ([None; 3], Some(problem.as_str())),
        };
        let [grade, bonus, total] = points.map(number_cell);
        let participant = author
            .participant
            .map(|number| number.to_string())
            .unwrap_or_default();
        sheet.write_record([
            text_cell(&author.name),
            participant,
            grade,
            bonus,
            total,
            text_cell(problem.unwrap_or_default()),
        ])?;
    }
    Ok(sheet.into_inner()?)
}
