use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::paging::{Page, Paging};
use crate::{assignments, markdown};

/// A notice.
#[derive(Debug, Serialize, ToSchema)]
pub struct Notice {
    /// By which to edit or delete it.
    pub id: i64,
    /// The slug of the assignment that it is about; null for the whole course.
    pub assignment: Option<String>,
    /// Its heading, as plain text.
    pub title: String,
    /// Its text, as Markdown.
    pub body: String,
    /// The same as HTML that is safe to put in a page.
    pub html: String,
    /// Whether it comes before the others.
    pub pinned: bool,
    /// The name of who posted it.
    pub author: String,
    /// When it was posted.
    pub posted_at: DateTime<Utc>,
    /// When its title or text last changed.
    pub edited_at: Option<DateTime<Utc>>,
}

/// Which notices to list.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct NoticeFilter {
    /// Only those about this assignment.
    pub assignment: Option<String>,
}

/// The pinned notices, then the others, each newest first. Students get none about an assignment
/// that has not opened.
pub async fn list(
    app: &App,
    member: &Member,
    filter: &NoticeFilter,
    paging: &Paging,
) -> Result<Page<Notice>> {
    if let Some(slug) = &filter.assignment {
        assignments::find(app, member, slug).await?;
    }
    let notices = fetch(app, member, None, filter, paging).await?;
    // The key's sign tells whether the page ended among the pinned ones.
    Ok(paging.page(notices, |notice| {
        if notice.pinned { -notice.id } else { notice.id }.to_string()
    }))
}

/// One notice of the member's course.
pub async fn show(app: &App, member: &Member, id: i64) -> Result<Notice> {
    let mut found = fetch(
        app,
        member,
        Some(id),
        &NoticeFilter::default(),
        &Paging::default(),
    )
    .await?;
    found.pop().ok_or_else(no_such_notice)
}

pub(super) fn no_such_notice() -> Error {
    Error::NotFound("This course has no such notice.".into())
}

async fn fetch(
    app: &App,
    member: &Member,
    id: Option<i64>,
    filter: &NoticeFilter,
    paging: &Paging,
) -> Result<Vec<Notice>> {
    let after = paging.key::<i64>()?.unwrap_or(-i64::MAX);
    let mut notices = sqlx::query_as!(
        Notice,
        r#"select notices.id, slug as "assignment?", title, body, '' as "html!", pinned,
                  coalesce(enrolments.name, users.name) as "author!", posted_at, edited_at
           from notices
           join users on users.id = author_id
           left join enrolments on enrolments.course_id = $1 and user_id = author_id
           left join assignments on assignments.id = assignment_id
           where notices.course_id = $1 and ($2::bigint is null or notices.id = $2)
               and ($3::text is null or slug = $3) and (pinned, notices.id) < ($4, $5)
               and ($7 or coalesce(opens_at <= $8, true))
           order by pinned desc, notices.id desc limit $6"#,
        member.course.id.0,
        id,
        filter.assignment,
        after < 0,
        after.saturating_abs(),
        paging.rows()?,
        member.is_staff(),
        app.now(),
    )
    .fetch_all(&app.db)
    .await?;
    let render = move || {
        for notice in &mut notices {
            let id = format!("notice-{}", notice.id);
            notice.html = markdown::to_html(&notice.body, &id, &|link| Some(link.into()));
        }
        notices
    };
    Ok(tokio::task::spawn_blocking(render).await?)
}
