use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use utoipa::ToSchema;

use crate::error::Result;
use crate::ids::AssignmentId;

/// An assignment's dates and rules. With none set, it is open to any number of uploads.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
pub struct Terms {
    /// Until then students do not see the assignment.
    pub opens_at: Option<DateTime<Utc>>,
    /// Work that arrives after this is late.
    pub due_at: Option<DateTime<Utc>>,
    /// No uploads after this. Without it: none after the due time, unless a penalty is set.
    pub closes_at: Option<DateTime<Utc>>,
    /// Instead of `due_at`: due this many days before the exam sitting that a student chooses.
    pub days_before_sitting: Option<i32>,
    /// The share of the points lost for each day of lateness.
    #[serde(with = "pagella_core::decimal::option")]
    pub late_penalty_percent: Option<Decimal>,
    /// Uploads for each student, or pair.
    pub max_attempts: Option<i32>,
    /// Which submission counts.
    pub counts: Counting,
    /// When students see secret results.
    pub reveal: Reveal,
    /// Whether students may work in pairs.
    pub pairs: bool,
    /// Since when students see everything, points given by hand included.
    pub released_at: Option<DateTime<Utc>>,
}

/// Which of a student's submissions counts.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type,
)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "counting", rename_all = "lowercase")]
pub enum Counting {
    /// The last to arrive.
    #[default]
    Last,
    /// The one worth most after any late penalty.
    Best,
    /// The one that the student picks, else the last.
    Chosen,
}

/// When students see whether they passed the secret tests, and so their grade.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type,
)]
#[serde(rename_all = "snake_case")]
#[sqlx(type_name = "reveal", rename_all = "snake_case")]
pub enum Reveal {
    /// With the report.
    #[default]
    AtOnce,
    /// After the next refresh.
    Refresh,
    /// When an instructor releases the grades.
    Release,
}

impl Terms {
    /// Whether students see the assignment at `now`.
    pub fn has_opened(&self, now: DateTime<Utc>) -> bool {
        self.opens_at.is_none_or(|opens_at| opens_at <= now)
    }

    /// Whether students see the secret results of a submission, which a refresh may have `revealed`.
    pub fn shows_results(&self, revealed: bool) -> bool {
        self.released_at.is_some()
            || match self.reveal {
                Reveal::AtOnce => true,
                Reveal::Refresh => revealed,
                Reveal::Release => false,
            }
    }
}

/// An assignment's terms.
pub async fn terms(db: impl PgExecutor<'_>, assignment: AssignmentId) -> Result<Terms> {
    let query = sqlx::query_as!(
        Terms,
        "select opens_at, due_at, closes_at, days_before_sitting, late_penalty_percent,
                max_attempts, counts, reveal, pairs, released_at
         from assignments where id = $1",
        assignment.0
    );
    Ok(query.fetch_one(db).await?)
}
