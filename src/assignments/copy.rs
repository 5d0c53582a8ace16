use chrono::{DateTime, Utc};
use sqlx::PgConnection;

use crate::auth::random_bytes;
use crate::error::Result;
use crate::ids::CourseId;

/// Copies a course's assignments into a new one: the version in force with a new key, the rubric
/// and the terms, with every date a year later.
pub async fn copy_all(
    transaction: &mut PgConnection,
    from: CourseId,
    to: CourseId,
    now: DateTime<Utc>,
) -> Result<()> {
    let zone = sqlx::query_scalar!(
        "update courses new set late_days = old.late_days, route_projects = old.route_projects
         from courses old
         where new.id = $2 and old.id = $1 returning old.time_zone",
        from.0,
        to.0
    )
    .fetch_one(&mut *transaction)
    .await?;
    let originals = sqlx::query_scalar!(
        "select id from assignments where course_id = $1 order by id",
        from.0
    )
    .fetch_all(&mut *transaction)
    .await?;
    for original in originals {
        sqlx::query!(
            "with copy as (
                 insert into assignments
                     (course_id, slug, secret_key, version, opens_at, due_at, closes_at,
                      days_before_sitting, late_penalty_percent, max_attempts, counts, reveal, pairs,
                      secret_results_a_day)
                 select $2, slug, $3, 1,
                        (opens_at at time zone $5 + interval '1 year') at time zone $5,
                        (due_at at time zone $5 + interval '1 year') at time zone $5,
                        (closes_at at time zone $5 + interval '1 year') at time zone $5,
                        days_before_sitting, late_penalty_percent, max_attempts, counts, reveal, pairs,
                        secret_results_a_day
                 from assignments where id = $1
                 returning id
             ), rubric as (
                 insert into rubric_items (assignment_id, slug, position, title, max_points)
                 select id, slug, position, title, max_points from copy, rubric_items
                 where assignment_id = $1
             )
             insert into assignment_versions
                 (assignment_id, version, files, title, max_grade, max_bonus, created_at,
                  project, tool_languages)
             select id, 1, files, title, max_grade, max_bonus, $4, project, tool_languages
             from copy, assignment_versions
             where (assignment_id, version) = (select id, version from assignments where id = $1)",
            original.0,
            to.0,
            &random_bytes::<32>()[..],
            now,
            zone,
        )
        .execute(&mut *transaction)
        .await?;
    }
    Ok(())
}
