//! Staff's comments on source lines. Students read them once grades are released.

use chrono::{DateTime, Utc};
use pagella_core::text;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::auth::Caller;
use crate::db::files;
use crate::error::{Error, Result};
use crate::ids::SubmissionId;
use crate::paging::{Page, Paging};
use crate::{deadlines, names, submissions};

/// A comment to make.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewComment {
    /// One of the submission's files.
    pub file: String,
    /// Counted from 1.
    pub line: i32,
    /// Plain text.
    pub text: String,
}

/// A comment on a line.
#[derive(Debug, Serialize, ToSchema)]
pub struct Comment {
    /// By which to remove it.
    pub id: i64,
    /// The file.
    pub file: String,
    /// Counted from 1.
    pub line: i32,
    /// Plain text.
    pub text: String,
    /// The name of who wrote it.
    pub author: String,
    /// When.
    pub created_at: DateTime<Utc>,
}

/// Comments on a line that the submission has.
pub async fn add(app: &App, caller: &Caller, id: SubmissionId, new: NewComment) -> Result<Comment> {
    let submission = submissions::reach(app, caller, id).await?;
    submission.viewer.require_staff("comment on source lines")?;
    let text = names::paragraph("comment", &new.text)?;
    let program = files::read(&app.db, &submission.program).await?;
    let file = names::quoted(&new.file);
    let source = program
        .get(&new.file)
        .ok_or_else(|| Error::Invalid(format!("The submission has no file {file}.")))?;
    let lines = text::unix_line_ends(&text::decode(source)).lines().count();
    if !usize::try_from(new.line).is_ok_and(|line| (1..=lines).contains(&line)) {
        return Err(Error::Invalid(format!("{file} has lines 1 to {lines}.")));
    }

    let created_at = app.now();
    let id = sqlx::query_scalar!(
        "insert into line_comments (submission_id, author, file, line, text, created_at)
         values ($1, $2, $3, $4, $5, $6) returning id",
        id.0,
        caller.id.0,
        new.file,
        new.line,
        text,
        created_at,
    )
    .fetch_one(&app.db)
    .await?;
    Ok(Comment {
        id,
        file: new.file,
        line: new.line,
        text,
        author: caller.name.clone(),
        created_at,
    })
}

/// A submission's comments, oldest first.
pub async fn list(
    app: &App,
    caller: &Caller,
    id: SubmissionId,
    paging: &Paging,
) -> Result<Page<Comment>> {
    let submission = submissions::reach(app, caller, id).await?;
    let is_released = deadlines::terms(&app.db, submission.assignment)
        .await?
        .released_at
        .is_some();
    let comments = sqlx::query_as!(
        Comment,
        "select comments.id, file, line, text, name as author, comments.created_at
         from line_comments comments join users on users.id = author
         where submission_id = $1 and $2 and comments.id > $3 order by comments.id limit $4",
        id.0,
        is_released || submission.viewer.is_staff(),
        paging.key::<i64>()?.unwrap_or(0),
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(comments, |comment| comment.id.to_string()))
}

/// Removes a comment, if it is there.
pub async fn remove(app: &App, caller: &Caller, id: SubmissionId, comment: i64) -> Result<()> {
    submissions::reach(app, caller, id)
        .await?
        .viewer
        .require_staff("remove a comment")?;
    sqlx::query!(
        "delete from line_comments where submission_id = $1 and id = $2",
        id.0,
        comment
    )
    .execute(&app.db)
    .await?;
    Ok(())
}
