use std::time::Duration;

use chrono::{DateTime, Utc};
use pagella_core::feedback::Explanation;
use pagella_core::{EmbargoedReport, Report, StudentReport};
use serde::Serialize;
use sqlx::types::Json;
use tokio::time::{Instant, sleep_until};
use utoipa::ToSchema;

use super::{Receipt, Status, Submission, reach, stored};
use crate::app::App;
use crate::auth::Caller;
use crate::deadlines::{self, Arrival, HiddenBy};
use crate::error::{Error, Result};
use crate::grades::{self, Audience, AuthorStanding};
use crate::ids::SubmissionId;

/// The longest that one request waits.
pub const MAX_WAIT: Duration = Duration::from_secs(300);
const OUR_FAILURE: &str =
    "Grading failed on our side. Your work is stored, and will be graded at the next refresh.";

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
    /// The grade that counts for the reader, or to staff for the sender, and this submission's
    /// part in it. `total` is only the score of tests and bonus. Null for staff's own uploads.
    pub standing: Option<AuthorStanding>,
    /// The same for the sender's partner. Staff only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub partner_standing: Option<AuthorStanding>,
    /// What arrived.
    #[serde(flatten)]
    pub receipt: Receipt,
    /// Whether secret results, and so the grade, are still hidden from the reader.
    pub hidden: bool,
    /// Why they are.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hidden_by: Option<HiddenBy>,
    /// Whether `explanation` is still being worked out.
    pub explanation_pending: bool,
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
    /// Of the secret tests, only how many passed.
    Student(Box<StudentReport>),
    /// Nothing that depends on a secret test.
    Hidden(Box<EmbargoedReport>),
}

/// What the caller asks of a report.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    /// How long to wait for it to be final.
    pub wait: Duration,
    /// Wait for its explanation too.
    pub explained: bool,
    /// Show staff only what the student sees.
    pub as_student: bool,
}

/// The report, as soon as it is final or the wait has passed.
pub async fn report(
    app: &App,
    caller: &Caller,
    id: SubmissionId,
    wanted: Wanted,
) -> Result<SubmissionReport> {
    let deadline = Instant::now() + wanted.wait.min(MAX_WAIT);
    let submission = reach(app, caller, id).await?;
    let is_staff = submission.viewer.is_staff() && !wanted.as_student;
    let receipt = Receipt::read(&app.db, &submission.upload).await?;
    let mut waiter = app.waiters.join(id);
    loop {
        let mut report = read(app, &submission, is_staff, receipt.clone()).await?;
        let is_ready =
            report.status.is_final() && !(wanted.explained && report.explanation_pending);
        if is_ready || Instant::now() >= deadline || app.stopping.is_cancelled() {
            let mut standings = standings(app, &submission, is_staff).await?.into_iter();
            (report.standing, report.partner_standing) = (standings.next(), standings.next());
            return Ok(report);
        }
        tokio::select! {
            () = waiter.changed() => {}
            () = sleep_until(deadline) => {}
            () = app.stopping.cancelled() => {}
        }
    }
}

/// A student's own; for staff the sender's, and then the partner's.
async fn standings(
    app: &App,
    submission: &Submission,
    is_staff: bool,
) -> Result<Vec<AuthorStanding>> {
    let viewer = &submission.viewer;
    let (audience, authors) = match (viewer.is_staff(), is_staff) {
        (false, _) => (Audience::Students, vec![viewer.caller.id]),
        (true, false) => (Audience::Students, submission.authors.clone()),
        (true, true) => (Audience::Staff, submission.authors.clone()),
    };
    let which = (submission.assignment, submission.id);
    let mut standings = grades::of_authors(app, viewer, audience, which, &authors).await?;
    standings.sort_by_key(|it| it.username.as_ref() != Some(&submission.username));
    Ok(standings)
}

async fn read(
    app: &App,
    submission: &Submission,
    is_staff: bool,
    receipt: Receipt,
) -> Result<SubmissionReport> {
    let mut row = sqlx::query!(
        r#"select status, failure, revealed, place_in_day, dropped, results.version as "version?",
                  report as "report?: Json<Report>", explanation as "explanation?: Json<Explanation>",
                  packed as "packed?", excerpts as "excerpts?",
                  explanation_key is not null and explanation is null as "unexplained!"
           from submissions left join results on results.id = result_id
           where submissions.id = $1"#,
        submission.id.0
    )
    .fetch_optional(&app.db)
    .await?
    // It can be erased while its reader waits.
    .ok_or_else(|| Error::NotFound("There is no such submission, or it is not yours.".into()))?;

    if let (Some(Json(report)), Some(packed), Some(excerpts)) =
        (&mut row.report, &row.packed, &row.excerpts)
    {
        let packed = (packed.as_slice(), excerpts.as_slice());
        stored::complete_report(&app.db, report, packed, &submission.program).await?;
    }
    let (mut hidden_by, mut has_embargo) = (None, false);
    if !is_staff && row.report.is_some() {
        let terms = deadlines::terms(&app.db, submission.assignment).await?;
        hidden_by = terms.hides(Arrival {
            submitted_at: submission.submitted_at,
            place_in_day: row.place_in_day,
            revealed: row.revealed,
        });
        has_embargo = hidden_by.is_some() && terms.has_embargo();
    }
    let hidden = hidden_by.is_some();
    let failure = row.failure.filter(|_| row.status == Status::Failed);
    // The cause may quote a checker or a secret test.
    let failure = failure.map(|cause| if is_staff { cause } else { OUR_FAILURE.into() });
    let report = row.report.map(|Json(mut report)| {
        report.explanation = row.explanation.map(|explanation| explanation.0);
        pagella_grader::note_dropped(&mut report, &row.dropped);
        match (is_staff, hidden) {
            (true, _) => VisibleReport::Staff(Box::new(report)),
            (false, false) => VisibleReport::Student(Box::new(report.for_student())),
            (false, true) if has_embargo => {
                VisibleReport::Hidden(report.for_student().embargoed().into())
            }
            (false, true) => VisibleReport::Hidden(report.for_student().past_daily_bound().into()),
        }
    });
    Ok(SubmissionReport {
        id: submission.id,
        status: row.status,
        course: submission.viewer.course.slug.clone(),
        assignment: submission.assignment_slug.clone(),
        username: submission.username.clone(),
        submitted_at: submission.submitted_at,
        standing: None,
        partner_standing: None,
        receipt,
        hidden,
        hidden_by,
        explanation_pending: row.unexplained && !has_embargo,
        version: row.version,
        failure,
        report,
    })
}
