//! Grading again from nothing, for when staff doubt a result that no change has made stale.

use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::{AssignmentId, SubmissionId, UserId};
use crate::jobs::{self, Priority};
use crate::{assignments, submissions};

/// Work that will be built and tested again. Each keeps its result until the new one is stored.
#[derive(Debug, Serialize, ToSchema)]
pub struct Requeued {
    /// How many submissions.
    pub queued: usize,
}

/// Has one submission graded again, with no earlier run reused.
pub async fn regrade_submission(app: &App, caller: &Caller, id: SubmissionId) -> Result<Requeued> {
    let submission = submissions::reach(app, caller, id).await?;
    let only = Some((id, &submission.authors[..]));
    requeue(app, &submission.viewer, submission.assignment, only).await
}

/// The same for every submission to an assignment.
pub async fn regrade_assignment(app: &App, member: &Member, slug: &str) -> Result<Requeued> {
    let assignment = assignments::find(app, member, slug).await?.id;
    requeue(app, member, assignment, None).await
}

async fn requeue(
    app: &App,
    member: &Member,
    assignment: AssignmentId,
    only: Option<(SubmissionId, &[UserId])>,
) -> Result<Requeued> {
    member.require_staff("grade work again")?;
    let mut transaction = app.db.begin().await?;
    // A refresh takes the same lock, so the two never lock submissions in different orders.
    super::lock(&mut transaction, assignment).await?;
    // The new ticket voids a grading under way, which may have read the earlier results.
    let queued = sqlx::query_scalar!(
        "update submissions
         set status = 'queued', ticket = ticket + 1, tries = 0, reuse_after = (
             select coalesce(max(id), 0) from results where submission_id = submissions.id
         )
         where assignment_id = $1 and ($2::uuid is null or id = $2)
               and (result_id is not null or status = 'failed')
         returning id",
        assignment.0,
        only.map(|(id, _)| id.0),
    )
    .fetch_all(&mut *transaction)
    .await?;

    let entry = Entry::by(app, member, Event::GradedAgain).on(assignment);
    let (entries, priority): (Vec<_>, _) = match only {
        None => (vec![entry], Priority::Regrade),
        Some((id, authors)) => {
            let about = |student: &UserId| entry.clone().about(*student).of(id);
            (authors.iter().map(about).collect(), Priority::Upkeep)
        }
    };
    if !queued.is_empty() {
        for entry in entries {
            audit::record(&mut transaction, entry).await?;
        }
    }
    let gradings = queued.iter().map(|&submission| jobs::Grade { submission });
    jobs::enqueue(&mut transaction, gradings, priority).await?;
    transaction.commit().await?;
    Ok(Requeued {
        queued: queued.len(),
    })
}
