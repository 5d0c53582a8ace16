use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::assignments::{self, Current};
use crate::courses::Member;
use crate::error::Result;
use crate::ids::CourseId;
use crate::jobs::{self, Priority};

/// What a refresh set going.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Refreshed {
    /// Submissions queued to be graded again.
    pub queued: usize,
}

/// Refreshes a course on an instructor's request.
pub async fn refresh(app: &App, member: &Member) -> Result<Refreshed> {
    member.require_instructor("refresh the results")?;
    requeue_stale(app, member.course.id).await
}

/// Queues every submission that failed on our side, or whose result comes from another version
/// or toolchain. One assignment that cannot be loaded does not hold back the others.
pub async fn requeue_stale(app: &App, course: CourseId) -> Result<Refreshed> {
    let assignments = sqlx::query_as!(
        Current,
        "select id, version from assignments where course_id = $1",
        course.0
    )
    .fetch_all(&app.db)
    .await?;
    crate::grades::reveal_for_refresh(&mut *app.db.acquire().await?, course).await?;
    let mut outcomes = Vec::new();
    for assignment in assignments {
        outcomes.push(requeue_assignment(app, assignment).await);
    }
    Ok(Refreshed {
        queued: outcomes.into_iter().sum::<Result<usize>>()?,
    })
}

async fn requeue_assignment(app: &App, current: Current) -> Result<usize> {
    let has_work = sqlx::query_scalar!(
        r#"select exists (select from submissions where assignment_id = $1) as "any!""#,
        current.id.0
    )
    .fetch_one(&app.db)
    .await?;
    if !has_work {
        return Ok(0);
    }
    let fingerprint = assignments::load(app, current)
        .await?
        .fingerprint()
        .to_string();

    let mut transaction = app.db.begin().await?;
    // The new ticket voids a grading that is under way with an older version.
    let stale = sqlx::query_scalar!(
        "update submissions set status = 'queued', ticket = ticket + 1, tries = 0
         where assignment_id = $1 and case status
             when 'queued' then false
             when 'failed' then true
             when 'running' then version <> $2
             when 'graded' then version <> $2
                 or (select fingerprint from results where id = result_id) <> $3
         end
         returning id",
        current.id.0,
        current.version,
        fingerprint,
    )
    .fetch_all(&mut *transaction)
    .await?;
    let regrades = stale.iter().map(|&submission| jobs::Grade { submission });
    jobs::enqueue(&mut transaction, regrades, Priority::Regrade).await?;
    transaction.commit().await?;
    Ok(stale.len())
}
