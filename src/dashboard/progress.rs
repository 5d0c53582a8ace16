//! A course's assignments side by side.

use chrono::TimeDelta;

use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::Column;

/// How far the class has come with an assignment.
#[derive(Debug)]
pub struct Progress {
    /// The assignment.
    pub column: Column,
    /// Students on the roster.
    pub enrolled: i64,
    /// Those who have submitted.
    pub submitted: i64,
    /// Those who have done so in the last two weeks.
    pub active: i64,
}

/// Every assignment, in the order in which they were made.
pub async fn progress(app: &App, member: &Member) -> Result<Vec<Progress>> {
    member.require_staff("see the dashboard")?;
    let counts = sqlx::query!(
        r#"with students as (select user_id from enrolments where course_id = $1 and role = 'student')
           select id, (select count(*) from students) as "enrolled!", submitted as "submitted!", active as "active!"
           from assignments, lateral (
               select count(*) as submitted, count(*) filter (where latest > $2) as active
               from (
                   select max(submitted_at) as latest
                   from submissions join submission_authors authors on submission_id = submissions.id
                   where submissions.assignment_id = assignments.id
                       and authors.user_id in (select user_id from students)
                   group by authors.user_id
               ) authors
           ) tally
           where course_id = $1"#,
        member.course.id.0,
        app.now() - TimeDelta::weeks(2),
    )
    .fetch_all(&app.db)
    .await?;
    let columns = Column::read_all(&app.db, member.course.id)
        .await?
        .into_iter();
    let progress = columns.filter_map(|column| {
        let count = counts.iter().find(|count| count.id == column.id)?;
        Some(Progress {
            column,
            enrolled: count.enrolled,
            submitted: count.submitted,
            active: count.active,
        })
    });
    Ok(progress.collect())
}

/// The slug of the assignment that most students are working on, or have worked on.
pub async fn busiest(app: &App, member: &Member) -> Result<Option<String>> {
    let all = progress(app, member).await?.into_iter();
    Ok(all
        .max_by_key(|it| (it.active, it.submitted > 0))
        .map(|it| it.column.slug))
}
