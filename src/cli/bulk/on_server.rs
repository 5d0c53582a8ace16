//! Bulk grading on a server: the work is handed in for each student, and enters the gradebook.

use std::collections::HashMap;

use anyhow::{Context, bail, ensure};
use pagella_core::Report;
use rust_decimal::Decimal;
use serde::Deserialize;

use super::{Args, Graded, Line, progress_bar, remark};
use crate::bulk::{self, Author, FolderOutcome, ImportedArchive};
use crate::cli::client::Client;
use crate::cli::files;
use crate::ids::SubmissionId;
use crate::names;
use crate::submissions::Status;

#[derive(Deserialize)]
struct Reply {
    status: Status,
    failure: Option<String>,
}

#[derive(Deserialize)]
struct Grades {
    username: String,
    standings: Vec<Standing>,
}

#[derive(Deserialize)]
struct Standing {
    assignment: String,
    submission: Option<SubmissionId>,
    #[serde(with = "pagella_core::decimal::option")]
    grade: Option<Decimal>,
    #[serde(with = "pagella_core::decimal::option")]
    bonus: Option<Decimal>,
    #[serde(with = "pagella_core::decimal::option")]
    total: Option<Decimal>,
}

/// The points are the gradebook's, so that marks, overrides and annulments apply.
pub fn grade(args: Args, course: &str, authors: Vec<Author>) -> anyhow::Result<Vec<Line>> {
    let client = Client::new(args.client)?;
    let slug = args.assignment.to_string_lossy();
    let path = format!(
        "/courses/{}/assignments/{}/bulk?replace={}",
        names::slug(course)?,
        names::slug(&slug)?,
        args.replace
    );
    let imported: ImportedArchive =
        client.send("POST", &path, &files::read(&args.zip, bulk::MAX_BYTES)?)?;
    let names = imported.folders.iter().map(|folder| &folder.name);
    ensure!(
        names.eq(authors.iter().map(|author| &author.name)),
        "the work was handed in, but the server read other names in the zip than this command. \
         Use the same release of Pagella as the server"
    );

    let bar = progress_bar(imported.folders.len());
    let waits = bar.wrap_iter(imported.folders.iter());
    let waits: Vec<_> = waits.map(|folder| wait_for(&client, folder)).collect();
    bar.finish_and_clear();

    let mut standings = HashMap::new();
    for row in client.list::<Grades>(&format!("/courses/{course}/grades"))? {
        let own = row.standings.into_iter().find(|it| it.assignment == slug);
        standings.extend(own.map(|standing| (row.username, standing)));
    }
    let line = |((author, folder), waited): ((_, &FolderOutcome), anyhow::Result<_>)| {
        let graded = waited.and_then(|remark| {
            Ok(Graded {
                points: points(folder, &standings)?,
                remark,
            })
        });
        Line {
            author,
            graded: graded.map_err(|problem| format!("{problem:#}")),
        }
    };
    let folders = authors.into_iter().zip(&imported.folders);
    Ok(folders.zip(waits).map(line).collect())
}

/// Waits for a folder's result, and gives the remark on it.
fn wait_for(client: &Client, folder: &FolderOutcome) -> anyhow::Result<Option<String>> {
    let Some(id) = folder.submission else {
        bail!("{}", folder.problem.as_deref().unwrap_or_default());
    };
    loop {
        let whole: serde_json::Value = client.get(&format!("/submissions/{}?wait=30", id.0))?;
        let reply = Reply::deserialize(&whole)?;
        match reply.status {
            Status::Graded => {
                let report = Report::deserialize(&whole).context("cannot read the report")?;
                return Ok(remark(&report));
            }
            Status::Failed => bail!("{}", reply.failure.unwrap_or_default()),
            Status::Queued | Status::Running => {}
        }
    }
}

fn points(
    folder: &FolderOutcome,
    standings: &HashMap<String, Standing>,
) -> anyhow::Result<[Decimal; 3]> {
    let standing = (folder.username.as_ref()).and_then(|username| standings.get(username));
    let Some(&Standing {
        submission,
        grade: Some(grade),
        bonus: Some(bonus),
        total: Some(total),
        ..
    }) = standing
    else {
        bail!("The submission that counts for them has no result yet.");
    };
    if submission != folder.submission {
        let name = folder.name.escape_debug();
        eprintln!("note: {name}: another of their submissions counts, and these are its points");
    }
    Ok([grade, bonus, total])
}
