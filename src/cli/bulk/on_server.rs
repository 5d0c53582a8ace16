//! Bulk grading on a server: the work is handed in for each student, and enters the gradebook.

use anyhow::bail;
use rust_decimal::Decimal;
use serde::Deserialize;

use super::{Args, Line, progress_bar};
use crate::bulk::{self, Author, FolderOutcome, ImportedArchive};
use crate::cli::client::Client;
use crate::cli::files;
use crate::names;
use crate::submissions::Status;

#[derive(Deserialize)]
struct Reply {
    status: Status,
    failure: Option<String>,
    #[serde(default, with = "pagella_core::decimal")]
    grade: Decimal,
    #[serde(default, with = "pagella_core::decimal")]
    bonus: Decimal,
}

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
    let line = |folder: FolderOutcome| Line {
        points: points(&client, &folder).map_err(|problem| format!("{problem:#}")),
        author: Author {
            name: folder.name,
            participant: folder.participant,
        },
    };
    let lines = bar
        .wrap_iter(imported.folders.into_iter())
        .map(line)
        .collect();
    bar.finish_and_clear();
    Ok(lines)
}

fn points(client: &Client, folder: &FolderOutcome) -> anyhow::Result<[Decimal; 3]> {
    let Some(id) = folder.submission else {
        bail!("{}", folder.problem.as_deref().unwrap_or_default());
    };
    loop {
        let reply: Reply = client.get(&format!("/submissions/{}?wait=30", id.0))?;
        match reply.status {
            Status::Graded => return Ok([reply.grade, reply.bonus, reply.grade + reply.bonus]),
            Status::Failed => bail!("{}", reply.failure.unwrap_or_default()),
            Status::Queued | Status::Running => {}
        }
    }
}
