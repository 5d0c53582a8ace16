//! Reads the results table.

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::{AssignmentId, UserId};
use crate::paging::{Page, Paging};

/// What stands above the rows.
#[derive(Debug, Serialize, ToSchema)]
pub struct TableHead {
    /// When a refresh or a release last published the table; null before the first.
    pub published_at: Option<DateTime<Utc>>,
    /// The caller's own pseudonym in this course, once a refresh has drawn one.
    pub pseudonym: Option<String>,
}

/// One student's line.
#[derive(Debug, Serialize, ToSchema)]
pub struct TableRow {
    /// The same for every assignment of the course, and unrelated to those of other courses.
    pub pseudonym: String,
    /// For staff only.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    /// The points for tests.
    #[serde(with = "pagella_core::decimal::option")]
    pub grade: Option<Decimal>,
    /// The points for efficiency.
    #[serde(with = "pagella_core::decimal::option")]
    pub bonus: Option<Decimal>,
    /// With any penalty, and released marks.
    #[serde(with = "pagella_core::decimal")]
    pub total: Decimal,
    /// Instructions on the public tests, for a program that passes every test.
    pub instructions: Option<i64>,
    /// The size of such a program, in an assignment that ranks by it.
    pub bytes: Option<i64>,
    /// Its language, in such an assignment.
    pub language: Option<String>,
    /// By instructions or bytes, from 1. Equal figures share a rank.
    pub rank: Option<i64>,
    /// By bytes, among the programs in its language.
    pub language_rank: Option<i64>,
}

/// An assignment's table, by rank, then total, then pseudonym.
///
/// Work that was annulled or hidden after the refresh drops out at once, and ranks are counted
/// afterwards, so that it leaves no gap.
pub async fn results_table(
    app: &App,
    member: &Member,
    slug: &str,
    paging: &Paging,
) -> Result<(TableHead, Page<TableRow>)> {
    let assignment = assignments::find(app, member, slug).await?.id;
    let head = sqlx::query_as!(
        TableHead,
        "select greatest(results_published_at, (
                    select released_at from assignments
                    where assignments.id = $3
                          and exists (select from published_results where assignment_id = $3 and released)
                )) as published_at,
                (select pseudonym from pseudonyms where course_id = $1 and user_id = $2)
         from courses where id = $1",
        member.course.id.0,
        member.caller.id.0,
        assignment.0,
    )
    .fetch_one(&app.db)
    .await?;
    let list = format!("results {}", assignment.0);
    let whole = rows(app, member, assignment, None);
    Ok((head, paging.of_whole(app, member, list, whole).await?))
}

/// The caller's line, wherever in the table it is.
pub async fn own_row(app: &App, member: &Member, slug: &str) -> Result<Option<TableRow>> {
    let assignment = assignments::find(app, member, slug).await?.id;
    let own = Some(member.caller.id);
    Ok(rows(app, member, assignment, own).await?.pop())
}

async fn rows(
    app: &App,
    member: &Member,
    assignment: AssignmentId,
    only: Option<UserId>,
) -> Result<Vec<TableRow>> {
    let rows = sqlx::query_as!(
        TableRow,
        r#"with shown as (
               select user_id, pseudonym, grade, bonus, total, instructions, bytes, language,
                      rank() over (order by instructions, bytes) as rank,
                      rank() over (partition by language order by bytes) as language_rank
               from published_results
               join assignments on assignments.id = assignment_id
               join enrolments using (course_id, user_id)
               join pseudonyms using (course_id, user_id)
               where assignment_id = $1 and role = 'student'
                     and (released_at is not null or (reveal <> 'release' and not released))
                     and user_id not in (select user_id from annulments where assignment_id = $1)
           )
           select pseudonym as "pseudonym!", grade, bonus, total as "total!", instructions, bytes, language,
                  case when coalesce(instructions, bytes) is not null then rank end as rank,
                  case when bytes is not null then language_rank end as language_rank,
                  (select username from users where $2 and id = user_id)
           from shown where user_id = coalesce($3, user_id)
           order by instructions, bytes, total desc, pseudonym collate "C""#,
        assignment.0,
        member.is_staff(),
        only.map(|user| user.0),
    );
    Ok(rows.fetch_all(&app.db).await?)
}
