use chrono::{DateTime, Utc};
use pagella_core::Files;
use pagella_grader::upload;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::Status;
use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::db::files::HashedFiles;
use crate::error::{Error, Result};
use crate::ids::SubmissionId;
use crate::jobs::{self, Priority};

/// A submission that is stored and queued.
#[derive(Debug, Serialize, ToSchema)]
pub struct Accepted {
    /// By which to ask for the report.
    pub id: SubmissionId,
    /// Always `queued`.
    pub status: Status,
    /// When the upload arrived.
    pub submitted_at: DateTime<Utc>,
}

/// Stores an upload and queues its grading, in one transaction. A refused one leaves no trace.
pub async fn submit(
    app: &App,
    member: &Member,
    slug: &str,
    parts: Vec<(String, Vec<u8>)>,
) -> Result<Accepted> {
    let submitted_at = app.now();
    let current = assignments::find(app, member, slug).await?;
    let assignment = assignments::load(app, current).await?;
    let (sent, program, language) = tokio::task::spawn_blocking(move || -> Result<_> {
        let sent: Files = parts.iter().cloned().collect();
        let program = upload::unpack(parts, upload::SUBMISSION)?;
        let language = assignment
            .accept(&program)
            .map_err(|why| Error::Invalid(why.to_string()))?;
        Ok((
            HashedFiles::new(&sent),
            HashedFiles::new(&program),
            language,
        ))
    })
    .await??;

    let id = SubmissionId(Uuid::new_v4());
    let mut transaction = app.db.begin().await?;
    program.store(&mut transaction).await?;
    if sent.id() != program.id() {
        sent.store(&mut transaction).await?;
    }
    let already_waiting = sqlx::query_scalar!(
        r#"insert into submissions (id, assignment_id, user_id, upload, program, language, submitted_at)
           values ($1, $2, $3, $4, $5, $6, $7)
           returning (
               select count(*) from submissions
               where user_id = $3 and status in ('queued', 'running') and result_id is null
           ) as "waiting!""#,
        id.0,
        current.id.0,
        member.caller.id.0,
        sent.id().0,
        program.id().0,
        language.to_string(),
        submitted_at,
    )
    .fetch_one(&mut *transaction)
    .await?;
    let job = jobs::Grade { submission: id };
    jobs::enqueue(&mut transaction, [job], Priority::Live { already_waiting }).await?;
    transaction.commit().await?;
    Ok(Accepted {
        id,
        status: Status::Queued,
        submitted_at,
    })
}
