use std::time::Duration;

use super::{Refresh, history, stale};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::CourseId;

/// Starts a refresh on an instructor's request, and waits for its end for up to `wait`.
/// Whatever is stale has been queued by the time that it returns.
pub async fn refresh(app: &App, member: &Member, wait: Duration) -> Result<Refresh> {
    member.require_instructor("refresh the results")?;
    let id = start(app, member.course.id, false).await?;
    history::show(app, member, id, wait).await
}

/// Starts a refresh that has fallen due, and with it a search for copied work.
pub async fn start_scheduled(app: &App, course: CourseId) -> Result<()> {
    start(app, course, true).await?;
    crate::similarity::request_for_course(app, course).await
}

/// A course has one refresh at a time: a second joins the one that is running, and extends it.
async fn start(app: &App, course: CourseId, scheduled: bool) -> Result<i64> {
    let started_at = app.now();
    let (queued, failure) = stale::requeue_course(app, course).await?;
    let id = sqlx::query_scalar!(
        "insert into refreshes (course_id, scheduled, started_at, queued, failure, last_serial)
         select $1, $2, $3, $4, $5, coalesce(max(
             (select max(serial) from submissions where assignment_id = assignments.id)
         ), 0)
         from assignments where course_id = $1
         on conflict (course_id) where status = 'running' do update
         set queued = refreshes.queued + excluded.queued, failure = excluded.failure,
             last_serial = greatest(refreshes.last_serial, excluded.last_serial), revealed = false
         returning id",
        course.0,
        scheduled,
        started_at,
        queued as i64,
        failure,
    );
    Ok(id.fetch_one(&app.db).await?)
}
