use serde::Deserialize;
use utoipa::ToSchema;

use super::read::no_such_notice;
use super::{Notice, show};
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::{assignments, names};

const MAX_BODY: usize = 20_000;

/// What to post.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewNotice {
    /// Its heading, as plain text.
    pub title: String,
    /// Its text, as Markdown: 20,000 characters at most.
    #[serde(default)]
    pub body: String,
    /// The slug of the assignment that it is about.
    pub assignment: Option<String>,
    /// Whether it comes before the others.
    #[serde(default)]
    pub pinned: bool,
}

/// A change to a notice. What is left out stays as it is.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoticeChange {
    /// Its heading.
    pub title: Option<String>,
    /// Its text.
    pub body: Option<String>,
    /// Whether it comes before the others.
    pub pinned: Option<bool>,
}

/// Posts a notice.
pub async fn post(app: &App, member: &Member, new: NewNotice) -> Result<Notice> {
    member.require_staff("post a notice")?;
    let assignment = match &new.assignment {
        Some(slug) => Some(assignments::find(app, member, slug).await?.id.0),
        None => None,
    };
    let id = sqlx::query_scalar!(
        "insert into notices (course_id, assignment_id, author_id, title, body, pinned, posted_at)
         values ($1, $2, $3, $4, $5, $6, $7)
         returning id",
        member.course.id.0,
        assignment,
        member.caller.id.0,
        names::line("title", &new.title)?,
        body(&new.body)?,
        new.pinned,
        app.now(),
    )
    .fetch_one(&app.db)
    .await?;
    show(app, member, id).await
}

/// Edits, pins or unpins a notice.
pub async fn change(app: &App, member: &Member, id: i64, change: NoticeChange) -> Result<Notice> {
    require_control(app, member, id).await?;
    let title = change.title.map(|title| names::line("title", &title));
    let text = change.body.as_deref().map(body);
    let mut transaction = app.db.begin().await?;
    let old = sqlx::query!(
        "select title, body, pinned from notices where id = $1 for update",
        id
    )
    .fetch_optional(&mut *transaction)
    .await?
    .ok_or_else(no_such_notice)?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    let title = title
        .transpose()?
        .map(|sent| edit.field("title", old.title, sent));
    let text = text
        .transpose()?
        .map(|sent| edit.field("body", old.body, sent));
    let pinned = change
        .pinned
        .map(|sent| edit.field("pinned", old.pinned, sent));
    member.caller.consent.require(edit.conflicts())?;
    sqlx::query!(
        "update notices set title = coalesce($2, title), body = coalesce($3, body), pinned = coalesce($4, pinned),
             edited_at = case when title <> $2 or body <> $3 then $5 else edited_at end
         where id = $1",
        id,
        title,
        text,
        pinned,
        app.now(),
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    show(app, member, id).await
}

/// Deletes a notice.
pub async fn delete(app: &App, member: &Member, id: i64) -> Result<()> {
    require_control(app, member, id).await?;
    let mut transaction = app.db.begin().await?;
    let deleted = sqlx::query_scalar!("delete from notices where id = $1 returning body", id)
        .fetch_optional(&mut *transaction)
        .await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    edit.replace("body", deleted, None);
    member.caller.consent.require(edit.conflicts())?;
    Ok(transaction.commit().await?)
}

/// An assistant controls their own notices, and an instructor all of them.
async fn require_control(app: &App, member: &Member, id: i64) -> Result<()> {
    member.require_staff("change a notice")?;
    let author = sqlx::query_scalar!(
        "select author_id from notices where id = $1 and course_id = $2",
        id,
        member.course.id.0
    )
    .fetch_optional(&app.db)
    .await?
    .ok_or_else(no_such_notice)?;
    if author == member.caller.id.0 {
        Ok(())
    } else {
        member.require_instructor("change someone else's notice")
    }
}

fn body(text: &str) -> Result<String> {
    let text = pagella_core::text::unix_line_ends(text);
    if text.chars().count() > MAX_BODY {
        return Err(Error::TooLarge(format!(
            "A notice holds at most {MAX_BODY} characters. Shorten it."
        )));
    }
    Ok(text.into_owned())
}
