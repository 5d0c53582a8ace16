//! Nothing is overwritten: every version and every result stays.

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::auth::Caller;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::SubmissionId;
use crate::paging::{Page, Paging};
use crate::{assignments, submissions};

/// One version of an assignment.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Version {
    /// Counted from 1.
    pub version: i32,
    /// The assignment's title in it.
    pub title: String,
    /// The grade for passing every test.
    #[serde(with = "pagella_core::decimal")]
    pub max_grade: Decimal,
    /// The most that the bonus adds.
    #[serde(with = "pagella_core::decimal")]
    pub max_bonus: Decimal,
    /// When it was uploaded.
    pub created_at: DateTime<Utc>,
    /// Whether submissions are graded with it.
    pub in_force: bool,
    /// Whether it is being previewed.
    pub staged: bool,
}

/// A result that a submission has, or once had.
#[derive(Debug, Serialize, ToSchema)]
pub struct EarlierResult {
    /// The assignment version that gave it.
    pub version: i32,
    /// When it was stored.
    pub graded_at: DateTime<Utc>,
    /// The points for tests.
    #[serde(with = "pagella_core::decimal")]
    pub grade: Decimal,
    /// The points for efficiency.
    #[serde(with = "pagella_core::decimal")]
    pub bonus: Decimal,
    /// Whether it is the submission's result now.
    pub in_force: bool,
    #[serde(skip)]
    id: i64,
}

/// An assignment's versions, newest first.
pub async fn versions(
    app: &App,
    member: &Member,
    slug: &str,
    paging: &Paging,
) -> Result<Page<Version>> {
    member.require_staff("see an assignment's versions")?;
    let assignment = assignments::find(app, member, slug).await?;
    let versions = sqlx::query_as!(
        Version,
        r#"select versions.version, title, max_grade, max_bonus, versions.created_at,
                  versions.version = assignments.version as "in_force!",
                  versions.version is not distinct from staged_version as "staged!"
           from assignment_versions versions join assignments on id = assignment_id
           where id = $1 and versions.version < $2
           order by versions.version desc limit $3"#,
        assignment.id.0,
        paging.key::<i32>()?.unwrap_or(i32::MAX),
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(versions, |version| version.version.to_string()))
}

/// A submission's results, newest first. For staff, since some may never have been shown.
pub async fn results(
    app: &App,
    caller: &Caller,
    id: SubmissionId,
    paging: &Paging,
) -> Result<Page<EarlierResult>> {
    submissions::reach(app, caller, id)
        .await?
        .viewer
        .require_staff("see earlier results")?;
    let results = sqlx::query_as!(
        EarlierResult,
        r#"select results.id, results.version, graded_at, grade, bonus,
                  results.id is not distinct from result_id as "in_force!"
           from results join submissions on submissions.id = submission_id
           where submission_id = $1 and not is_preview and results.id < $2
           order by results.id desc limit $3"#,
        id.0,
        paging.key::<i64>()?.unwrap_or(i64::MAX),
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    Ok(paging.page(results, |result| result.id.to_string()))
}
