//! Uploads over time, in periods that follow the course's clocks.

use std::collections::HashSet;

use chrono::{DateTime, NaiveTime, TimeDelta, TimeZone, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use utoipa::ToSchema;

use super::class::Class;
use crate::app::App;
use crate::error::Result;
use crate::ids::{AssignmentId, UserId};

const MAX_PERIODS: i64 = 30;

/// The students' uploads in some hours or days.
#[derive(Debug, Serialize, ToSchema)]
pub struct Period {
    /// When it begins.
    pub since: DateTime<Utc>,
    /// When the next begins.
    pub until: DateTime<Utc>,
    /// How many arrived.
    pub uploads: i64,
}

/// From the first upload to the deadline, or to the last upload if that is later.
pub(super) async fn periods(app: &App, class: &Class, zone: Tz) -> Result<Vec<Period>> {
    let students: Vec<_> = class
        .students
        .iter()
        .map(|student| student.user.0)
        .collect();
    let span = sqlx::query!(
        "select min(submitted_at) as first, max(submitted_at) as last
         from submissions where assignment_id = $1 and user_id = any($2)",
        class.column.id.0,
        &students,
    )
    .fetch_one(&app.db)
    .await?;
    let Some((first, last)) = span.first.zip(span.last) else {
        return Ok(Vec::new());
    };
    // A deadline at midnight ends a day: it needs no period of its own.
    let due = class
        .column
        .terms
        .due_at
        .map(|due| due - TimeDelta::seconds(1));
    let edges = edges(first, last.max(due.unwrap_or(last)), zone);
    let counts = sqlx::query!(
        r#"select width_bucket(submitted_at, $3::timestamptz[]) - 1 as "period!", count(*) as "uploads!"
           from submissions where assignment_id = $1 and user_id = any($2) group by 1"#,
        class.column.id.0,
        &students,
        &edges,
    )
    .fetch_all(&app.db)
    .await?;
    let periods = edges.windows(2).zip(0..).map(|(edges, index)| Period {
        since: edges[0],
        until: edges[1],
        uploads: counts
            .iter()
            .find(|count| count.period == index)
            .map_or(0, |count| count.uploads),
    });
    Ok(periods.collect())
}

fn edges(first: DateTime<Utc>, last: DateTime<Utc>, zone: Tz) -> Vec<DateTime<Utc>> {
    let needed = (last - first).num_hours() / (MAX_PERIODS - 2) + 1;
    let hours = [1, 3, 6, 12].into_iter().find(|hours| *hours >= needed);
    let step = TimeDelta::hours(hours.unwrap_or((needed + 23) / 24 * 24));
    let mut local = first
        .with_timezone(&zone)
        .date_naive()
        .and_time(NaiveTime::MIN);
    let mut edges = Vec::new();
    while edges.last().is_none_or(|edge| *edge <= last) {
        // Where the clocks skip a time, the period begins when they have jumped.
        let at = |local| zone.from_local_datetime(&local).earliest();
        let edge = at(local).or_else(|| at(local + TimeDelta::hours(1)));
        edges.extend(edge.map(|edge| edge.to_utc()));
        local += step;
    }
    edges.dedup();
    edges.split_off(
        edges
            .partition_point(|edge| *edge <= first)
            .saturating_sub(1),
    )
}

/// Who sent something in a period.
pub(super) async fn senders(
    app: &App,
    assignment: AssignmentId,
    since: Option<DateTime<Utc>>,
    until: Option<DateTime<Utc>>,
) -> Result<HashSet<UserId>> {
    let query = sqlx::query_scalar!(
        "select distinct user_id from submissions
         where assignment_id = $1 and coalesce(submitted_at >= $2, true) and coalesce(submitted_at < $3, true)",
        assignment.0,
        since,
        until,
    );
    Ok(query.fetch_all(&app.db).await?.into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn days_begin_at_the_courses_midnight_across_a_change_of_the_clocks() {
        let rome = chrono_tz::Europe::Rome;
        let time = |text: &str| text.parse().unwrap();
        let edges = edges(
            time("2026-10-15T09:00:00Z"),
            time("2026-11-02T22:59:59Z"),
            rome,
        );

        assert_eq!(edges.len(), 20);
        assert!(
            edges
                .iter()
                .all(|edge| edge.with_timezone(&rome).time() == NaiveTime::MIN)
        );
    }
}
