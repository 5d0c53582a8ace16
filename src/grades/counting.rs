//! Which submission counts, and what it is worth.

use std::cmp::Reverse;

use chrono_tz::Tz;
use rust_decimal::Decimal;

use super::attempts::Attempt;
use super::records::Record;
use super::{Column, Line, Reason};
use crate::deadlines::{Counting, Deadline};

/// One student's circumstances on one assignment.
pub struct Case<'a> {
    pub column: &'a Column,
    pub record: &'a Record,
    pub deadline: Deadline,
    pub zone: Tz,
    pub late_days_left: u32,
}

/// A submission, valued as if it were the one that counts.
pub struct Valued<'a> {
    pub attempt: &'a Attempt,
    pub days_late: u32,
    pub late_days_spent: u32,
    /// Empty while its result is not known.
    pub lines: Vec<Line>,
}

/// The sum of some lines, or `None` when there are none.
pub fn sum(lines: &[Line]) -> Option<Decimal> {
    lines
        .iter()
        .map(|line| line.points)
        .reduce(|sum, points| (sum + points).normalize())
}

impl<'a> Case<'a> {
    /// `None` when nothing arrived before the student's close.
    pub fn counting(&self) -> Option<Valued<'a>> {
        let in_time =
            |attempt: &&Attempt| attempt.by_staff || !self.deadline.is_closed(attempt.submitted_at);
        let mut candidates = self.record.attempts.iter().filter(in_time);
        let value = |attempt| self.value(attempt, self.late_days_left);
        let valued = match self.column.terms.counts {
            Counting::Last => candidates.next_back().map(value),
            // Among equals `max_by_key` takes the last, which is the newest.
            Counting::Chosen => candidates.max_by_key(|attempt| attempt.chosen).map(value),
            Counting::Best => candidates.map(value).max_by_key(|valued| {
                sum(&valued.lines).map(|total| (total, Reverse(valued.days_late)))
            }),
        }?;
        // Late days are not spent where they would buy nothing.
        let is_decided = self.record.overridden.is_some() || self.record.annulled.is_some();
        if is_decided || sum(&valued.lines).is_some_and(|total| total.is_zero()) {
            return Some(self.value(valued.attempt, 0));
        }
        Some(valued)
    }

    fn value(&self, attempt: &'a Attempt, late_days_left: u32) -> Valued<'a> {
        let days_late = if attempt.by_staff {
            0
        } else {
            self.deadline.days_late(attempt.submitted_at, self.zone)
        };
        let percent_a_day = self.column.terms.late_penalty_percent.unwrap_or_default();
        let late_days_spent = if percent_a_day.is_zero() {
            0
        } else {
            days_late.min(late_days_left)
        };
        let Some(score) = attempt.score else {
            return Valued {
                attempt,
                days_late,
                late_days_spent,
                lines: Vec::new(),
            };
        };

        let mut lines = vec![Line::new(Reason::Tests, score.grade)];
        if !score.bonus.is_zero() {
            lines.push(Line::new(Reason::Bonus, score.bonus));
        }
        lines.extend(self.marks());
        if late_days_spent > 0 {
            lines.push(Line::new(
                Reason::LateDays {
                    days: late_days_spent,
                },
                Decimal::ZERO,
            ));
        }
        let days = days_late - late_days_spent;
        let percent = (percent_a_day * Decimal::from(days))
            .min(Decimal::ONE_HUNDRED)
            .normalize();
        if !percent.is_zero() {
            let earned = sum(&lines).unwrap_or_default();
            let kept =
                pagella_core::decimal::round(earned - earned * percent / Decimal::ONE_HUNDRED);
            lines.push(Line::new(
                Reason::LatePenalty { days, percent },
                kept - earned,
            ));
        }
        Valued {
            attempt,
            days_late,
            late_days_spent,
            lines,
        }
    }

    /// The rubric's marks, in its order.
    pub fn marks(&self) -> impl Iterator<Item = Line> {
        self.column.rubric.iter().filter_map(|item| {
            let mark = self.record.marks.get(&item.slug)?;
            let reason = Reason::Mark {
                item: item.slug.clone(),
                title: item.title.clone(),
                max_points: item.max_points,
                comment: mark.comment.clone(),
            };
            Some(Line::new(reason, mark.points))
        })
    }
}
