use chrono::{DateTime, Utc};
use pagella_core::Language;
use pagella_grader::upload;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::screening::screen;
use super::{Receipt, Status, backlog, repeat};
use crate::app::App;
use crate::assignments::{self, Current};
use crate::audit::{self, Event};
use crate::courses::Member;
use crate::db::files::HashedFiles;
use crate::deadlines::Position;
use crate::error::{Error, Result};
use crate::grades::{self, Work};
use crate::ids::{SubmissionId, UserId};
use crate::jobs::{self, Priority};
use crate::projects;

/// The receipt for a submission that is stored and queued.
#[derive(Debug, Serialize, ToSchema)]
pub struct Accepted {
    /// By which to ask for the report.
    pub id: SubmissionId,
    /// `queued`, unless this repeats an earlier upload.
    pub status: Status,
    /// When the upload arrived. Lateness comes from this, never from when it is graded.
    pub submitted_at: DateTime<Utc>,
    /// What arrived.
    #[serde(flatten)]
    pub receipt: Receipt,
    /// How late it is for the sender.
    pub days_late: u32,
    /// After this one; null when there is no limit.
    pub attempts_left: Option<i64>,
}

/// An upload that the assignment can grade.
struct Checked {
    sent: HashedFiles,
    program: HashedFiles,
    /// What tools wrote, which `program` is without.
    dropped: Vec<String>,
    language: Language,
    is_project: bool,
    has_secret_tests: bool,
}

/// Stores an upload and queues its grading, in one transaction. A refused one leaves no trace.
/// Staff's own uploads are bound by no terms.
pub async fn submit(
    app: &App,
    member: &Member,
    slug: &str,
    parts: Vec<(String, Vec<u8>)>,
) -> Result<Accepted> {
    submit_once(app, member, slug, parts, None).await
}

/// The same, except that an upload which repeats a `key` gets the first one's receipt, even after
/// the close, and stores nothing.
pub async fn submit_once(
    app: &App,
    member: &Member,
    slug: &str,
    parts: Vec<(String, Vec<u8>)>,
    key: Option<&str>,
) -> Result<Accepted> {
    accept(app, member, slug, member.caller.id, parts, app.now(), key).await
}

/// Stores work that a student handed in some other way. It is never late and costs no attempt.
pub async fn submit_for(
    app: &App,
    member: &Member,
    slug: &str,
    student: UserId,
    parts: Vec<(String, Vec<u8>)>,
    submitted_at: DateTime<Utc>,
) -> Result<Accepted> {
    member.require_instructor("upload for a student")?;
    accept(app, member, slug, student, parts, submitted_at, None).await
}

async fn accept(
    app: &App,
    member: &Member,
    slug: &str,
    student: UserId,
    parts: Vec<(String, Vec<u8>)>,
    submitted_at: DateTime<Utc>,
    key: Option<&str>,
) -> Result<Accepted> {
    let current = assignments::find(app, member, slug).await?;
    let Checked {
        sent,
        program,
        dropped,
        language,
        is_project,
        has_secret_tests,
    } = check(app, student, current, parts).await?;
    let id = SubmissionId(Uuid::new_v4());
    let work = Work {
        assignment: current.id,
        student,
    };
    let mut accepted = Accepted {
        id,
        status: Status::Queued,
        submitted_at,
        receipt: Receipt::of(&sent),
        days_late: 0,
        attempts_left: None,
    };

    let _turn = app.backlog.turn(student).await;
    let mut transaction = app.db.begin().await?;
    let authors = work.with_partner(&mut transaction).await?;
    let original = match key {
        Some(key) => repeat::original(&mut transaction, work, key, sent.id()).await?,
        None => None,
    };
    if let Some(first) = &original {
        (accepted.id, accepted.status) = (first.id, first.status);
        accepted.submitted_at = first.submitted_at;
    }
    if !member.is_staff() {
        let zone = member.course.zone;
        let position = Position::before_upload(&mut transaction, work, zone).await?;
        accepted.days_late = position.deadline.days_late(accepted.submitted_at, zone);
        accepted.attempts_left = position.attempts_left;
        if original.is_none() {
            position.require_upload_allowed(submitted_at, zone)?;
            if is_project {
                projects::require_own(&mut transaction, &authors).await?;
            }
            accepted.attempts_left = position.attempts_left.map(|left| left - 1);
        }
    }
    if original.is_some() {
        return Ok(accepted);
    }
    // A class uploaded in bulk waits like a regrade, behind those who sit at their screens.
    let priority = if student == member.caller.id {
        let already_waiting = backlog::admit(app, &mut transaction, student).await?;
        Priority::Live { already_waiting }
    } else {
        Priority::Regrade
    };
    let place_in_day = if has_secret_tests && !member.is_staff() {
        grades::place_in_day(&mut transaction, &authors, submitted_at, member.course.zone).await?
    } else {
        0
    };
    program.store(&mut transaction).await?;
    if sent.id() != program.id() {
        sent.store(&mut transaction).await?;
    }
    sqlx::query!(
        "with stored as (
             insert into submissions (id, assignment_id, user_id, upload, program, language,
                                      submitted_at, by_staff, idempotency_key, place_in_day,
                                      dropped)
             values ($1, $2, $3, $4, $5, $6, $7, $8, $10, $11, $12)
         )
         insert into submission_authors (submission_id, assignment_id, user_id)
         select $1, $2, unnest($9::bigint[])",
        id.0,
        current.id.0,
        student.0,
        sent.id().0,
        program.id().0,
        language.to_string(),
        submitted_at,
        member.is_staff(),
        &authors
            .iter()
            .map(|work| work.student.0)
            .collect::<Vec<_>>(),
        key,
        place_in_day,
        &dropped,
    )
    .execute(&mut *transaction)
    .await?;
    for author in authors {
        audit::record(
            &mut transaction,
            author.entry(app, member, Event::Submitted).of(id),
        )
        .await?;
    }
    jobs::enqueue(&mut transaction, [jobs::Grade { submission: id }], priority).await?;
    transaction.commit().await?;
    tracing::info!(submission = %id.0, "accepted");
    Ok(accepted)
}

async fn check(
    app: &App,
    student: UserId,
    version: Current,
    parts: Vec<(String, Vec<u8>)>,
) -> Result<Checked> {
    let assignment = assignments::outline(app, version).await?;
    let unpack = move || {
        let sent = HashedFiles::new(&parts.iter().cloned().collect());
        let received = upload::receive(parts, upload::SUBMISSION)?;
        Ok::<_, Error>((sent, HashedFiles::new(&received.files), received))
    };
    let (sent, program, received) = tokio::task::spawn_blocking(unpack).await??;
    Ok(Checked {
        sent,
        program,
        dropped: received.dropped,
        is_project: assignment.spec().project.is_some(),
        has_secret_tests: assignment.secret_test_count() > 0,
        language: screen(app, student, assignment, received.files.into()).await?,
    })
}
