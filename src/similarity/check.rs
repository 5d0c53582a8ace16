//! Asking for a comparison, and what the last one found of the class as a whole.

use std::time::Duration;

use chrono::{DateTime, Utc};
use pagella_similarity::LeftOut;
use serde::Serialize;
use sqlx::types::Json;
use utoipa::ToSchema;

use super::{Author, enter, sides};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::{CourseId, SubmissionId};
use crate::paging::{Page, Paging};
use crate::patience::Patience;

/// How far a comparison is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "check_status", rename_all = "lowercase")]
pub enum CheckStatus {
    /// It waits for a process with workers.
    Queued,
    /// It is under way.
    Running,
    /// Its pairs can be read.
    Finished,
    /// It could not be done. The pairs of the one before it remain.
    Failed,
}

/// An assignment's latest comparison.
#[derive(Debug, Default, Serialize, ToSchema)]
#[schema(as = SimilarityCheck)]
pub struct Check {
    /// Null if none was ever asked for.
    pub status: Option<CheckStatus>,
    /// Why it failed.
    pub failure: Option<String>,
    /// When one last finished.
    pub finished_at: Option<DateTime<Utc>>,
    /// How many submissions have their highest score in each tenth of the scale, from 0 up.
    pub distribution: Vec<i32>,
    /// The median of those highest scores.
    pub median: Option<f64>,
}

impl Check {
    /// Whether its findings are about to be replaced.
    pub fn is_under_way(&self) -> bool {
        matches!(
            self.status,
            Some(CheckStatus::Queued | CheckStatus::Running)
        )
    }
}

/// A file or a submission that was not compared.
#[derive(Debug, Serialize, ToSchema)]
pub struct Omitted {
    /// The submission.
    pub submission: SubmissionId,
    /// Whose it is.
    pub authors: Vec<Author>,
    /// What, and why.
    #[serde(flatten)]
    pub left_out: LeftOut,
}

/// Queues a comparison, and waits for its end for up to `wait`.
pub async fn request(app: &App, member: &Member, slug: &str, wait: Duration) -> Result<Check> {
    let assignment = enter(app, member, slug).await?.id;
    sqlx::query!(
        "insert into similarity_checks as checks (assignment_id) values ($1)
         on conflict (assignment_id) do update
         set status = 'queued', ticket = checks.ticket + 1, tries = 0, failure = null",
        assignment.0
    )
    .execute(&app.db)
    .await?;
    check(app, member, slug, wait).await
}

/// Queues one for each assignment that has work, unless one is under way.
pub async fn request_for_course(app: &App, course: CourseId) -> Result<()> {
    sqlx::query!(
        "insert into similarity_checks as checks (assignment_id)
         select id from assignments
         where course_id = $1 and exists (select from submissions where assignment_id = assignments.id)
         on conflict (assignment_id) do update set status = 'queued', tries = 0, failure = null
         where checks.status in ('finished', 'failed')",
        course.0
    )
    .execute(&app.db)
    .await?;
    Ok(())
}

/// The latest comparison, once it has ended or `wait` has passed.
pub async fn check(app: &App, member: &Member, slug: &str, wait: Duration) -> Result<Check> {
    let assignment = enter(app, member, slug).await?.id;
    let patience = Patience::new(app, wait);
    loop {
        let check = sqlx::query_as!(
            Check,
            r#"select status as "status?", failure, finished_at, distribution, median
               from similarity_checks where assignment_id = $1"#,
            assignment.0
        );
        let check = check.fetch_optional(&app.db).await?.unwrap_or_default();
        if !check.is_under_way() || !patience.pause().await {
            return Ok(check);
        }
    }
}

/// What the last comparison left out of the class's work.
pub async fn omissions(
    app: &App,
    member: &Member,
    slug: &str,
    paging: &Paging,
) -> Result<Page<Omitted>> {
    let assignment = enter(app, member, slug).await?.id;
    let rows = sqlx::query!(
        r#"select id, submission, left_out as "left_out: Json<LeftOut>" from similarity_omissions
           where assignment_id = $1 and id > $2 order by id limit $3"#,
        assignment.0,
        paging.key::<i64>()?.unwrap_or(0),
        paging.rows()?,
    );
    let rows = rows.fetch_all(&app.db).await?;
    let submissions: Vec<_> = rows.iter().map(|row| row.submission).collect();
    let sides = sides::of_submissions(app, assignment, &submissions).await?;
    let page = paging.page(rows, |row| row.id.to_string());
    Ok(page.map(|row| Omitted {
        submission: SubmissionId(row.submission),
        authors: (sides.get(&row.submission)).map_or(Vec::new(), |side| side.authors.clone()),
        left_out: row.left_out.0,
    }))
}
