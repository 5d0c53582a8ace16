use std::time::Duration;

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use croner::Cron;

use super::finish;
use crate::app::App;
use crate::error::{Error, Result};
use crate::jobs::{self, Priority};
use crate::names;

const TICK: Duration = Duration::from_secs(1);

/// When a course is refreshed.
#[derive(Debug)]
pub struct Schedule {
    cron: Cron,
    zone: Tz,
}

impl Schedule {
    /// The default: every night at four.
    pub const DAILY: &str = "0 4 * * *";

    /// Reads five cron fields, and the IANA zone that they are in.
    pub fn parse(cron: &str, zone: &str) -> Result<Self> {
        let zone = zone.parse().map_err(|_| {
            let zone = names::quoted(zone);
            Error::Invalid(format!(
                "{zone} is not a time zone. Use a name such as Europe/Rome."
            ))
        })?;
        let parsed = cron
            .parse()
            .ok()
            .filter(|_| cron.split_whitespace().count() == 5);
        let cron = parsed.ok_or_else(|| {
            Error::Invalid(format!(
                "{} is not a schedule. Give five cron fields, such as \"{}\".",
                names::quoted(cron),
                Self::DAILY
            ))
        })?;
        Ok(Self { cron, zone })
    }

    /// The first time that falls due after `time`.
    pub fn next_after(&self, time: DateTime<Utc>) -> Result<DateTime<Utc>> {
        let next = self
            .cron
            .find_next_occurrence(&time.with_timezone(&self.zone), false);
        let next = next.map_err(|_| Error::Invalid("This schedule never falls due.".into()))?;
        Ok(next.to_utc())
    }
}

/// Queues each course's refresh when it falls due, and ends those that are done, for ever.
pub async fn keep_schedules(app: App) {
    loop {
        if let Err(error) = queue_due(&app).await {
            tracing::warn!("cannot check the schedules: {error:#}");
        }
        if let Err(error) = finish::advance_all(&app).await {
            tracing::warn!("cannot end a refresh: {error:#}");
        }
        tokio::time::sleep(TICK).await;
    }
}

/// The row lock makes one server of many do it. Times missed while all were down count once.
async fn queue_due(app: &App) -> Result<()> {
    let now = app.now();
    let mut transaction = app.db.begin().await?;
    let due = sqlx::query!(
        "select id, refresh_schedule, time_zone from courses
         where next_refresh_at <= $1 and archived_at is null
         for no key update skip locked",
        now
    )
    .fetch_all(&mut *transaction)
    .await?;
    for course in due {
        let next = Schedule::parse(&course.refresh_schedule, &course.time_zone)?.next_after(now)?;
        sqlx::query!(
            "update courses set next_refresh_at = $2 where id = $1",
            course.id.0,
            next
        )
        .execute(&mut *transaction)
        .await?;
        let job = jobs::Refresh { course: course.id };
        jobs::enqueue(&mut transaction, [job], Priority::Upkeep).await?;
    }
    Ok(transaction.commit().await?)
}
