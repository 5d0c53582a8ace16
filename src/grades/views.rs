//! Grades for those who may see them.

use super::{Audience, Gradebook, Row, Standing, find_student};
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::paging::{Page, Paging};

/// Every student's grades, by username.
pub async fn list(app: &App, member: &Member, paging: &Paging) -> Result<Page<Row>> {
    member.require_staff("read everyone's grades")?;
    let book = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    let mut book = book
        .after(paging.after.clone().unwrap_or_default())
        .in_batches_of(paging.rows()?);
    Ok(paging.page(book.next_rows().await?, |row| row.username.clone()))
}

/// One student's grades, line by line. Staff see what is hidden too, unless `as_student`.
pub async fn grades_of(
    app: &App,
    member: &Member,
    username: &str,
    as_student: bool,
) -> Result<Row> {
    let student = find_student(app, member, username).await?;
    let audience = if member.is_staff() && !as_student {
        Audience::Staff
    } else {
        Audience::Students
    };
    let mut book = Gradebook::open(app, member.course.id, audience)
        .await?
        .only_student(student);
    let row = book.next_rows().await?.pop();
    row.ok_or_else(|| Error::NotFound("You are not on this course's roster.".into()))
}

/// The caller's grade for one assignment. Staff have none.
pub async fn own_standing(app: &App, member: &Member, slug: &str) -> Result<Option<Standing>> {
    if member.is_staff() {
        return Ok(None);
    }
    let own = grades_of(app, member, &member.caller.username, true).await?;
    Ok(own.standings.into_iter().find(|it| it.assignment == slug))
}
