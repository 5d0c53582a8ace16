use super::{CourseSummary, Member, NewCourse, create, show};
use crate::app::App;
use crate::auth::Caller;
use crate::error::Result;
use crate::{assignments, similarity};

/// Starts a new year from a course, archived or not: its settings, staff and assignments, with new
/// secret tests. Students, their work, notices and the join code stay behind.
pub async fn copy(
    app: &App,
    caller: Caller,
    slug: &str,
    mut new: NewCourse,
) -> Result<CourseSummary> {
    let member = Member::enter_even_if_archived(app, caller, slug).await?;
    member.require_instructor("copy a course")?;
    member.caller.require_real("copy a course")?;
    let original = show(app, &member).await?;
    new.title.get_or_insert(original.title);
    new.time_zone.get_or_insert(original.time_zone);
    new.refresh_schedule
        .get_or_insert(original.refresh_schedule);

    let mut transaction = app.db.begin().await?;
    let copy = create::insert(app, &mut *transaction, &new).await?;
    // Anyone can add staff to the demo course, so only the caller comes along from there.
    sqlx::query!(
        "insert into enrolments (course_id, user_id, role, name, email, is_held)
         select $2, user_id, role, enrolments.name, enrolments.email, is_held
         from enrolments join users on id = user_id
         where course_id = $1 and role <> 'student' and (not $3 or user_id = $4)
         for share",
        member.course.id.0,
        copy.0,
        member.course.is_demo,
        member.caller.id.0,
    )
    .execute(&mut *transaction)
    .await?;
    assignments::copy_all(&mut transaction, member.course.id, copy, app.now()).await?;
    similarity::carry_over(&mut transaction, member.course.id, copy).await?;
    transaction.commit().await?;
    show(app, &Member::enter(app, member.caller, &new.slug).await?).await
}
