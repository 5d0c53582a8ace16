//! Grades submissions with a staged version. The results are stored, and count for nothing.

use sqlx::PgConnection;

use crate::app::App;
use crate::assignments::Current;
use crate::error::Result;
use crate::ids::{AssignmentId, FileSetId, SubmissionId};
use crate::jobs::{self, Priority, Turn};
use crate::submissions;

/// After this many starts without a result, the preview goes on without the submission.
const MAX_TRIES: i32 = 3;

/// Queues the submissions that have no result with the staged version, and are not queued yet.
pub(super) async fn queue_missing(
    transaction: &mut PgConnection,
    assignment: AssignmentId,
) -> Result<()> {
    let missing = sqlx::query_scalar!(
        "insert into preview_gradings (submission_id, assignment_id, version)
         select submissions.id, assignment_id, staged_version
         from submissions join assignments on assignments.id = assignment_id
         where assignment_id = $1 and staged_version is not null and not exists (
             select from results where submission_id = submissions.id and version = staged_version
         )
         order by serial desc
         on conflict do nothing
         returning submission_id",
        assignment.0
    )
    .fetch_all(&mut *transaction)
    .await?;
    let trials = missing
        .into_iter()
        .map(|submission| jobs::TryStaged { submission });
    jobs::enqueue(transaction, trials, Priority::Regrade).await
}

/// Lets previews go on without the submissions that need languages which no worker has.
pub async fn give_up_trials(transaction: &mut PgConnection, languages: &[String]) -> Result<()> {
    let withdrawn = jobs::withdraw::<jobs::TryStaged>(transaction, languages).await?;
    sqlx::query!(
        "update preview_gradings set failed = true where submission_id = any($1)",
        &withdrawn as _,
    )
    .execute(transaction)
    .await?;
    Ok(())
}

/// Grades one submission for a preview, if that is still wanted. An error asks the queue to try
/// again.
pub async fn try_staged(app: &App, turn: &Turn, id: SubmissionId) -> Result<()> {
    let claimed = sqlx::query!(
        "update preview_gradings trial set tries = trial.tries + 1, failed = trial.tries >= $2
         from submissions where submission_id = $1 and submissions.id = $1
         returning trial.assignment_id, trial.version, failed, program",
        id.0,
        MAX_TRIES,
    )
    .fetch_optional(&app.db)
    .await?;
    let Some(trial) = claimed.filter(|trial| !trial.failed) else {
        return Ok(());
    };
    let staged = Current {
        id: trial.assignment_id,
        version: trial.version,
    };
    grade(app, turn, id, staged, &trial.program)
        .await
        .inspect_err(|error| {
            tracing::error!(submission = %id.0, "grading for a preview failed: {error:#}");
        })
}

async fn grade(
    app: &App,
    turn: &Turn,
    id: SubmissionId,
    staged: Current,
    program: &FileSetId,
) -> Result<()> {
    let graded = submissions::evaluate(app, turn, id, staged, program).await?;
    let columns = &graded.columns;
    let mut transaction = app.db.begin().await?;
    let excerpts = columns.share_excerpts(&mut transaction).await?;
    sqlx::query!(
        "with wanted as (
             delete from preview_gradings where submission_id = $1 and version = $2
             returning assignment_id, version
         )
         insert into results (submission_id, assignment_id, version, fingerprint, facts, report,
                              grade, bonus, max_grade, max_bonus, graded_at, is_preview, packed, excerpts)
         select $1, assignment_id, version, $3, $4::text::json, $5::text::json,
                $6, $7, max_grade, max_bonus, $8, true, $9, $10
         from wanted join assignment_versions using (assignment_id, version)",
        id.0,
        staged.version,
        graded.fingerprint,
        columns.facts,
        columns.report,
        graded.grade,
        graded.bonus,
        app.now(),
        columns.packed.as_deref(),
        &excerpts,
    )
    .execute(&mut *transaction)
    .await?;
    Ok(transaction.commit().await?)
}
