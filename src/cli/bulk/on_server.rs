//! Bulk grading on a server: the work is handed in for each student, and enters the gradebook.

use std::collections::HashMap;

use anyhow::bail;
use rust_decimal::Decimal;
use serde::Deserialize;

use super::{Args, Line, progress_bar};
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
pub fn grade(args: Args, course: &str) -> anyhow::Result<Vec<Line>> {
    let client = Client::new(args.client)?;
    let slug = args.assignment.to_string_lossy();
    let path = format!(
        "/courses/{}/assignments/{}/bulk",
        names::slug(course)?,
        names::slug(&slug)?
    );
    let imported: ImportedArchive =
        client.send("POST", &path, &files::read(&args.zip, bulk::MAX_BYTES)?)?;

    let bar = progress_bar(imported.folders.len());
    let waits = bar.wrap_iter(imported.folders.iter());
    let waits: Vec<_> = waits.map(|folder| wait_for(&client, folder)).collect();
    bar.finish_and_clear();

    let mut standings = HashMap::new();
    for row in client.list::<Grades>(&format!("/courses/{course}/grades"))? {
        let own = row.standings.into_iter().find(|it| it.assignment == slug);
        standings.extend(own.map(|standing| (row.username, standing)));
    }
    let line = |(folder, waited): (FolderOutcome, anyhow::Result<()>)| Line {
        points: waited
            .and_then(|()| points(&folder, &standings))
            .map_err(|problem| format!("{problem:#}")),
        author: Author {
            name: folder.name,
            participant: folder.participant,
        },
    };
    Ok(imported.folders.into_iter().zip(waits).map(line).collect())
}

fn wait_for(client: &Client, folder: &FolderOutcome) -> anyhow::Result<()> {
    let Some(id) = folder.submission else {
        bail!("{}", folder.problem.as_deref().unwrap_or_default());
    };
    loop {
        let reply: Reply = client.get(&format!("/submissions/{}?wait=30", id.0))?;
        match reply.status {
            Status::Graded => return Ok(()),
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
