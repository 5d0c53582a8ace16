//! `pagella similarity`: copied work in a folder or in Moodle's zip, with no server.

mod class;
mod gather;
mod print;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressStyle};
use pagella_core::Files;
use pagella_grader::Grader;
use pagella_similarity::{Comparison, Omission, Reading, Role, Work};

use super::assignment;
use crate::similarity::{keep_nearest_solution, read_all};
use class::Entry;
use gather::Gathered;

/// How many submissions a core takes at a time.
const CHUNK: usize = 50;

#[derive(clap::Args)]
pub struct Args {
    /// A folder in which each file or folder is one submission, or Moodle's zip of submissions
    #[arg(value_name = "DIR")]
    class: PathBuf,
    /// Code that everyone was given: a file, a folder or an archive. May be repeated
    #[arg(long, value_name = "PATH")]
    starter: Vec<PathBuf>,
    /// A public solution, whose matches count however many have them. May be repeated
    #[arg(long, value_name = "PATH")]
    known: Vec<PathBuf>,
    /// The submissions of an earlier year, laid out as DIR is. May be repeated
    #[arg(long, value_name = "DIR")]
    earlier: Vec<PathBuf>,
    /// Take the starter code and the solutions of this folder or built-in assignment
    #[arg(long)]
    assignment: Option<PathBuf>,
    /// Print every pair as CSV
    #[arg(long)]
    csv: bool,
    /// How many pairs to show, with their matching lines
    #[arg(long, value_name = "N", default_value_t = 20, conflicts_with = "csv")]
    top: usize,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let given = [&args.starter[..], &args.known, &args.earlier].concat();
    let mut entries = class::list(&args.class, Role::Current, &given)?;
    for folder in &args.earlier {
        entries.extend(class::list(folder, Role::Earlier, &given)?);
    }
    for path in &args.known {
        let name = path.display().to_string();
        entries.push(Entry::known(name, gather::given(path)?));
    }
    let mut starter = Files::new();
    for (place, path) in args.starter.iter().enumerate() {
        let files = gather::given(path)?.into_iter();
        starter.extend(files.map(|(name, bytes)| (format!("{place}/{name}"), bytes)));
    }
    let grader = Grader::new()?;
    let first_solution = entries.len();
    if let Some(name) = &args.assignment {
        let assignment = assignment::load(&grader, name, None)?;
        starter.extend(assignment.handed_out().clone());
        let solutions = assignment.solutions().iter();
        entries.extend(solutions.map(|it| Entry::known(it.path.clone(), it.files.clone())));
    }
    ensure!(
        entries.len() > 1,
        "{} holds one submission, so there is nothing to compare it with. \
         Each file or folder directly inside it counts as one",
        args.class.display()
    );

    let works = read(&grader, &starter, &entries)?;
    let spinner = ProgressBar::new_spinner().with_message("Comparing");
    spinner.enable_steady_tick(Duration::from_millis(100));
    let comparison = Comparison::new(&works);
    let mut pairs = comparison.pairs();
    keep_nearest_solution(&mut pairs, first_solution..entries.len());
    spinner.finish_and_clear();

    for (place, entry) in entries.iter().enumerate() {
        if entry.role == Role::Current && comparison.is_all_common(place) {
            print::left_out(&entry.name, None, Omission::AllCommon);
        }
    }
    if args.csv {
        print::csv(&entries, &pairs)?;
    } else {
        print::ranking(&entries, &works, &comparison, &pairs, args.top)?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Reads and parses on every core, and says what is left out.
fn read(grader: &Grader, starter: &Files, entries: &[Entry]) -> anyhow::Result<Vec<Work>> {
    let style = ProgressStyle::with_template("Reading {wide_bar} {pos}/{len}, {eta} left");
    let bar = ProgressBar::new(entries.len() as u64).with_style(style?);
    let mut readings = vec![(Reading::default(), Vec::new()); entries.len()];
    let waiting = Mutex::new(entries.chunks(CHUNK).zip(readings.chunks_mut(CHUNK)));
    let next = || {
        waiting
            .lock()
            .expect("nothing panics while holding it")
            .next()
    };
    let work = || {
        while let Some((entries, readings)) = next() {
            let gathered = entries.iter().map(Entry::gather);
            let (files, troubles): (Vec<_>, Vec<_>) = gathered
                .map(|Gathered { files, troubles }| (files, troubles))
                .unzip();
            let read = read_all(grader.sandbox(), starter, &files)?;
            for (slot, read) in readings.iter_mut().zip(read.into_iter().zip(troubles)) {
                *slot = read;
            }
            bar.inc(entries.len() as u64);
        }
        anyhow::Ok(())
    };
    std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        (threads.into_iter()).try_for_each(|thread| thread.join().expect("reading does not panic"))
    })?;
    bar.finish_and_clear();

    let mut works = Vec::new();
    for (entry, (reading, troubles)) in entries.iter().zip(readings) {
        for (file, trouble) in &troubles {
            print::left_out(&entry.name, file.as_deref(), trouble);
        }
        for left_out in &reading.left_out {
            print::left_out(&entry.name, left_out.file.as_deref(), left_out.reason);
        }
        works.push(Work::new(reading.document, entry.role));
    }
    Ok(works)
}
