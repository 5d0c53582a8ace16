//! What staff may read of a course's refreshes.

use std::time::Duration;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::finish;
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::paging::{Page, Paging};
use crate::patience::Patience;

/// How far a refresh has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "refresh_status", rename_all = "lowercase")]
pub enum RefreshStatus {
    /// Submissions are being graded.
    Running,
    /// Every result is up to date, and the table is published.
    Finished,
    /// Something could not be graded. The next refresh tries again.
    Failed,
}

/// One refresh of a course.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Refresh {
    /// By which to ask how it goes.
    pub id: i64,
    /// How far it has come.
    pub status: RefreshStatus,
    /// Whether the schedule started it, and not a request.
    pub scheduled: bool,
    /// When it began.
    pub started_at: DateTime<Utc>,
    /// When it ended.
    pub finished_at: Option<DateTime<Utc>>,
    /// Submissions queued to be graded again.
    pub queued: i64,
    /// What went wrong.
    pub failure: Option<String>,
}

/// The last refresh and the next.
#[derive(Debug, Serialize, ToSchema)]
pub struct Timetable {
    /// Five cron fields.
    pub schedule: String,
    /// The zone that they are in.
    pub time_zone: String,
    /// The latest, which may still be running.
    pub last: Option<Refresh>,
    /// When the schedule starts the next.
    pub next_at: DateTime<Utc>,
}

/// A refresh, as soon as it has ended or `wait` has passed.
pub async fn show(app: &App, member: &Member, id: i64, wait: Duration) -> Result<Refresh> {
    let patience = Patience::new(app, wait);
    loop {
        let found = up_to(app, member, id, 1)
            .await?
            .pop()
            .filter(|refresh| refresh.id == id);
        let refresh =
            found.ok_or_else(|| Error::NotFound("This course has no such refresh.".into()))?;
        if refresh.status != RefreshStatus::Running || !patience.pause().await {
            return Ok(refresh);
        }
        // Sooner than the schedule's next tick would.
        finish::advance(app, id).await?;
    }
}

/// A course's refreshes, newest first.
pub async fn list(app: &App, member: &Member, paging: &Paging) -> Result<Page<Refresh>> {
    let newest = paging
        .key::<i64>()?
        .map_or(i64::MAX, |id| id.saturating_sub(1));
    let refreshes = up_to(app, member, newest, paging.rows()?).await?;
    Ok(paging.page(refreshes, |refresh| refresh.id.to_string()))
}

/// When the course was last refreshed, and when it will be next.
pub async fn timetable(app: &App, member: &Member) -> Result<Timetable> {
    let last = up_to(app, member, i64::MAX, 1).await?.pop();
    let course = sqlx::query!(
        "select refresh_schedule, time_zone, next_refresh_at from courses where id = $1",
        member.course.id.0
    )
    .fetch_one(&app.db)
    .await?;
    Ok(Timetable {
        schedule: course.refresh_schedule,
        time_zone: course.time_zone,
        last,
        next_at: course.next_refresh_at,
    })
}

async fn up_to(app: &App, member: &Member, newest: i64, rows: i64) -> Result<Vec<Refresh>> {
    member.require_staff("see the refreshes")?;
    let query = sqlx::query_as!(
        Refresh,
        "select id, status, scheduled, started_at, finished_at, queued, failure from refreshes
         where course_id = $1 and id <= $2 order by id desc limit $3",
        member.course.id.0,
        newest,
        rows,
    );
    Ok(query.fetch_all(&app.db).await?)
}
