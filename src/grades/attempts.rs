//! Every attempt of some students, in one query, with one student's in memory at a time.

use chrono::{DateTime, Utc};
use futures_util::TryStreamExt;
use rust_decimal::Decimal;
use sqlx::PgConnection;

use crate::deadlines::Arrival;
use crate::error::Result;
use crate::ids::{AssignmentId, SubmissionId, UserId};

#[derive(Debug)]
pub struct Attempt {
    pub id: SubmissionId,
    pub assignment: AssignmentId,
    pub submitted_at: DateTime<Utc>,
    serial: i64,
    pub by_staff: bool,
    pub chosen: bool,
    revealed: bool,
    place_in_day: i32,
    pub score: Option<Score>,
}

impl Attempt {
    pub fn arrival(&self) -> Arrival {
        Arrival {
            submitted_at: self.submitted_at,
            place_in_day: self.place_in_day,
            revealed: self.revealed,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub result: i64,
    pub grade: Decimal,
    pub bonus: Decimal,
}

/// Calls `visit` once for each student, in their order, with their attempts in order of arrival.
/// `trial` names a version whose results stand in for the current ones, where there are any.
pub async fn of_each(
    db: &mut PgConnection,
    assignments: &[AssignmentId],
    students: &[UserId],
    trial: Option<(AssignmentId, i32)>,
    mut visit: impl FnMut(Vec<Attempt>),
) -> Result<()> {
    // Each `offset 0` and `limit 1` keeps a look-up by key: a join may read the whole table.
    let query = sqlx::query!(
        r#"select place as "place!", sent.assignment_id as "assignment!: AssignmentId",
                  submission_id as "id!: SubmissionId", chosen as "chosen!",
                  coalesce(sent.serial, other.serial) as "serial!",
                  coalesce(sent.submitted_at, other.submitted_at) as "submitted_at!",
                  coalesce(sent.by_staff, other.by_staff) as "by_staff!",
                  coalesce(sent.revealed, other.revealed) as "revealed!",
                  coalesce(sent.place_in_day, other.place_in_day) as "place_in_day!",
                  coalesce(trial.id, sent.result_id, other.result_id) as result,
                  coalesce(trial.grade, sent.result_grade, other.result_grade) as grade,
                  coalesce(trial.bonus, sent.result_bonus, other.result_bonus) as bonus
           from unnest($2::bigint[]) with ordinality as student (id, place)
           cross join lateral (
               select * from (
                   select assignment_id, submission_id, chosen from submission_authors
                   where user_id = student.id and assignment_id = any($1)
               ) authored
               -- A full join is never a nested loop, however few rows the planner expects.
               full join (
                   select attempts.* from (
                       select unnest($1) as assignment, student.id as sender
                       union all
                       select assignment_id, partner from partners
                       where user_id = student.id and assignment_id = any($1)
                   ) senders
                   cross join lateral (
                       select id, serial, submitted_at, by_staff, revealed, place_in_day,
                              result_id, result_grade, result_bonus
                       from submissions where assignment_id = assignment and user_id = sender offset 0
                   ) attempts
               ) sent on sent.id = submission_id
               offset 0
           ) sent
           -- What a former partner sent.
           left join lateral (
               select * from submissions where sent.id is null and id = submission_id limit 1
           ) other on true
           left join lateral (
               select id, grade, bonus from results
               where sent.assignment_id = $3 and submission_id = sent.submission_id and version = $4
               order by id + 0 desc limit 1
           ) trial on true
           where submission_id is not null order by place"#,
        assignments as &[AssignmentId],
        students as &[UserId],
        trial.map(|(assignment, _)| assignment.0),
        trial.map(|(_, version)| version),
    );
    let mut hand_over = |attempts: &mut Vec<Attempt>| {
        attempts.sort_unstable_by_key(|attempt| (attempt.submitted_at, attempt.serial));
        visit(std::mem::take(attempts));
    };
    let (mut rows, mut attempts, mut place) = (query.fetch(db), Vec::new(), 1);
    while let Some(row) = rows.try_next().await? {
        (place..row.place).for_each(|_| hand_over(&mut attempts));
        place = row.place;
        let score = row.result.zip(row.grade.zip(row.bonus));
        attempts.push(Attempt {
            id: row.id,
            assignment: row.assignment,
            submitted_at: row.submitted_at,
            serial: row.serial,
            by_staff: row.by_staff,
            chosen: row.chosen,
            revealed: row.revealed,
            place_in_day: row.place_in_day,
            score: score.map(|(result, (grade, bonus))| Score {
                result,
                grade,
                bonus,
            }),
        });
    }
    (place..=students.len() as i64).for_each(|_| hand_over(&mut attempts));
    Ok(())
}
