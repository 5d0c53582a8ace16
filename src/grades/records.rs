//! The stored facts from which standings are derived.

use std::collections::HashMap;

use rust_decimal::Decimal;
use sqlx::PgConnection;
use uuid::Uuid;

use super::attempts::Attempt;
use super::{Audience, Column, Work};
use crate::deadlines::Extension;
use crate::error::Result;
use crate::ids::{AssignmentId, UserId};

/// All that is stored about one student's work on one assignment.
#[derive(Debug, Default)]
pub struct Record {
    /// In order of arrival.
    pub attempts: Vec<Attempt>,
    pub extension: Option<Extension>,
    /// By rubric item.
    pub marks: HashMap<String, Mark>,
    pub overridden: Option<(Decimal, String)>,
    pub annulled: Option<String>,
}

#[derive(Debug)]
pub struct Mark {
    pub points: Decimal,
    pub comment: Option<String>,
    /// The uploads for which it was given or confirmed.
    pub read_for: Vec<Uuid>,
}

impl Record {
    /// Drops what the audience may not know yet. Standings are derived from what is left, so not
    /// even the choice of the best submission, or the late days spent, can give it away.
    pub fn redact(&mut self, column: &Column, audience: Audience) {
        if audience == Audience::Staff {
            return;
        }
        if column.terms.released_at.is_none() {
            self.marks.clear();
            self.overridden = None;
        }
        for attempt in &mut self.attempts {
            if column.terms.hides(attempt.arrival()).is_some() {
                attempt.score = None;
            }
        }
    }

    /// Whether an instructor has set the total, whatever was handed in.
    pub fn is_decided(&self) -> bool {
        self.overridden.is_some() || self.annulled.is_some()
    }
}

/// The records of some students, still without their attempts, in two queries.
pub async fn decisions(
    db: &mut PgConnection,
    assignments: &[AssignmentId],
    students: &[UserId],
) -> Result<HashMap<Work, Record>> {
    let mut records: HashMap<Work, Record> = HashMap::new();
    let decisions = sqlx::query!(
        r#"select assignment_id as "assignment!: AssignmentId", user_id as "student!: UserId",
                  due_at as "due_at?", closes_at as "closes_at?", extra_attempts as "extra_attempts?",
                  total as "total?", overrides.reason as "why_overridden?",
                  annulments.reason as "why_annulled?"
           from extensions
           full join overrides using (assignment_id, user_id)
           full join annulments using (assignment_id, user_id)
           where assignment_id = any($1) and user_id = any($2)"#,
        assignments as &[AssignmentId],
        students as &[UserId],
    );
    for row in decisions.fetch_all(&mut *db).await? {
        let record = records
            .entry(Work {
                assignment: row.assignment,
                student: row.student,
            })
            .or_default();
        let (due_at, closes_at) = (row.due_at, row.closes_at);
        record.extension = row.extra_attempts.map(|extra_attempts| Extension {
            due_at,
            closes_at,
            extra_attempts,
        });
        record.overridden = row.total.zip(row.why_overridden);
        record.annulled = row.why_annulled;
    }

    let marks = sqlx::query!(
        r#"select assignment_id as "assignment: AssignmentId", user_id as "student: UserId", item, points, comment, read_for
           from marks where assignment_id = any($1) and user_id = any($2)"#,
        assignments as &[AssignmentId],
        students as &[UserId],
    );
    for row in marks.fetch_all(&mut *db).await? {
        let record = records
            .entry(Work {
                assignment: row.assignment,
                student: row.student,
            })
            .or_default();
        record.marks.insert(
            row.item,
            Mark {
                points: row.points,
                comment: row.comment,
                read_for: row.read_for,
            },
        );
    }
    Ok(records)
}
