use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::{Member, Role};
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
    /// Whether the caller must wait for an instructor to confirm their account.
    pub held: bool,
    /// The zone of its dates.
    pub time_zone: String,
    /// When results are refreshed, as five cron fields in that zone.
    pub refresh_schedule: String,
    /// When its results are next brought up to date.
    pub next_refresh_at: DateTime<Utc>,
    /// Whether a student may hand in only the project of their own name, or of their partner's.
    pub route_projects: bool,
    /// Since when it has been read-only.
    pub archived_at: Option<DateTime<Utc>>,
}

/// The caller's courses; for an admin, all of them.
pub async fn list(app: &App, caller: &Caller, paging: &Paging) -> Result<Page<CourseSummary>> {
    let courses = sqlx::query_as!(
        CourseSummary,
        r#"select slug, title, time_zone, refresh_schedule, next_refresh_at, archived_at, route_projects,
                  case when $2 then 'instructor' else role end as "role!", not $2 and is_held as "held!"
           from courses left join enrolments on course_id = id and user_id = $1
           where ($2 or role is not null) and (is_demo or not $3) and id = coalesce($6, id)
               and slug > coalesce($4, '')
           order by slug limit $5"#,
        caller.id.0,
        caller.is_admin,
        caller.is_sample,
        paging.after,
        paging.rows()?,
        caller.grant.course.map(|course| course.0),
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(courses, |course| course.slug.clone()))
}

/// The member's course.
pub async fn show(app: &App, member: &Member) -> Result<CourseSummary> {
    let query = sqlx::query_as!(
        CourseSummary,
        r#"select slug, title, time_zone, refresh_schedule, next_refresh_at, archived_at, route_projects,
                  $2::course_role as "role!", false as "held!"
           from courses where id = $1"#,
        member.course.id.0,
        member.role as Role,
    );
    Ok(query.fetch_one(&app.db).await?)
}
