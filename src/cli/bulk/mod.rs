//! `pagella bulk`: grades a whole class from one zip, here or on a server.

mod here;
mod on_server;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use indicatif::{ProgressBar, ProgressStyle};
use rust_decimal::Decimal;

use super::client;
use crate::bulk::{Author, authors_of_rows};
use crate::exports::{MAX_WORKSHEET_BYTES, Worksheet, number_cell, text_cell};

#[derive(clap::Args)]
pub struct Args {
    /// An assignment's folder or zip, or a built-in name; with --course, its slug there
    assignment: PathBuf,
    /// Moodle's "Download all submissions", or a zip with a folder for each student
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
    /// Hand the work in to this course on a server, instead of grading it here
    #[arg(short, long)]
    course: Option<String>,
    #[command(flatten)]
    client: client::Options,
}

/// One author's grade, bonus and total, or why there are none.
struct Line {
    author: Author,
    points: Result<[Decimal; 3], String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let read = |path: &PathBuf| {
        anyhow::Ok(Worksheet::read(&super::files::read(
            path,
            MAX_WORKSHEET_BYTES,
        )?)?)
    };
    let worksheet = args.worksheet.as_ref().map(read).transpose()?;
    let lines = match args.course.clone() {
        Some(course) => on_server::grade(args, &course)?,
        None => here::grade(&args)?,
    };

    let authors: Vec<_> = lines.iter().map(|line| &line.author).collect();
    let rows = (worksheet.as_ref()).map(|worksheet| authors_of_rows(worksheet, &authors));
    let mut left_out = 0;
    for (position, line) in lines.iter().enumerate() {
        let has_row = |rows: &Vec<_>| rows.contains(&Some(position));
        let problem = match &line.points {
            Err(problem) => problem,
            Ok(_) if rows.as_ref().is_none_or(has_row) => continue,
            Ok(_) => "The worksheet has no row that is for this folder alone.",
        };
        eprintln!("{}: {problem}", line.author.name.escape_debug());
        left_out += 1;
    }
    let total = |author: Option<usize>| {
        lines[author?]
            .points
            .as_ref()
            .ok()
            .map(|[.., total]| *total)
    };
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
    for Line { author, points } in lines {
        let [grade, bonus, total] = points
            .as_ref()
            .map(|it| it.map(Some))
            .unwrap_or_default()
            .map(number_cell);
        let participant = author
            .participant
            .map(|number| number.to_string())
            .unwrap_or_default();
        let problem = points
            .as_ref()
            .err()
            .map(|problem| text_cell(problem))
            .unwrap_or_default();
        sheet.write_record([
            text_cell(&author.name),
            participant,
            grade,
            bonus,
            total,
            problem,
        ])?;
    }
    Ok(sheet.into_inner()?)
}
