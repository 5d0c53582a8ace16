//! The bound on how many of a student's uploads a day have their secret results shown. Without
//! one, a program could be fitted to the secret tests by trial alone.

use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use sqlx::PgConnection;

use super::{Audience, Gradebook, Work};
use crate::app::App;
use crate::error::Result;
use crate::ids::{AssignmentId, CourseId, UserId};

/// A new upload's place among its authors' uploads of that day. The caller has locked them.
pub async fn place_in_day(
    transaction: &mut PgConnection,
    authors: &[Work],
    submitted_at: DateTime<Utc>,
    zone: Tz,
) -> Result<i32> {
    let student = |place: usize| authors.get(place).map(|it| it.student.0);
    // A student or a pair. With arrays, Postgres would plan this anew for every upload.
    let latest = sqlx::query!(
        r#"select submitted_at as "submitted_at!", place_in_day as "place_in_day!"
           from (values ($2::bigint), ($3::bigint)) as author (student)
           cross join lateral (
               select submitted_at, place_in_day from submissions
               where assignment_id = $1 and user_id = student and not by_staff
               order by serial desc limit 1
           ) latest"#,
        authors.first().map(|it| it.assignment.0),
        student(0),
        student(1),
    )
    .fetch_all(transaction)
    .await?;
    let day = |time: DateTime<Utc>| time.with_timezone(&zone).date_naive();
    let today = latest
        .iter()
        .filter(|it| day(it.submitted_at) >= day(submitted_at));
    Ok(today.map(|it| it.place_in_day).max().unwrap_or(0) + 1)
}

/// Takes the bound off a new assignment if it is the demo's, whose visitors share their accounts.
pub async fn lift_in_demo(transaction: &mut PgConnection, assignment: AssignmentId) -> Result<()> {
    sqlx::query!(
        "update assignments set secret_results_a_day = null
         where id = $1 and (select is_demo from courses where id = course_id)",
        assignment.0
    )
    .execute(transaction)
    .await?;
    Ok(())
}

/// Of the uploads past the bound, shows each student the one that counts for them.
pub(super) async fn reveal_counting(
    app: &App,
    transaction: &mut PgConnection,
    course: CourseId,
) -> Result<()> {
    let students = sqlx::query_scalar!(
        r#"select distinct authors.user_id as "student: UserId"
           from assignments
           join submissions on submissions.assignment_id = assignments.id
           join submission_authors authors on submission_id = submissions.id
           where course_id = $1 and place_in_day > secret_results_a_day and not revealed"#,
        course.0
    )
    .fetch_all(&mut *transaction)
    .await?;
    if students.is_empty() {
        return Ok(());
    }
    let book = Gradebook::open(app, course, Audience::Staff).await?;
    let mut counting = Vec::new();
    (book.only_students(students))
        .each_row(|row| {
            counting.extend(row.standings.iter().filter_map(|it| Some(it.submission?.0)))
        })
        .await?;
    sqlx::query!(
        "update submissions set revealed = true from assignments
         where submissions.id = any($1) and assignments.id = assignment_id
               and place_in_day > secret_results_a_day and result_id is not null and not revealed
               and (reveal <> 'release' or released_at is not null)",
        &counting
    )
    .execute(transaction)
    .await?;
    Ok(())
}
