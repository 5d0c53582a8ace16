//! What waits for a course's staff.

use pagella_similarity::CLOSE;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::courses::Member;
use crate::error::Result;

/// What staff have yet to look at, in the whole course.
#[derive(Debug, Serialize, ToSchema)]
pub struct Awaiting {
    /// Regrade requests with no answer.
    pub requests: i64,
    /// Gradings that failed on our side.
    pub failures: i64,
    /// Members who are kept out until their account is confirmed.
    pub held: i64,
    /// The assignments in which something is to be decided.
    pub assignments: Vec<AwaitingDecision>,
}

/// What is to be decided in one assignment.
#[derive(Debug, Serialize, ToSchema)]
pub struct AwaitingDecision {
    /// Its name in addresses.
    pub slug: String,
    /// Submissions with an undecided test or a flagged bonus.
    pub reviews: i64,
    /// Undecided pairs that are at least half alike.
    pub similar_pairs: i64,
}

impl Awaiting {
    /// Whether nothing waits.
    pub fn is_empty(&self) -> bool {
        self.requests + self.failures + self.held == 0 && self.assignments.is_empty()
    }
}

/// Counts it.
pub async fn awaiting(app: &App, member: &Member) -> Result<Awaiting> {
    member.require_staff("see the dashboard")?;
    let course = sqlx::query!(
        r#"select (select count(*) from regrade_requests join assignments on assignments.id = assignment_id
                   where course_id = $1 and answer is null) as "requests!",
                  (select count(*) from submissions join assignments on assignments.id = assignment_id
                   where course_id = $1 and status = 'failed') as "failures!",
                  (select count(*) from enrolments where course_id = $1 and is_held) as "held!""#,
        member.course.id.0
    )
    .fetch_one(&app.db)
    .await?;
    let mut assignments = sqlx::query_as!(
        AwaitingDecision,
        r#"with undecided as materialized (select assignment_id from undecided_submissions)
           select slug,
                  (select count(*) from undecided where assignment_id = assignments.id) as "reviews!",
                  (select count(*) from similar_pairs
                   where assignment_id = assignments.id and score >= $2 and decision is null) as "similar_pairs!"
           from assignments where course_id = $1 order by slug"#,
        member.course.id.0,
        f64::from(CLOSE),
    )
    .fetch_all(&app.db)
    .await?;
    assignments.retain(|it| it.reviews + it.similar_pairs > 0);
    Ok(Awaiting {
        requests: course.requests,
        failures: course.failures,
        held: course.held,
        assignments,
    })
}
