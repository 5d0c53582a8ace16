use std::process::ExitCode;

use anyhow::ensure;

use super::client::{self, Client};
use super::{files, place};

#[derive(clap::Args)]
pub struct Args {
    /// Which form [default: xlsx if the output's name ends so, else csv]
    #[arg(long)]
    format: Option<Format>,
    /// For moodle and canvas: only this assignment
    #[arg(long, value_name = "SLUG")]
    assignment: Option<String>,
    /// For moodle: the maximum of the grade item there [default: the assignment's, bonus aside]
    #[arg(long, value_name = "POINTS", requires = "assignment")]
    maximum: Option<String>,
    /// For canvas: the assignment's name there [default: its title]
    #[arg(long, value_name = "NAME", requires = "assignment")]
    column: Option<String>,
    /// For moodle and canvas: keep empty cells, which erase the grades that are there
    #[arg(long)]
    blanks: bool,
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
    let query = serde_urlencoded::to_string([
        ("assignment", args.assignment),
        ("maximum", args.maximum),
        ("column", args.column),
        ("blanks", args.blanks.then(|| "true".into())),
    ])?;
    let format = args.format.unwrap_or(if is_workbook {
        Format::Xlsx
    } else {
        Format::Csv
    });
    ensure!(
        query.is_empty() || matches!(format, Format::Moodle | Format::Canvas),
        "--assignment and --blanks need --format moodle or --format canvas"
    );
    match format {
        Format::Csv => args.output.text(download("gradebook.csv")?),
        Format::Xlsx => args.output.binary(download("gradebook.xlsx")?),
        Format::Moodle => (args.output).text(download(&format!("gradebook-moodle.csv?{query}"))?),
        Format::Canvas => (args.output).text(download(&format!("gradebook-canvas.csv?{query}"))?),
    }?;
    Ok(ExitCode::SUCCESS)
}
