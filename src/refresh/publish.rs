//! Writes the results table. It starts from the gradebook as students see it, so it cannot hold
//! what is still hidden from them.

use std::collections::HashMap;

use pagella_core::report::{Efficiency, Score, Size};
use rust_decimal::Decimal;
use serde::Deserialize;
use sqlx::PgConnection;

use super::pseudonyms;
use crate::app::App;
use crate::error::Result;
use crate::exports::each_report;
use crate::grades::{Audience, Column, Gradebook, Row};
use crate::ids::{AssignmentId, CourseId};

/// The parts of a report that rank it.
#[derive(Deserialize)]
struct Outline {
    #[serde(with = "pagella_core::decimal")]
    grade: Decimal,
    score: Score,
    efficiency: Option<Efficiency>,
    size: Option<Size>,
}

impl Outline {
    fn instructions(&self) -> Option<i64> {
        let earned = self
            .efficiency
            .as_ref()
            .filter(|efficiency| efficiency.withheld.is_none());
        earned?.instructions?.try_into().ok()
    }
}

/// Publishes the tables of a course, or `only` one, which is then dated by its release.
pub(super) async fn replace_tables(
    app: &App,
    transaction: &mut PgConnection,
    course: CourseId,
    only: Option<AssignmentId>,
) -> Result<()> {
    // This locks the course's row, so that a release and a refresh publish in turn.
    sqlx::query!(
        "update courses set results_published_at = coalesce($2, results_published_at) where id = $1",
        course.0,
        only.is_none().then(|| app.now()),
    )
    .execute(&mut *transaction)
    .await?;
    pseudonyms::draw_missing(transaction, course).await?;
    sqlx::query!(
        "delete from published_results
         where assignment_id in (select id from assignments where course_id = $1 and id = coalesce($2, id))",
        course.0,
        only.map(|assignment| assignment.0),
    )
    .execute(&mut *transaction)
    .await?;
    let mut gradebook = Gradebook::open(app, course, Audience::Students).await?;
    if let Some(assignment) = only {
        gradebook = gradebook.only(assignment);
    }
    while let rows = gradebook.next_rows().await?
        && !rows.is_empty()
    {
        for (column, assignment) in gradebook.assignments.iter().enumerate() {
            insert(transaction, assignment, &rows, column).await?;
        }
    }
    Ok(())
}

async fn insert(
    transaction: &mut PgConnection,
    assignment: &Column,
    rows: &[Row],
    column: usize,
) -> Result<()> {
    let (users, standings): (Vec<_>, Vec<_>) =
        (rows.iter().map(|row| (row.user.0, &row.standings[column])))
            .filter(|(_, standing)| standing.total.is_some() && !standing.annulled)
            .unzip();

    let mut outlines = HashMap::new();
    let results: Vec<_> = standings
        .iter()
        .filter_map(|standing| standing.result)
        .collect();
    each_report(&mut *transaction, &results, |result, outline: Outline| {
        outlines.insert(result, outline);
    })
    .await?;
    let outlines: Vec<_> = standings
        .iter()
        .map(|standing| outlines.get(&standing.result?))
        .collect();
    let instructions: Vec<_> = outlines
        .iter()
        .map(|outline| (*outline)?.instructions())
        .collect();
    let (bytes, languages): (Vec<_>, Vec<_>) = (outlines.iter())
        .map(|outline| outline.filter(|it| it.grade == it.score.max_grade)?.size)
        .map(|size| size.map(|it| (it.bytes as i64, it.language.name())).unzip())
        .unzip();

    let grades: Vec<_> = standings.iter().map(|standing| standing.grade).collect();
    let bonuses: Vec<_> = standings.iter().map(|standing| standing.bonus).collect();
    let totals: Vec<_> = standings
        .iter()
        .filter_map(|standing| standing.total)
        .collect();
    sqlx::query!(
        "insert into published_results (assignment_id, released, user_id, grade, bonus, total, instructions, bytes, language)
         select $1, $7, *
         from unnest($2::bigint[], $3::numeric[], $4::numeric[], $5::numeric[], $6::bigint[], $8::bigint[], $9::text[])",
        assignment.id.0,
        &users,
        &grades as _,
        &bonuses as _,
        &totals,
        &instructions as _,
        assignment.terms.released_at.is_some(),
        &bytes as _,
        &languages as _,
    )
    .execute(transaction)
    .await?;
    Ok(())
}
