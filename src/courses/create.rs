use serde::Deserialize;
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::{CourseSummary, Member, show};
use crate::app::App;
use crate::auth::Caller;
use crate::error::{Error, Result};
use crate::ids::CourseId;
use crate::names;
use crate::refresh::Schedule;

/// What to make a course with. In a copy, what is left out is the original's.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewCourse {
    /// Its name in addresses: lower-case letters, digits, `-` and `_`.
    #[schema(example = "architetture-2027")]
    pub slug: String,
    /// Its name for people; the slug by default.
    pub title: Option<String>,
    /// An IANA zone; `UTC` by default.
    #[schema(example = "Europe/Rome")]
    pub time_zone: Option<String>,
    /// When results are refreshed, as five cron fields in that zone; `0 4 * * *` by default.
    pub refresh_schedule: Option<String>,
}

/// Makes an empty course.
pub async fn create(app: &App, caller: &Caller, new: NewCourse) -> Result<CourseSummary> {
    caller.require_admin("create a course")?;
    insert(app, &app.db, &new).await?;
    show(app, &Member::enter(app, caller.clone(), &new.slug).await?).await
}

pub(super) async fn insert(
    app: &App,
    db: impl PgExecutor<'_>,
    new: &NewCourse,
) -> Result<CourseId> {
    let slug = names::slug(&new.slug)?;
    let title = names::line("title", new.title.as_deref().unwrap_or(slug))?;
    let time_zone = new.time_zone.as_deref().unwrap_or("UTC");
    let cron = new.refresh_schedule.as_deref().unwrap_or(Schedule::DAILY);
    let next_refresh_at = Schedule::parse(cron, time_zone)?.next_after(app.now())?;
    let created = sqlx::query_scalar!(
        "insert into courses (slug, title, time_zone, refresh_schedule, next_refresh_at)
         values ($1, $2, $3, $4, $5) on conflict do nothing
         returning id",
        slug,
        title,
        time_zone,
        cron,
        next_refresh_at,
    )
    .fetch_optional(db)
    .await?;
    created
        .ok_or_else(|| Error::Conflict(format!("The course {slug:?} exists. Choose another slug.")))
}
