use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::AssignmentId;
use crate::names;

/// An assignment, and the version that is in force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Current {
    /// The assignment.
    pub id: AssignmentId,
    /// Counted from 1.
    pub version: i32,
}

/// Finds an assignment of the member's course. To students it exists once it has opened.
pub async fn find(app: &App, member: &Member, slug: &str) -> Result<Current> {
    let found = sqlx::query_as!(
        Current,
        "select id, version from assignments where course_id = $1 and slug = $2
               and ($3 or opens_at is null or opens_at <= $4)",
        member.course.id.0,
        slug,
        member.is_staff(),
        app.now(),
    )
    .fetch_optional(&app.db)
    .await?;
    found.ok_or_else(|| no_such_assignment(slug))
}

/// Makes changes to an assignment take turns, until the transaction ends.
pub async fn lock(transaction: &mut sqlx::PgConnection, assignment: AssignmentId) -> Result<()> {
    sqlx::query!(
        "select from assignments where id = $1 for no key update",
        assignment.0
    )
    .execute(transaction)
    .await?;
    Ok(())
}

/// The answer for a slug that the course does not have.
pub fn no_such_assignment(slug: &str) -> Error {
    Error::NotFound(format!(
        "This course has no assignment {}.",
        names::quoted(slug)
    ))
}
