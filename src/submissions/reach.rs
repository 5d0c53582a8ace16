use chrono::{DateTime, Utc};

use crate::app::App;
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::{AssignmentId, FileSetId, SubmissionId, UserId};

/// A submission that the caller may see. Only [`reach`] makes one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Submission {
    /// Its identity.
    pub id: SubmissionId,
    /// The caller, in its course.
    pub viewer: Member,
    /// What it answers.
    pub assignment: AssignmentId,
    /// That assignment's slug.
    pub assignment_slug: String,
    /// Who sent it.
    pub username: String,
    /// Whose work it is: the sender, and their partner.
    pub authors: Vec<UserId>,
    /// When it arrived.
    pub submitted_at: DateTime<Utc>,
    /// The files as they were sent.
    pub upload: FileSetId,
    /// The files once unpacked.
    pub program: FileSetId,
}

/// Finds a submission of the caller's own, or any in a course where they are staff.
/// To everyone else it does not exist.
pub async fn reach(app: &App, caller: &Caller, id: SubmissionId) -> Result<Submission> {
    let missing = || Error::NotFound("There is no such submission, or it is not yours.".into());
    let row = sqlx::query!(
        r#"select courses.slug as course, assignment_id, assignments.slug, username,
                  submitted_at, upload, program,
                  array(select user_id from submission_authors where submission_id = $1)
                      as "authors!: Vec<UserId>"
           from submissions
           join assignments on assignments.id = assignment_id
           join courses on courses.id = course_id
           join users on users.id = user_id
           where submissions.id = $1"#,
        id.0
    )
    .fetch_optional(&app.db)
    .await?
    .ok_or_else(missing)?;

    let viewer = match Member::enter(app, caller.clone(), &row.course).await {
        Ok(member) if member.is_staff() || row.authors.contains(&caller.id) => member,
        Ok(_) | Err(Error::NotFound(_)) => return Err(missing()),
        Err(other) => return Err(other),
    };
    Ok(Submission {
        id,
        viewer,
        assignment: row.assignment_id,
        assignment_slug: row.slug,
        username: row.username,
        authors: row.authors,
        submitted_at: row.submitted_at,
        upload: row.upload,
        program: row.program,
    })
}
