//! Keeps a class in the order that it had when someone began to go through it.
//!
//! Marks change totals. Sorted afresh at each step, a list by total would bring marked students
//! round again, and jump over others.

use std::collections::HashMap;

use chrono::TimeDelta;
use sha2::{Digest, Sha256};

use super::Student;
use crate::app::App;
use crate::error::Result;

const LIFE: TimeDelta = TimeDelta::days(7);

/// Sorts the students as the walk `begun` has them, or begins a walk in their present order.
/// Returns the walk's id. Anyone who has joined since comes last.
pub async fn follow<T>(
    app: &App,
    begun: Option<String>,
    students: &mut [(Student, T)],
) -> Result<String> {
    let stored = sqlx::query!(
        "select id, students from marking_walks where id = $1",
        begun
    );
    if let Some(walk) = stored.fetch_optional(&app.db).await? {
        let places: HashMap<i64, usize> = walk.students.into_iter().zip(0..).collect();
        students.sort_by_key(|(it, _)| places.get(&it.user.0).copied().unwrap_or(usize::MAX));
        return Ok(walk.id);
    }
    let order: Vec<i64> = students.iter().map(|(it, _)| it.user.0).collect();
    // Named by its content, so that reloading a page stores nothing more.
    let id = hex::encode(&Sha256::digest(format!("{order:?}"))[..8]);
    sqlx::query!(
        "with old as (delete from marking_walks where begun_at < $4 and id <> $1)
         insert into marking_walks (id, students, begun_at) values ($1, $2, $3)
         on conflict (id) do update set begun_at = $3",
        id,
        &order,
        app.now(),
        app.now() - LIFE,
    )
    .execute(&app.db)
    .await?;
    Ok(id)
}
