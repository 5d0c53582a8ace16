use rust_decimal::Decimal;
use sqlx::{PgConnection, PgPool};

use crate::deadlines::Terms;
use crate::error::Result;
use crate::ids::{AssignmentId, CourseId};
use crate::judgement::RubricItem;

/// An assignment in a gradebook.
#[derive(Clone, Debug)]
pub struct Column {
    /// Its identity.
    pub id: AssignmentId,
    /// Its name in addresses.
    pub slug: String,
    /// Its name for people.
    pub title: String,
    /// Whether it is one of the projects 0 to 8.
    pub is_project: bool,
    /// The version in force.
    pub version: i32,
    /// The most for tests and rubric together: full marks, bonus aside.
    pub max_grade: Decimal,
    /// The same with the whole bonus.
    pub max_total: Decimal,
    /// Its dates and rules.
    pub terms: Terms,
    /// What staff mark by hand.
    pub rubric: Vec<RubricItem>,
}

impl Column {
    /// A course's assignments, in the order in which they were made.
    pub async fn read_all(db: &PgPool, course: CourseId) -> Result<Vec<Self>> {
        Self::read_all_in(&mut *db.acquire().await?, course).await
    }

    /// The same, as a transaction sees them.
    pub(super) async fn read_all_in(db: &mut PgConnection, course: CourseId) -> Result<Vec<Self>> {
        let assignments = sqlx::query!(
            "select id, slug, title, assignments.version, max_grade, max_bonus, opens_at, due_at,
                    closes_at, days_before_sitting, late_penalty_percent, max_attempts, counts,
                    reveal, secret_results_a_day, pairs, released_at, project
             from assignments join assignment_versions versions
                  on assignment_id = id and versions.version = assignments.version
             where course_id = $1 order by id",
            course.0
        )
        .fetch_all(&mut *db)
        .await?;
        let items = sqlx::query!(
            "select id, items.slug, title, max_points
             from rubric_items items join assignments on id = assignment_id
             where course_id = $1 order by position",
            course.0
        )
        .fetch_all(&mut *db)
        .await?;

        let columns = assignments.into_iter().map(|row| {
            let rubric: Vec<_> = (items.iter().filter(|item| item.id == row.id))
                .map(|item| RubricItem {
                    slug: item.slug.clone(),
                    title: item.title.clone(),
                    max_points: item.max_points,
                })
                .collect();
            let max_grade =
                row.max_grade + rubric.iter().map(|item| item.max_points).sum::<Decimal>();
            Self {
                id: row.id,
                slug: row.slug,
                title: row.title,
                is_project: row.project.is_some(),
                version: row.version,
                max_grade: max_grade.normalize(),
                max_total: (max_grade + row.max_bonus).normalize(),
                terms: Terms {
                    opens_at: row.opens_at,
                    due_at: row.due_at,
                    closes_at: row.closes_at,
                    days_before_sitting: row.days_before_sitting,
                    late_penalty_percent: row.late_penalty_percent,
                    max_attempts: row.max_attempts,
                    counts: row.counts,
                    reveal: row.reveal,
                    secret_results_a_day: row.secret_results_a_day,
                    pairs: row.pairs,
                    released_at: row.released_at,
                },
                rubric,
            }
        });
        Ok(columns.collect())
    }
}
