//! A course's settings, and archiving it.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{CourseSummary, Member, show};
use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::auth::Caller;
use crate::error::{Error, Result};
use crate::grades::{Affected, Totals};
use crate::names;
use crate::refresh::Schedule;

/// New settings. What is left out stays as it is.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CourseChange {
    /// Its name for people.
    pub title: Option<String>,
    /// An IANA zone. Dates that are already set keep their instant.
    #[schema(example = "Europe/Rome")]
    pub time_zone: Option<String>,
    /// When results are refreshed, as five cron fields in that zone.
    pub refresh_schedule: Option<String>,
    /// Lets a student hand in only the project of their own name, or of their partner's.
    pub route_projects: Option<bool>,
}

/// Changes a course's settings.
pub async fn change(app: &App, member: &Member, change: CourseChange) -> Result<CourseSummary> {
    member.require_instructor("change the course's settings")?;
    let title = change
        .title
        .map(|title| names::line("title", &title))
        .transpose()?;
    let mut transaction = app.db.begin().await?;
    let old = sqlx::query!(
        "select title, time_zone, refresh_schedule, route_projects from courses
         where id = $1 for no key update",
        member.course.id.0
    )
    .fetch_one(&mut *transaction)
    .await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    let mut text = |name, stored: String, sent: Option<String>| match sent {
        Some(sent) => edit.field(name, stored, sent),
        None => stored,
    };
    let title = text("title", old.title, title);
    let time_zone = text("time_zone", old.time_zone.clone(), change.time_zone);
    let cron = text(
        "refresh_schedule",
        old.refresh_schedule,
        change.refresh_schedule,
    );
    let routes =
        (change.route_projects).map(|sent| edit.field("route_projects", old.route_projects, sent));
    member.caller.consent.require(edit.conflicts())?;
    // Days of lateness are counted in the zone.
    let totals = if time_zone == old.time_zone {
        None
    } else {
        Some(Totals::read(&mut transaction, app, member, Affected::Course).await?)
    };
    let now = app.now();
    // A refresh that is already due still runs.
    sqlx::query!(
        "update courses set title = $2, time_zone = $3, refresh_schedule = $4,
             route_projects = coalesce($7, route_projects),
             next_refresh_at = case when next_refresh_at > $6 then $5 else next_refresh_at end
         where id = $1",
        member.course.id.0,
        title,
        time_zone,
        cron,
        Schedule::parse(&cron, &time_zone)?.next_after(now)?,
        now,
        routes,
    )
    .execute(&mut *transaction)
    .await?;
    if let Some(totals) = totals {
        totals.confirm_losses(&mut transaction, app, member).await?;
        let event = Event::TimeZoneChanged { zone: time_zone };
        audit::record(&mut transaction, Entry::by(app, member, event)).await?;
    }
    transaction.commit().await?;
    show(app, member).await
}

/// Makes a course read-only.
pub async fn archive(app: &App, caller: Caller, slug: &str) -> Result<CourseSummary> {
    set_archived(app, caller, slug, true).await
}

/// Opens an archived course again.
pub async fn unarchive(app: &App, caller: Caller, slug: &str) -> Result<CourseSummary> {
    set_archived(app, caller, slug, false).await
}

async fn set_archived(
    app: &App,
    caller: Caller,
    slug: &str,
    archived: bool,
) -> Result<CourseSummary> {
    let member = Member::enter_even_if_archived(app, caller, slug).await?;
    member.require_instructor("archive or unarchive a course")?;
    if member.course.is_demo {
        return Err(Error::Forbidden("The demo course is always open.".into()));
    }
    sqlx::query!(
        "update courses set archived_at = case when $2 then coalesce(archived_at, $3) end where id = $1",
        member.course.id.0,
        archived,
        app.now(),
    )
    .execute(&app.db)
    .await?;
    show(app, &member).await
}
