use pagella_core::Files;
use pagella_grader::upload;

use super::{Submission, reach};
use crate::app::App;
use crate::auth::Caller;
use crate::db::files;
use crate::error::Result;
use crate::ids::SubmissionId;

/// A file to save.
#[derive(Debug)]
pub struct Download {
    /// The name to save it under.
    pub name: String,
    /// Its bytes.
    pub content: Vec<u8>,
}

/// What was submitted: a single upload byte for byte, several as one zip.
pub async fn download(app: &App, caller: &Caller, id: SubmissionId) -> Result<Download> {
    let submission = reach(app, caller, id).await?;
    let sent = files::read(&app.db, &submission.upload).await?;
    if let [(name, content)] = sent.iter().collect::<Vec<_>>()[..] {
        let name = name.rsplit(['/', '\\']).next().unwrap_or(name).to_owned();
        return Ok(Download {
            name,
            content: content.to_vec(),
        });
    }
    let program = files::read(&app.db, &submission.program).await?;
    Ok(Download {
        name: format!("{}-{}.zip", submission.assignment_slug, submission.username),
        content: tokio::task::spawn_blocking(move || upload::zip(&program)).await?,
    })
}

/// The submission's files, unpacked.
pub async fn source(app: &App, submission: &Submission) -> Result<Files> {
    files::read(&app.db, &submission.program).await
}
