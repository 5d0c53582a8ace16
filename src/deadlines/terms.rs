use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use utoipa::ToSchema;

use crate::error::Result;
use crate::ids::AssignmentId;
use crate::question::Value;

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
    /// How many of a student's uploads a day have their secret results shown. Null is no bound.
    pub secret_results_a_day: Option<i32>,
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

/// What decides whether students see one submission's secret results.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    /// When it arrived.
    pub submitted_at: DateTime<Utc>,
    /// Among its authors' uploads of that day, from 1; 0 when no bound applies.
    pub place_in_day: i32,
    /// Whether a refresh has shown its results.
    pub revealed: bool,
}

/// Why students do not see a submission's secret results yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum HiddenBy {
    /// They come with the next refresh.
    Refresh,
    /// They come when an instructor releases the grades.
    Release,
    /// It came past `secret_results_a_day`. A refresh shows it if it is the one that counts.
    DailyBound,
}

impl From<Counting> for Value {
    fn from(counts: Counting) -> Self {
        Self::variant(counts)
    }
}

impl From<Reveal> for Value {
    fn from(reveal: Reveal) -> Self {
        Self::variant(reveal)
    }
}

impl Terms {
    /// Whether students see the assignment at `now`.
    pub fn has_opened(&self, now: DateTime<Utc>) -> bool {
        self.opens_at.is_none_or(|opens_at| opens_at <= now)
    }

    /// Whether `reveal` holds results back.
    pub fn has_embargo(&self) -> bool {
        self.released_at.is_none() && self.reveal != Reveal::AtOnce
    }

    /// Why students do not see a submission's secret results, or `None` when they do.
    pub fn hides(&self, upload: Arrival) -> Option<HiddenBy> {
        // Work can reopen after a release, and the secret tests are then as secret as before.
        let is_past_bound = self
            .secret_results_a_day
            .is_some_and(|bound| upload.place_in_day > bound)
            && self
                .released_at
                .is_none_or(|time| upload.submitted_at > time);
        if self.has_embargo() && self.reveal == Reveal::Release {
            Some(HiddenBy::Release)
        } else if upload.revealed {
            None
        } else if is_past_bound {
            Some(HiddenBy::DailyBound)
        } else {
            self.has_embargo().then_some(HiddenBy::Refresh)
        }
    }
}

/// An assignment's terms.
pub async fn terms(db: impl PgExecutor<'_>, assignment: AssignmentId) -> Result<Terms> {
    let query = sqlx::query_as!(
        Terms,
        "select opens_at, due_at, closes_at, days_before_sitting, late_penalty_percent,
                max_attempts, counts, reveal, secret_results_a_day, pairs, released_at
         from assignments where id = $1",
        assignment.0
    );
    Ok(query.fetch_one(db).await?)
}
