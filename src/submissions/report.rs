use std::time::Duration;

use chrono::{DateTime, Utc};
use pagella_core::{Report, StudentReport};
use serde::Serialize;
use sqlx::types::Json;
use tokio::time::{Instant, sleep_until};
use utoipa::ToSchema;

use super::{Status, Submission, reach};
use crate::app::App;
use crate::auth::Caller;
use crate::error::Result;
use crate::ids::SubmissionId;

/// The longest that one request waits.
pub const MAX_WAIT: Duration = Duration::from_secs(300);

/// A submission and its result, as the caller may see them.
#[derive(Debug, Serialize, ToSchema)]
pub struct SubmissionReport {
    /// The submission.
    pub id: SubmissionId,
    /// How far grading has come.
    pub status: Status,
    /// Its course.
    pub course: String,
    /// Its assignment.
    pub assignment: String,
    /// Who sent it.
    pub username: String,
    /// When it arrived.
    pub submitted_at: DateTime<Utc>,
    /// The assignment version of the result.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub version: Option<i32>,
    /// Why grading failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub failure: Option<String>,
    /// The latest result, which stands while a regrade waits. Absent before the first.
    #[serde(flatten)]
    pub report: Option<VisibleReport>,
}

/// A report, cut to what its reader may see.
#[derive(Debug, Serialize, ToSchema)]
#[serde(untagged)]
pub enum VisibleReport {
    /// Everything.
    Staff(Box<Report>),
    /// Of a secret test, only whether it passed.
    Student(Box<StudentReport>),
}

/// The report, as soon as it is final or `wait` has passed.
pub async fn report(
    app: &App,
    caller: &Caller,
    id: SubmissionId,
    wait: Duration,
) -> Result<SubmissionReport> {
    let deadline = Instant::now() + wait.min(MAX_WAIT);
    let submission = reach(app, caller, id).await?;
    let mut waiter = app.waiters.join(id);
    loop {
        let report = read(app, &submission).await?;
        if report.status.is_final() || Instant::now() >= deadline || app.stopping.is_cancelled() {
            return Ok(report);
        }
        tokio::select! {
            () = waiter.changed() => {}
            () = sleep_until(deadline) => {}
            () = app.stopping.cancelled() => {}
        }
    }
}

async fn read(app: &App, submission: &Submission) -> Result<SubmissionReport> {
    let row = sqlx::query!(
        r#"select status, failure, results.version as "version?", report as "report?: Json<Report>"
           from submissions left join results on results.id = result_id
           where submissions.id = $1"#,
        submission.id.0
    )
    .fetch_one(&app.db)
    .await?;

    let is_staff = submission.viewer.is_staff();
    let failure = row.failure.filter(|_| row.status == Status::Failed).map(|cause| {
        // The cause may quote a checker or a secret test.
        let for_students = "Grading failed on our side. Your work is stored, and will be graded \
                            again at the next refresh.";
        if is_staff { cause } else { for_students.into() }
    });
    let report = row.report.map(|Json(report)| {
        if is_staff {
            VisibleReport::Staff(Box::new(report))
        } else {
            VisibleReport::Student(Box::new(report.for_student()))
        }
    });
    Ok(SubmissionReport {
        id: submission.id,
        status: row.status,
        course: submission.viewer.course.slug.clone(),
        assignment: submission.assignment_slug.clone(),
        username: submission.username.clone(),
        submitted_at: submission.submitted_at,
        version: row.version,
        failure,
        report,
    })
}
