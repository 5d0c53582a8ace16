//! Bulk grading with no server: one student at a time on each core.

use std::fs::{self, File};
use std::io::{self, BufReader, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::Path;
use std::sync::Mutex;

use anyhow::Context;
use pagella_core::{Report, Results};
use pagella_grader::{Assignment, Grader, upload};

use super::{Args, Graded, Line, is_called, progress_bar, remark};
use crate::auth::random_bytes;
use crate::bulk::{Author, ClassArchive};
use crate::cli::{assignment, report};

pub fn grade(args: &Args, archive: ClassArchive<BufReader<File>>) -> anyhow::Result<Vec<Line>> {
    let key = args
        .key
        .clone()
        .unwrap_or_else(|| args.zip.with_extension("key"));
    draw_if_absent(&key)
        .with_context(|| format!("cannot save a key in {}. Use --key", key.display()))?;
    let grader = Grader::new()?;
    let assignment = assignment::load(&grader, &args.assignment, Some(&key))?;
    assignment
        .warnings()
        .iter()
        .for_each(|warning| eprintln!("warning: {warning}"));
    if let Some(folder) = &args.reports {
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }

    let archive = archive.answering(&assignment);
    let authors = archive.authors();
    let bar = progress_bar(authors.len());
    let waiting = Mutex::new((authors.into_iter(), archive));
    let next = || {
        let (authors, archive) = &mut *waiting.lock().expect("nothing panics while holding it");
        authors
            .next()
            .map(|author| (archive.parts(&author), author))
    };
    let line = |(parts, author): (crate::error::Result<_>, Author)| {
        let graded = || {
            let mut report = grade_one(&grader, &assignment, parts?)?;
            if args.grant_bonus.iter().any(|name| is_called(&author, name)) {
                report.rule_on_bonus(true);
            }
            if let Some(folder) = &args.reports {
                save_report(folder, &author, &report)?;
            }
            anyhow::Ok(Graded {
                points: [report.grade, report.bonus, report.total],
                remark: remark(&report),
            })
        };
        let graded = graded().map_err(|problem| format!("{problem:#}"));
        bar.inc(1);
        Line { author, graded }
    };
    let mut lines: Vec<_> = std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let work = || std::iter::from_fn(next).map(line).collect::<Vec<_>>();
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        threads
            .into_iter()
            .flat_map(|thread| thread.join().expect("grading does not panic"))
            .collect()
    });
    bar.finish_and_clear();
    lines.sort_by(|a, b| a.author.cmp(&b.author));
    Ok(lines)
}

/// Refuses what a server would refuse, so that the two give the same table.
fn grade_one(
    grader: &Grader,
    assignment: &Assignment,
    parts: Vec<(String, Vec<u8>)>,
) -> anyhow::Result<Report> {
    let upload::Received { files, dropped } = upload::receive(parts, upload::SUBMISSION)?;
    grader.accept(assignment, &files)?;
    let results = grader.run(assignment, &files, &Results::default())?;
    let mut report = assignment.report(&files, &results);
    pagella_grader::note_dropped(&mut report, &dropped);
    Ok(report)
}

/// The built-in assignments are public, so only a key of one's own keeps their tests secret.
fn draw_if_absent(path: &Path) -> io::Result<()> {
    match File::options()
        .write(true)
        .create_new(true)
        .mode(0o600)
        .open(path)
    {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(()),
        file => writeln!(file?, "{}", hex::encode(random_bytes::<32>()))?,
    }
    eprintln!(
        "Drew a key for the secret tests. Keep {} to get the same grades again.",
        path.display()
    );
    Ok(())
}

fn save_report(folder: &Path, author: &Author, report: &Report) -> anyhow::Result<()> {
    let name: String = author.name.chars().take(60).collect();
    let name = name.replace(|c: char| !c.is_alphanumeric() && !" -.'".contains(c), "_");
    let number = author
        .participant
        .map(|number| format!("_{number}"))
        .unwrap_or_default();
    let path = folder.join(format!("{name}{number}.txt"));
    let text = report::Terminal {
        title: &author.name,
        report,
    }
    .to_string();
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
}
