//! Writes the results table. It starts from the gradebook as students see it, so it cannot hold
//! what is still hidden from them.

use std::collections::HashMap;

use serde::Deserialize;
use sqlx::PgConnection;

use super::pseudonyms;
use crate::app::App;
use crate::error::Result;
use crate::exports::each_report;
use crate::grades::{Audience, Column, Gradebook, Row};
use crate::ids::CourseId;

#[derive(Deserialize)]
struct Outline {
    efficiency: Option<pagella_core::report::Efficiency>,
}

pub(super) async fn replace_table(
    app: &App,
    transaction: &mut PgConnection,
    course: CourseId,
) -> Result<()> {
    pseudonyms::draw_missing(transaction, course).await?;
    sqlx::query!(
        "delete from published_results where assignment_id in (select id from assignments where course_id = $1)",
        course.0
    )
    .execute(&mut *transaction)
    .await?;
    let mut gradebook = Gradebook::open(app, course, Audience::Students).await?;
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

    let mut counts = HashMap::new();
    let has_bonus = assignment.max_total > assignment.max_grade;
    let results: Vec<_> = standings
        .iter()
        .filter_map(|standing| standing.result.filter(|_| has_bonus))
        .collect();
    each_report(&mut *transaction, &results, |result, report: Outline| {
        let earned = report
            .efficiency
            .filter(|efficiency| efficiency.withheld.is_none());
        counts.insert(
            result,
            earned.and_then(|efficiency| i64::try_from(efficiency.instructions?).ok()),
        );
    })
    .await?;

    let grades: Vec<_> = standings.iter().map(|standing| standing.grade).collect();
    let bonuses: Vec<_> = standings.iter().map(|standing| standing.bonus).collect();
    let totals: Vec<_> = standings
        .iter()
        .filter_map(|standing| standing.total)
        .collect();
    let instructions: Vec<_> = standings
        .iter()
        .map(|standing| *counts.get(&standing.result?)?)
        .collect();
    sqlx::query!(
        "insert into published_results (assignment_id, released, user_id, grade, bonus, total, instructions)
         select $1, $7, *
         from unnest($2::bigint[], $3::numeric[], $4::numeric[], $5::numeric[], $6::bigint[])",
        assignment.id.0,
        &users,
        &grades as _,
        &bonuses as _,
        &totals,
        &instructions as _,
        assignment.terms.released_at.is_some(),
    )
    .execute(transaction)
    .await?;
    Ok(())
}
