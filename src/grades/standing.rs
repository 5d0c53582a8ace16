use std::collections::HashSet;

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::counting::{Case, sum};
use super::plan::Choice;
use super::{Audience, Line, Reason, Worth};
use crate::deadlines::{Counting, Deadline};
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
    /// The one that counts. Under `best` it is null for a student while every result is hidden.
    pub submission: Option<SubmissionId>,
    /// Whether, under `best`, a result that is hidden or still to come could make another count.
    pub may_change: bool,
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
    /// The late days that earlier assignments leave for this one.
    #[serde(skip)]
    pub(super) late_days_left: u32,
    /// Whether a new upload would count in place of an earlier one, even if it were worse.
    #[serde(skip)]
    pub is_replaceable: bool,
    /// Of the submissions that the gradebook was asked to value.
    #[serde(skip)]
    pub(super) worths: Vec<(SubmissionId, Worth)>,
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
    pub(super) fn derive<'a>(
        case: &Case<'a>,
        choice: Choice<'a>,
        audience: Audience,
        valued: &HashSet<SubmissionId>,
    ) -> Self {
        let Case { column, record, .. } = *case;
        // A mark passes to a new upload, but someone has yet to read that.
        let lacks_marks = |upload: Option<SubmissionId>| {
            let mut weighty = (column.rubric.iter()).filter(|item| !item.max_points.is_zero());
            let is_marked = |item: &String| {
                let mark = record.marks.get(item);
                mark.is_some_and(|mark| upload.is_none_or(|id| mark.read_for.contains(&id.0)))
            };
            !record.is_decided() && weighty.any(|item| !is_marked(&item.slug))
        };
        let worths = (record.attempts.iter())
            .filter(|attempt| valued.contains(&attempt.id))
            .map(|attempt| {
                (
                    attempt.id,
                    Worth::derive(case, &choice, attempt, lacks_marks(Some(attempt.id))),
                )
            })
            .collect();

        let Choice {
            counting,
            late_days_left,
            may_change,
        } = choice;
        let attempt = counting.as_ref().map(|valued| valued.attempt);
        let score = attempt.and_then(|attempt| attempt.score);
        let (days_late, late_days_spent, mut lines) = match counting {
            Some(valued) => (valued.days_late, valued.late_days_spent, valued.lines),
            // Staff may mark what was never uploaded, such as an oral exam.
            None if record.attempts.is_empty() => (0, 0, case.marks().collect()),
            None => (0, 0, vec![Line::new(Reason::AfterClose, Decimal::ZERO)]),
        };
        case.add_rulings(&mut lines);

        let total = sum(&lines);
        let is_hidden = attempt.is_some_and(|attempt| {
            audience == Audience::Students && column.terms.hides(attempt.arrival()).is_some()
        });
        let state = match attempt {
            _ if total.is_some() => State::Graded,
            Some(_) if is_hidden => State::Hidden,
            Some(_) => State::Waiting,
            None => State::Missing,
        };
        // Among hidden results, to name the best would be a guess or a leak.
        let named = attempt.filter(|_| !(is_hidden && may_change));
        Self {
            assignment: column.slug.clone(),
            state,
            deadline: case.deadline,
            attempts: record.attempts.len(),
            submission: named.map(|attempt| attempt.id),
            may_change,
            submitted_at: named.map(|attempt| attempt.submitted_at),
            result: score.map(|score| score.result),
            grade: score.map(|score| score.grade.normalize()),
            bonus: score.map(|score| score.bonus.normalize()),
            days_late,
            late_days_spent,
            annulled: record.annulled.is_some(),
            provisional: (attempt.is_some() || !record.marks.is_empty())
                && lacks_marks(attempt.map(|attempt| attempt.id)),
            total,
            lines,
            late_days_left,
            is_replaceable: attempt.is_some_and(|attempt| match column.terms.counts {
                Counting::Last => true,
                Counting::Chosen => !attempt.chosen,
                Counting::Best => false,
            }),
            worths,
        }
    }
}
