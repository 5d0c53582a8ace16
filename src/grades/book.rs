use std::collections::{HashMap, HashSet};

use anyhow::anyhow;
use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use sqlx::{PgConnection, PgPool};
use utoipa::ToSchema;

use super::attempts::{self, Attempt};
use super::counting::Case;
use super::records::{self, Record};
use super::{Column, Standing, Work, plan};
use crate::app::App;
use crate::deadlines::Deadline;
use crate::error::Result;
use crate::ids::{AssignmentId, CourseId, SubmissionId, UserId};

const BATCH: i64 = 100;

/// For whose eyes grades are derived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// Everything counts.
    Staff,
    /// Hidden results, unreleased marks and unopened assignments are as if they did not exist.
    Students,
}

/// One student's grades.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = StudentGrades)]
pub struct Row {
    /// Their account.
    #[serde(skip)]
    pub user: UserId,
    /// Their name for logging in.
    pub username: String,
    /// Their name, as the course has it.
    pub name: String,
    /// Their address, as the course has it.
    pub email: Option<String>,
    /// What is left of their allowance.
    pub late_days_left: u32,
    /// One for each assignment.
    pub standings: Vec<Standing>,
}

struct Student {
    id: UserId,
    username: String,
    name: String,
    email: Option<String>,
    sitting: Option<DateTime<Utc>>,
}

/// A course's grades, read a batch of students at a time. It checks no permissions.
pub struct Gradebook {
    /// The assignments, in the order of every row's standings.
    pub assignments: Vec<Column>,
    /// All those that can spend late days, shown or not.
    all: Vec<Column>,
    db: PgPool,
    course: CourseId,
    zone: Tz,
    late_days: u32,
    audience: Audience,
    trial: Option<(AssignmentId, i32)>,
    /// Instead of every student: these people, and whether staff among them are kept.
    people: Option<(Vec<UserId>, bool)>,
    valued: HashSet<SubmissionId>,
    after: String,
    batch: i64,
}

impl Gradebook {
    /// Reads the course's assignments, and stands before its first student.
    pub async fn open(app: &App, course: CourseId, audience: Audience) -> Result<Self> {
        Self::open_in(&mut *app.db.acquire().await?, app, course, audience).await
    }

    /// The same, as a transaction sees the course.
    pub(super) async fn open_in(
        db: &mut PgConnection,
        app: &App,
        course: CourseId,
        audience: Audience,
    ) -> Result<Self> {
        let settings = sqlx::query!(
            "select time_zone, late_days from courses where id = $1",
            course.0
        )
        .fetch_one(&mut *db)
        .await?;
        let now = app.now();
        let mut all = Column::read_all_in(db, course).await?;
        all.retain(|column| audience == Audience::Staff || column.terms.has_opened(now));
        Ok(Self {
            assignments: all.clone(),
            all,
            db: app.db.clone(),
            course,
            zone: settings
                .time_zone
                .parse()
                .map_err(|error| anyhow!("a stored time zone: {error}"))?,
            late_days: settings.late_days.unsigned_abs(),
            audience,
            trial: None,
            people: None,
            valued: HashSet::new(),
            after: String::new(),
            batch: BATCH,
        })
    }

    /// Keeps one assignment.
    pub fn only(self, assignment: AssignmentId) -> Self {
        let mut book = self.around(assignment);
        book.assignments.retain(|column| column.id == assignment);
        book
    }

    /// Keeps one assignment, and those that draw on the same late days.
    pub fn around(mut self, assignment: AssignmentId) -> Self {
        self.all.retain(|column| {
            let penalty = column.terms.late_penalty_percent.unwrap_or_default();
            column.id == assignment || (self.late_days > 0 && !penalty.is_zero())
        });
        self.assignments.clone_from(&self.all);
        self
    }

    /// Keeps one member of the course, student or not.
    pub fn only_student(self, student: UserId) -> Self {
        Self {
            people: Some((vec![student], true)),
            ..self
        }
    }

    /// Keeps those of these people who are students of the course.
    pub fn only_students(self, people: Vec<UserId>) -> Self {
        Self {
            people: Some((people, false)),
            ..self
        }
    }

    /// Works out what each of these submissions is worth, whether it counts or not.
    pub(super) fn valuing(self, submissions: impl IntoIterator<Item = SubmissionId>) -> Self {
        Self {
            valued: submissions.into_iter().collect(),
            ..self
        }
    }

    /// Uses each submission's newest result of this version, where it has one.
    pub fn with_version(self, assignment: AssignmentId, version: i32) -> Self {
        Self {
            trial: Some((assignment, version)),
            ..self
        }
    }

    /// Starts after this username.
    pub fn after(self, username: String) -> Self {
        Self {
            after: username,
            ..self
        }
    }

    /// Reads this many students at a time.
    pub fn in_batches_of(self, students: i64) -> Self {
        Self {
            batch: students,
            ..self
        }
    }

    /// Every student that is left, in the queries of one batch, for what must sort or count them.
    pub async fn all_rows(&mut self) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        self.each_row(|row| rows.push(row)).await?;
        Ok(rows)
    }

    /// The same, one at a time, for what keeps only a part of each.
    pub async fn each_row(&mut self, visit: impl FnMut(Row)) -> Result<()> {
        self.read(i64::MAX, visit).await
    }

    /// The next students by username, in a fixed number of queries. Empty at the end.
    pub async fn next_rows(&mut self) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        self.read(self.batch, |row| rows.push(row)).await?;
        Ok(rows)
    }

    /// Every student that is left, as a transaction sees them.
    pub(super) async fn all_rows_in(&mut self, db: &mut PgConnection) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        self.read_in(db, i64::MAX, |row| rows.push(row)).await?;
        Ok(rows)
    }

    async fn read(&mut self, count: i64, visit: impl FnMut(Row)) -> Result<()> {
        if self
            .people
            .as_ref()
            .is_none_or(|(people, _)| people.len() > 2)
        {
            let mut db = self.db.acquire().await?;
            return self.read_in(&mut db, count, visit).await;
        }
        // Every report asks for one student or a pair. Postgres would plan these queries anew each
        // time, which takes several times as long as running them.
        const BEGIN: &str = "begin read only; set local plan_cache_mode = force_generic_plan; \
            set local enable_seqscan = off; set local jit = off";
        let mut transaction = self.db.begin_with(BEGIN).await?;
        self.read_in(&mut transaction, count, visit).await?;
        Ok(transaction.commit().await?)
    }

    async fn next_students(&self, db: &mut PgConnection, count: i64) -> Result<Vec<Student>> {
        // Two queries, since one that served both would read the whole class to find one student.
        let Some((people, with_staff)) = &self.people else {
            let class = sqlx::query_as!(
                Student,
                r#"select users.id, username, enrolments.name, enrolments.email, starts_at as "sitting?"
                   from enrolments
                   join users on users.id = user_id
                   left join sitting_choices using (course_id, user_id)
                   left join sittings on sittings.course_id = enrolments.course_id and slug = sitting
                   where enrolments.course_id = $1 and username > $2 and role = 'student'
                   order by username limit $3"#,
                self.course.0,
                self.after,
                count,
            );
            return Ok(class.fetch_all(db).await?);
        };
        let few = sqlx::query_as!(
            Student,
            r#"select users.id, username, enrolments.name, enrolments.email, starts_at as "sitting?"
               from enrolments
               join users on users.id = user_id
               left join sitting_choices using (course_id, user_id)
               left join sittings on sittings.course_id = enrolments.course_id and slug = sitting
               where enrolments.course_id = $1 and username > $2 and user_id = any($4)
                     and (role = 'student' or $5)
               order by username limit $3"#,
            self.course.0,
            self.after,
            count,
            &people[..] as &[UserId],
            *with_staff,
        );
        Ok(few.fetch_all(db).await?)
    }

    async fn read_in(
        &mut self,
        db: &mut PgConnection,
        count: i64,
        mut visit: impl FnMut(Row),
    ) -> Result<()> {
        let students = self.next_students(db, count).await?;
        let Some(last) = students.last() else {
            return Ok(());
        };
        self.after.clone_from(&last.username);

        let assignments: Vec<_> = self.all.iter().map(|column| column.id).collect();
        let ids: Vec<_> = students.iter().map(|student| student.id).collect();
        let mut records = records::decisions(db, &assignments, &ids).await?;
        let mut students = students.into_iter();
        attempts::of_each(db, &assignments, &ids, self.trial, |attempts| {
            let student = students.next().expect("each is visited once");
            let (standings, late_days_left) =
                self.standings(student.id, student.sitting, attempts, &mut records);
            visit(Row {
                user: student.id,
                username: student.username,
                name: student.name,
                email: student.email,
                late_days_left,
                standings,
            });
        })
        .await
    }

    /// Goes through the assignments as they fall due for this student, spending late days.
    fn standings(
        &self,
        student: UserId,
        sitting: Option<DateTime<Utc>>,
        mut attempts: Vec<Attempt>,
        records: &mut HashMap<Work, Record>,
    ) -> (Vec<Standing>, u32) {
        let mut work: Vec<_> = (self.all.iter())
            .map(|column| {
                let mut record = records
                    .remove(&Work {
                        assignment: column.id,
                        student,
                    })
                    .unwrap_or_default();
                let own = attempts.extract_if(.., |attempt| attempt.assignment == column.id);
                record.attempts = own.collect();
                record.redact(column, self.audience);
                let deadline =
                    Deadline::new(&column.terms, record.extension.as_ref(), sitting, self.zone);
                (column, record, deadline)
            })
            .collect();
        work.sort_by_key(|(.., deadline)| deadline.due_at);

        let cases: Vec<_> = (work.iter())
            .map(|(column, record, deadline)| Case {
                column,
                record,
                deadline: *deadline,
                zone: self.zone,
            })
            .collect();
        let mut late_days_left = self.late_days;
        let mut derived = HashMap::new();
        for (case, choice) in cases.iter().zip(plan::choices(&cases, self.late_days)) {
            let standing = Standing::derive(case, choice, self.audience, &self.valued);
            late_days_left -= standing.late_days_spent;
            derived.insert(case.column.id, standing);
        }
        let shown = self
            .assignments
            .iter()
            .map(|column| derived.remove(&column.id).expect("it is among all"));
        (shown.collect(), late_days_left)
    }
}
