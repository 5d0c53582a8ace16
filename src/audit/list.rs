use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::types::Json;
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::Event;
use crate::app::App;
use crate::courses::Member;
use crate::db;
use crate::error::Result;
use crate::paging::{Page, Paging};

/// Which entries to list.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// Only those about this student.
    pub student: Option<String>,
    /// Only those about this assignment.
    pub assignment: Option<String>,
}

/// An entry of the audit log.
#[derive(Debug, Serialize, ToSchema)]
pub struct Logged {
    /// Rises with each entry.
    pub id: i64,
    /// When.
    pub at: DateTime<Utc>,
    /// Who did it; null for Pagella itself.
    pub actor: Option<String>,
    /// Their name in the course, while they are a member.
    pub actor_name: Option<String>,
    /// The assignment that it concerns.
    pub assignment: Option<String>,
    /// The student whom it concerns.
    pub student: Option<String>,
    /// Their name in the course, while they are a member.
    pub student_name: Option<String>,
    /// The submission that it concerns.
    pub submission: Option<Uuid>,
    /// What happened.
    #[schema(value_type = Event)]
    pub event: Json<Event>,
    /// The reason or comment that was given.
    pub note: Option<String>,
}

/// A course's log, newest first.
pub async fn list(
    app: &App,
    member: &Member,
    filter: &Filter,
    paging: &Paging,
) -> Result<Page<Logged>> {
    member.require_staff("read the audit log")?;
    let mut transaction = db::begin_page(&app.db).await?;
    let entries = sqlx::query_as!(
        Logged,
        r#"with page as (
               select log.*, slug, (select username from users where id = actor) as actor_username
               from audit_log log
               left join assignments on assignments.id = assignment_id
               where log.course_id = $1 and log.id < $2
                     and ($3::text is null or student = (select id from users where username = lower($3)))
                     and ($4::text is null or slug = $4)
               order by log.id desc limit $5
           )
           select id as "id!", at as "at!", actor_username as "actor?", slug as "assignment?",
                  case when student = actor then actor_username
                       else (select username from users where id = student) end as "student?",
                  (select name from enrolments where course_id = $1 and user_id = actor) as "actor_name?",
                  (select name from enrolments where course_id = $1 and user_id = student) as "student_name?",
                  submission, event as "event!: Json<Event>", note
           from page order by id desc"#,
        member.course.id.0,
        paging.key::<i64>()?.unwrap_or(i64::MAX),
        filter.student,
        filter.assignment,
        paging.rows()?,
    )
    .fetch_all(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(paging.page(entries, |entry| entry.id.to_string()))
}
