use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::CourseId;
use crate::jobs::{self, Worker};

/// How grading is keeping up.
#[derive(Debug, Serialize, ToSchema)]
pub struct QueueHealth {
    /// Uploads that wait for a worker, and have no result yet.
    pub waiting: i64,
    /// Submissions that wait to be graded again.
    pub regrades: i64,
    /// With a worker.
    pub running: i64,
    /// Failed on our side.
    pub failed: i64,
    /// The age of the oldest upload that is still to get its first result. What staff handed in
    /// for a student is left out: it may be dated earlier, and nobody waits for it.
    pub oldest_wait_seconds: Option<i64>,
    /// Those of the whole server. With none, nothing is graded.
    pub workers: Vec<Worker>,
}

/// For one course's staff.
pub async fn queue_health(app: &App, member: &Member) -> Result<QueueHealth> {
    member.require_staff("see the queue")?;
    QueueHealth::read(app, Some(member.course.id)).await
}

impl QueueHealth {
    /// Of one course, or of all.
    pub(crate) async fn read(app: &App, course: Option<CourseId>) -> Result<Self> {
        let row = sqlx::query!(
            r#"select count(*) filter (where status = 'queued' and result_id is null) as "waiting!",
                      count(result_id) filter (where status = 'queued') as "regrades!",
                      count(*) filter (where status = 'running') as "running!",
                      count(*) filter (where status = 'failed') as "failed!",
                      min(submitted_at) filter (where status <> 'failed' and result_id is null and not by_staff)
                          as oldest
               from submissions join assignments on assignments.id = assignment_id
               where status <> 'graded' and ($1::bigint is null or course_id = $1)"#,
            course.map(|course| course.0),
        )
        .fetch_one(&app.db)
        .await?;
        Ok(Self {
            waiting: row.waiting,
            regrades: row.regrades,
            running: row.running,
            failed: row.failed,
            oldest_wait_seconds: row.oldest.map(|at| (app.now() - at).num_seconds().max(0)),
            workers: jobs::live_workers(&app.db).await?,
        })
    }
}
