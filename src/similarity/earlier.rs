//! The courses of earlier years, whose work a course's is compared with.

use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::CourseId;

const MAX_COURSES: usize = 50;

/// Each assignment is compared with the one of the same slug in these courses.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct EarlierCourses {
    /// Their slugs.
    pub courses: Vec<String>,
}

/// The course's earlier years.
pub async fn earlier_courses(app: &App, member: &Member) -> Result<EarlierCourses> {
    member.require_staff("look for copied work")?;
    let courses = sqlx::query_scalar!(
        "select slug from earlier_courses join courses on id = earlier_id where course_id = $1 order by slug",
        member.course.id.0
    );
    let courses = courses.fetch_all(&app.db).await?;
    Ok(EarlierCourses { courses })
}

/// Replaces them. Adding one shows its students' work to this course's staff, so it takes an
/// instructor of both.
pub async fn set_earlier_courses(
    app: &App,
    member: &Member,
    new: EarlierCourses,
) -> Result<EarlierCourses> {
    member.require_instructor("choose the earlier years")?;
    if new.courses.len() > MAX_COURSES || new.courses.contains(&member.course.slug) {
        return Err(Error::Invalid(
            "Name up to 50 courses, other than this one.".into(),
        ));
    }
    let old = earlier_courses(app, member).await?.courses;
    for slug in new.courses.iter().filter(|slug| !old.contains(slug)) {
        if member.course.is_demo {
            return Err(Error::Forbidden(
                "Anyone can join the demo course's staff, so it cannot show another course's work."
                    .into(),
            ));
        }
        let there = Member::enter_even_if_archived(app, member.caller.clone(), slug).await?;
        there.require_instructor("choose the earlier years")?;
    }
    sqlx::query!(
        "with wanted as (select id from courses where slug = any($2)),
              dropped as (
                  delete from earlier_courses where course_id = $1 and earlier_id not in (select id from wanted)
              )
         insert into earlier_courses select $1, id from wanted on conflict do nothing",
        member.course.id.0,
        &new.courses,
    )
    .execute(&app.db)
    .await?;
    earlier_courses(app, member).await
}

/// Gives a course's copy the original and its earlier years, and its assignments' known sources.
pub async fn carry_over(
    transaction: &mut PgConnection,
    from: CourseId,
    to: CourseId,
) -> Result<()> {
    sqlx::query!(
        "with years as (
             insert into earlier_courses
             select $2::bigint, $1::bigint union select $2, earlier_id from earlier_courses where course_id = $1
         )
         insert into known_sources (assignment_id, name, zip, added_at)
         select new.id, name, zip, added_at from known_sources
         join assignments old on old.id = assignment_id and old.course_id = $1
         join assignments new on new.slug = old.slug and new.course_id = $2
         order by known_sources.id",
        from.0,
        to.0,
    )
    .execute(transaction)
    .await?;
    Ok(())
}
