use super::Member;
use crate::app::App;
use crate::auth::{Caller, Grant, Scope};
use crate::error::Result;
use crate::grades::enrolled_student;

/// A caller who is one of the course's students, for staff to see exactly what that student sees.
/// It reaches this course alone, where staff may read all of it anyway. Use it only to read.
pub async fn as_student(app: &App, member: &Member, username: &str) -> Result<Caller> {
    member.require_staff("see the course as a student")?;
    let id = enrolled_student(app, member, username).await?;
    let student = sqlx::query!(
        "select username, enrolments.name, is_sample from users join enrolments on user_id = id
         where id = $1 and course_id = $2",
        id.0,
        member.course.id.0,
    )
    .fetch_one(&app.db)
    .await?;
    Ok(Caller {
        id,
        username: student.username,
        name: student.name,
        is_admin: false,
        is_sample: student.is_sample,
        token: None,
        grant: Grant {
            scope: vec![Scope::Read],
            course: Some(member.course.id),
            expires_at: None,
        },
        writes: false,
        seen: Default::default(),
        consent: Default::default(),
    })
}
