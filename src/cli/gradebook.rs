use std::process::ExitCode;

use super::client::{self, Client};
use super::{files, place};

#[derive(clap::Args)]
pub struct Args {
    /// Which form [default: xlsx if the output's name ends so, else csv]
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: files::Output,
    #[command(flatten)]
    course: place::Course,
    #[command(flatten)]
    client: client::Options,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Username, name and totals
    Csv,
    /// A workbook, with grades and bonuses too
    Xlsx,
    /// For Moodle's gradebook import
    Moodle,
    /// For Canvas's gradebook import
    Canvas,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let client = Client::new(args.client)?;
    let course = args.course.path(&client)?;
    let ending = args
        .output
        .output
        .as_ref()
        .and_then(|path| path.extension());
    let is_workbook = ending.is_some_and(|ending| ending.eq_ignore_ascii_case("xlsx"));
    let download = |name: &str| client.download(&format!("{course}/{name}"));
    match args.format.unwrap_or(if is_workbook {
        Format::Xlsx
    } else {
        Format::Csv
    }) {
        Format::Csv => args.output.text(download("gradebook.csv")?),
        Format::Xlsx => args.output.binary(download("gradebook.xlsx")?),
        Format::Moodle => args.output.text(download("gradebook-moodle.csv")?),
        Format::Canvas => args.output.text(download("gradebook-canvas.csv")?),
    }?;
    Ok(ExitCode::SUCCESS)
}
