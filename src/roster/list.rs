use serde::Serialize;
use utoipa::ToSchema;

use crate::app::App;
use crate::courses::{Member, Role};
use crate::error::Result;
use crate::paging::{Page, Paging};

/// One line of a roster.
#[derive(Debug, Serialize, ToSchema)]
pub struct Person {
    /// Their account.
    pub username: String,
    /// Their name, as this course has it.
    pub name: String,
    /// Their address, as this course has it.
    pub email: Option<String>,
    /// Their place in the course.
    pub role: Role,
}

/// The course's people, by username.
pub async fn list(app: &App, member: &Member, paging: &Paging) -> Result<Page<Person>> {
    member.require_staff("read the roster")?;
    let people = sqlx::query_as!(
        Person,
        "select username, enrolments.name, enrolments.email, role
         from enrolments join users on id = user_id
         where course_id = $1 and username > coalesce($2, '')
         order by username limit $3",
        member.course.id.0,
        paging.after,
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(people, |person| person.username.clone()))
}
