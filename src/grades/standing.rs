use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::counting::{Case, sum};
use super::{Audience, Line, Reason};
use crate::deadlines::Deadline;
use crate::ids::SubmissionId;

/// A student's grade for one assignment, and how it was reached.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Standing {
    /// The assignment's slug.
    pub assignment: String,
    /// Whether there is a total, and if not, why.
    pub state: State,
    /// The student's own dates.
    #[serde(flatten)]
    pub deadline: Deadline,
    /// How many submissions they have.
    pub attempts: usize,
    /// The one that counts.
    pub submission: Option<SubmissionId>,
    /// When it arrived.
    pub submitted_at: Option<DateTime<Utc>>,
    /// Its stored result.
    #[serde(skip)]
    pub result: Option<i64>,
    /// Its points for tests.
    #[serde(with = "pagella_core::decimal::option")]
    pub grade: Option<Decimal>,
    /// Its bonus.
    #[serde(with = "pagella_core::decimal::option")]
    pub bonus: Option<Decimal>,
    /// How late it is for this student.
    pub days_late: u32,
    /// How many of those days their allowance covers.
    pub late_days_spent: u32,
    /// Whether the work is annulled.
    pub annulled: bool,
    /// Whether points given by hand are still to come.
    pub provisional: bool,
    /// What goes in the gradebook.
    #[serde(with = "pagella_core::decimal::option")]
    pub total: Option<Decimal>,
    /// The steps that add up to the total.
    pub lines: Vec<Line>,
}

/// Whether there is a total, and if not, why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = StandingState)]
pub enum State {
    /// Nothing was submitted.
    Missing,
    /// The submission that counts has no result yet.
    Waiting,
    /// Its result is not shown to students yet.
    Hidden,
    /// There is a total.
    Graded,
}

impl Standing {
    pub(super) fn derive(case: &Case, audience: Audience) -> Self {
        let Case { column, record, .. } = case;
        let counting = case.counting();
        let attempt = counting.as_ref().map(|valued| valued.attempt);
        let score = attempt.and_then(|attempt| attempt.score);
        let (days_late, late_days_spent, mut lines) = match counting {
            Some(valued) => (valued.days_late, valued.late_days_spent, valued.lines),
            // Staff may mark what was never uploaded, such as an oral exam.
            None if record.attempts.is_empty() => (0, 0, case.marks().collect()),
            None => (0, 0, vec![Line::new(Reason::AfterClose, Decimal::ZERO)]),
        };
        let mut set_total = |total: Decimal, reason| {
            lines.push(Line::new(reason, total - sum(&lines).unwrap_or_default()));
        };
        if let Some((total, reason)) = record.overridden.clone() {
            set_total(total, Reason::Override { reason });
        }
        if let Some(reason) = record.annulled.clone() {
            set_total(Decimal::ZERO, Reason::Annulment { reason });
        }

        let total = sum(&lines);
        let is_hidden =
            |revealed| audience == Audience::Students && !column.terms.shows_results(revealed);
        let state = match attempt {
            _ if total.is_some() => State::Graded,
            Some(attempt) if is_hidden(attempt.revealed) => State::Hidden,
            Some(_) => State::Waiting,
            None => State::Missing,
        };
        let mut weighty = column
            .rubric
            .iter()
            .filter(|item| !item.max_points.is_zero());
        let is_decided = record.overridden.is_some() || record.annulled.is_some();
        Self {
            assignment: column.slug.clone(),
            state,
            deadline: case.deadline,
            attempts: record.attempts.len(),
            submission: attempt.map(|attempt| attempt.id),
            submitted_at: attempt.map(|attempt| attempt.submitted_at),
            result: score.map(|score| score.result),
            grade: score.map(|score| score.grade.normalize()),
            bonus: score.map(|score| score.bonus.normalize()),
            days_late,
            late_days_spent,
            annulled: record.annulled.is_some(),
            provisional: (attempt.is_some() || !record.marks.is_empty())
                && !is_decided
                && weighty.any(|item| !record.marks.contains_key(&item.slug)),
            total,
            lines,
        }
    }
}
