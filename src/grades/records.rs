//! The stored facts from which standings are derived.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use sqlx::PgPool;

use super::{Audience, Column, Work};
use crate::deadlines::Extension;
use crate::error::Result;
use crate::ids::{AssignmentId, SubmissionId, UserId};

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
pub struct Attempt {
    pub id: SubmissionId,
    pub submitted_at: DateTime<Utc>,
    pub by_staff: bool,
    pub chosen: bool,
    pub revealed: bool,
    pub score: Option<Score>,
}

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub result: i64,
    pub grade: Decimal,
    pub bonus: Decimal,
}

#[derive(Debug)]
pub struct Mark {
    pub points: Decimal,
    pub comment: Option<String>,
}

impl Record {
    /// Drops what the audience may not know yet. Standings are derived from what is left, so not
    /// even the choice of the best submission, or the late days spent, can give it away.
    pub fn redact(&mut self, column: &Column, audience: Audience) {
        if audience == Audience::Staff || column.terms.released_at.is_some() {
            return;
        }
        self.marks.clear();
        self.overridden = None;
        for attempt in &mut self.attempts {
            attempt.score = attempt
                .score
                .filter(|_| column.terms.shows_results(attempt.revealed));
        }
    }
}

/// The records of some students, in three queries. `trial` names a version whose results stand
/// in for the current ones, where there are any.
pub async fn read(
    db: &PgPool,
    assignments: &[AssignmentId],
    students: &[UserId],
    trial: Option<(AssignmentId, i32)>,
) -> Result<HashMap<Work, Record>> {
    let mut records: HashMap<Work, Record> = HashMap::new();
    let attempts = sqlx::query!(
        r#"with authors as (
               select * from submission_authors where assignment_id = any($1) and user_id = any($2)
           ), own as (
               select id, serial, submitted_at, by_staff, revealed, result_id
               from submissions where assignment_id = any($1) and user_id = any($2)
           )
           select authors.assignment_id as "assignment!: AssignmentId",
                  authors.user_id as "student!: UserId", submission_id as "id!: SubmissionId",
                  chosen as "chosen!",
                  coalesce(own.serial, shared.serial) as "serial!",
                  coalesce(own.submitted_at, shared.submitted_at) as "submitted_at!",
                  coalesce(own.by_staff, shared.by_staff) as "by_staff!",
                  coalesce(own.revealed, shared.revealed) as "revealed!",
                  results.id as "result?", grade as "grade?", bonus as "bonus?"
           -- A full join is never a nested loop, however few rows the planner expects.
           from authors full join own on own.id = submission_id
           -- The limits keep these look-ups by key: a join reads the whole table for each batch.
           left join lateral (
               select * from submissions where own.id is null and id = submission_id limit 1
           ) shared on true
           left join lateral (
               select id, grade, bonus from results
               where id = coalesce(
                   case when authors.assignment_id = $3 then (
                       select max(id) from results
                       where submission_id = authors.submission_id and version = $4
                   ) end,
                   own.result_id,
                   shared.result_id
               )
               limit 1
           ) results on true
           where coalesce(authors.user_id > 0, false)"#,
        assignments as &[AssignmentId],
        students as &[UserId],
        trial.map(|(assignment, _)| assignment.0),
        trial.map(|(_, version)| version),
    );
    let mut attempts = attempts.fetch_all(db).await?;
    attempts.sort_unstable_by_key(|row| (row.submitted_at, row.serial));
    for row in attempts {
        let score = row.result.zip(row.grade.zip(row.bonus));
        let work = Work {
            assignment: row.assignment,
            student: row.student,
        };
        records.entry(work).or_default().attempts.push(Attempt {
            id: row.id,
            submitted_at: row.submitted_at,
            by_staff: row.by_staff,
            chosen: row.chosen,
            revealed: row.revealed,
            score: score.map(|(result, (grade, bonus))| Score {
                result,
                grade,
                bonus,
            }),
        });
    }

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
    for row in decisions.fetch_all(db).await? {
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
        r#"select assignment_id as "assignment: AssignmentId", user_id as "student: UserId", item, points, comment
           from marks where assignment_id = any($1) and user_id = any($2)"#,
        assignments as &[AssignmentId],
        students as &[UserId],
    );
    for row in marks.fetch_all(db).await? {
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
            },
        );
    }
    Ok(records)
}
