use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::Role;
use crate::app::App;
use crate::auth::Caller;
use crate::error::Result;
use crate::paging::{Page, Paging};

/// A course, as one of its members sees it.
#[derive(Debug, Serialize, ToSchema)]
pub struct CourseSummary {
    /// Its name in addresses.
    pub slug: String,
    /// Its name for people.
    pub title: String,
    /// The caller's role in it.
    pub role: Role,
    /// The zone of its dates.
    pub time_zone: String,
    /// When its results are next brought up to date.
    pub next_refresh_at: DateTime<Utc>,
}

/// The caller's courses; for an admin, all of them.
pub async fn list(app: &App, caller: &Caller, paging: &Paging) -> Result<Page<CourseSummary>> {
    let courses = sqlx::query_as!(
        CourseSummary,
        r#"select slug, title, time_zone, next_refresh_at,
                  case when $2 then 'instructor' else role end as "role!"
           from courses left join enrolments on course_id = id and user_id = $1
           where ($2 or role is not null) and (is_demo or not $3) and slug > coalesce($4, '')
           order by slug limit $5"#,
        caller.id.0,
        caller.is_admin,
        caller.is_sample,
        paging.after,
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(courses, |course| course.slug.clone()))
}
