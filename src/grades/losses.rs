//! Who would lose what by a change of dates or rules.
//!
//! Grades are derived before and after the change, inside its transaction. So no rule needs to
//! foresee its own effects, such as late days that move from one assignment to another.

use std::collections::HashMap;

use sqlx::PgConnection;

use super::{Audience, Column, Gradebook, Row, Standing};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::ids::{AssignmentId, UserId};
use crate::question::{Change, Question};

/// Whose grades a change can move.
#[derive(Clone, Copy)]
pub enum Affected {
    /// Everyone's, on every assignment.
    Course,
    /// Everyone's on this assignment, and on those that draw on the same late days.
    Assignment(AssignmentId),
    /// One student's, on every assignment.
    Student(UserId),
}

/// Grades as they stood before a change.
pub struct Totals {
    affected: Affected,
    columns: Vec<Column>,
    /// By username.
    rows: Vec<Row>,
}

impl Totals {
    /// Reads them in the transaction that is about to make the change.
    pub async fn read(
        transaction: &mut PgConnection,
        app: &App,
        member: &Member,
        affected: Affected,
    ) -> Result<Self> {
        let book = Gradebook::open_in(transaction, app, member.course.id, Audience::Staff).await?;
        let mut book = match affected {
            Affected::Course => book,
            Affected::Assignment(assignment) => book.around(assignment),
            Affected::Student(student) => book.only_student(student),
        };
        Ok(Self {
            affected,
            rows: book.all_rows_in(transaction).await?,
            columns: book.assignments,
        })
    }

    /// Whether any of these students has handed in work for an assignment.
    pub fn has_uploads(&self, assignment: AssignmentId) -> bool {
        self.rows.iter().any(|row| {
            let mut cells = self.columns.iter().zip(&row.standings);
            cells.any(|(column, standing)| column.id == assignment && standing.attempts > 0)
        })
    }

    /// After the change: stops with the losses, unless there are none or its sender has agreed.
    pub async fn confirm_losses(
        self,
        transaction: &mut PgConnection,
        app: &App,
        member: &Member,
    ) -> Result<()> {
        let after = Self::read(transaction, app, member, self.affected).await?;
        let rows: HashMap<_, _> = after.rows.iter().map(|row| (row.user.0, row)).collect();
        let mut losses = Vec::new();
        for row in &self.rows {
            let later = rows
                .get(&row.user.0)
                .map_or(&[][..], |row| row.standings.as_slice());
            for (column, old) in self.columns.iter().zip(&row.standings) {
                let new = later.iter().find(|new| new.assignment == old.assignment);
                let subject = || format!("{} ({}), {}", row.name, row.username, column.title);
                losses.extend(new.and_then(|new| loss(subject, column, old, new)));
            }
        }
        let reason = "This would lower the grade of work that was accepted.";
        Ok(member
            .caller
            .consent
            .require(Question::harm(reason, losses))?)
    }
}

/// Work that is still being graded has no total yet, and can lose all the same.
fn loss(
    subject: impl Fn() -> String,
    column: &Column,
    old: &Standing,
    new: &Standing,
) -> Option<Change> {
    let unpaid_days = |it: &Standing| i32::try_from(it.days_late - it.late_days_spent).ok();
    match (old.total, new.total) {
        (Some(old), Some(new)) => (new < old).then(|| Change::new(subject(), "total", old, new)),
        (None, _) if old.submission.is_some() => {
            if new.submission.is_none() || new.submitted_at < old.submitted_at {
                return Some(Change::new(subject(), "in_time", true, false));
            }
            let (old, new) = (unpaid_days(old), unpaid_days(new));
            let is_free = column
                .terms
                .late_penalty_percent
                .is_some_and(|it| it.is_zero());
            (new > old && !is_free).then(|| Change::new(subject(), "days_late", old, new))
        }
        _ => None,
    }
}
