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

/// Finds an assignment of the member's course.
pub async fn find(app: &App, member: &Member, slug: &str) -> Result<Current> {
    let found = sqlx::query_as!(
        Current,
        "select id, version from assignments where course_id = $1 and slug = $2",
        member.course.id.0,
        slug,
    )
    .fetch_optional(&app.db)
    .await?;
    found.ok_or_else(|| no_such_assignment(slug))
}

/// The answer for a slug that the course does not have.
pub fn no_such_assignment(slug: &str) -> Error {
    Error::NotFound(format!(
        "This course has no assignment {}.",
        names::quoted(slug)
    ))
}
