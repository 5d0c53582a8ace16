//! Which submissions could count, and what each is worth.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use chrono_tz::Tz;
use rust_decimal::Decimal;

use super::attempts::{Attempt, Score};
use super::records::Record;
use super::{Column, Line, Reason};
use crate::deadlines::{Counting, Deadline, Terms};

/// One student's circumstances on one assignment.
pub struct Case<'a> {
    pub column: &'a Column,
    pub record: &'a Record,
    pub deadline: Deadline,
    pub zone: Tz,
}

/// A submission, valued as if it were the one that counts.
pub struct Valued<'a> {
    pub attempt: &'a Attempt,
    pub days_late: u32,
    pub late_days_spent: u32,
    /// Empty while its result is not known.
    pub lines: Vec<Line>,
}

/// What being late costs.
pub struct Lateness {
    pub late_days_spent: u32,
    /// The share of the points that is lost.
    pub percent: Decimal,
}

impl Lateness {
    pub fn new(terms: &Terms, days_late: u32, late_days_left: u32) -> Self {
        let percent_a_day = terms.late_penalty_percent.unwrap_or_default();
        let late_days_spent = if percent_a_day.is_zero() {
            0
        } else {
            days_late.min(late_days_left)
        };
        let percent = percent_a_day * Decimal::from(days_late - late_days_spent);
        Self {
            late_days_spent,
            percent: percent.min(Decimal::ONE_HUNDRED).normalize(),
        }
    }
}

/// The sum of some lines, or `None` when there are none.
pub fn sum(lines: &[Line]) -> Option<Decimal> {
    lines
        .iter()
        .map(|line| line.points)
        .reduce(|sum, points| (sum + points).normalize())
}

/// Adds the line that brings their sum to `total`.
pub fn set_total(lines: &mut Vec<Line>, total: Decimal, reason: Reason) {
    let so_far = sum(lines).unwrap_or_default();
    lines.push(Line::new(reason, total - so_far));
}

impl Score {
    pub fn lines(self) -> Vec<Line> {
        let mut lines = vec![Line::new(Reason::Tests, self.grade)];
        if !self.bonus.is_zero() {
            lines.push(Line::new(Reason::Bonus, self.bonus));
        }
        lines
    }
}

impl<'a> Case<'a> {
    /// Whether it arrived before the student's close.
    pub fn is_in_time(&self, attempt: &Attempt) -> bool {
        attempt.by_staff || !self.deadline.is_closed(attempt.submitted_at)
    }

    /// Those that arrived in time, in order of arrival.
    pub fn candidates(&self) -> impl DoubleEndedIterator<Item = &'a Attempt> {
        let record: &'a Record = self.record;
        record
            .attempts
            .iter()
            .filter(|attempt| self.is_in_time(attempt))
    }

    /// The submissions that could count. Only `best` can give several: the best one for each
    /// number of late days that can be spent.
    pub fn options(&self, late_days_left: u32) -> Vec<Valued<'a>> {
        let value = |attempt| self.value(attempt, late_days_left);
        let only = match self.column.terms.counts {
            Counting::Last => self.candidates().next_back(),
            // Among equals `max_by_key` takes the last, which is the newest.
            Counting::Chosen => self.candidates().max_by_key(|attempt| attempt.chosen),
            Counting::Best if self.candidates().all(|attempt| attempt.score.is_none()) => self
                .candidates()
                .max_by_key(|attempt| Reverse(self.days_late(attempt))),
            Counting::Best => {
                let merit = |valued: &Valued| (sum(&valued.lines), Reverse(valued.days_late));
                let mut best: BTreeMap<u32, Valued<'a>> = BTreeMap::new();
                for valued in self.candidates().filter(|it| it.score.is_some()).map(value) {
                    let rival = best.get(&valued.late_days_spent);
                    if rival.is_none_or(|rival| merit(&valued) >= merit(rival)) {
                        best.insert(valued.late_days_spent, valued);
                    }
                }
                return best.into_values().collect();
            }
        };
        only.map(value).into_iter().collect()
    }

    pub fn days_late(&self, attempt: &Attempt) -> u32 {
        if attempt.by_staff {
            0
        } else {
            self.deadline.days_late(attempt.submitted_at, self.zone)
        }
    }

    /// Late days are not spent where they would buy nothing.
    pub fn value(&self, attempt: &'a Attempt, late_days_left: u32) -> Valued<'a> {
        let valued = self.value_spending(attempt, late_days_left);
        let is_worthless = sum(&valued.lines).is_some_and(|total| total.is_zero());
        if valued.late_days_spent > 0 && (is_worthless || self.record.is_decided()) {
            return self.value_spending(attempt, 0);
        }
        valued
    }

    fn value_spending(&self, attempt: &'a Attempt, late_days_left: u32) -> Valued<'a> {
        let days_late = self.days_late(attempt);
        let Lateness {
            late_days_spent,
            percent,
        } = Lateness::new(&self.column.terms, days_late, late_days_left);
        let Some(score) = attempt.score else {
            return Valued {
                attempt,
                days_late,
                late_days_spent,
                lines: Vec::new(),
            };
        };

        let mut lines = score.lines();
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

    /// Ends the lines with any override and annulment.
    pub fn add_rulings(&self, lines: &mut Vec<Line>) {
        if let Some((total, reason)) = self.record.overridden.clone() {
            set_total(lines, total, Reason::Override { reason });
        }
        if let Some(reason) = self.record.annulled.clone() {
            set_total(lines, Decimal::ZERO, Reason::Annulment { reason });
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
