use anyhow::Context;
use futures_util::TryStreamExt;
use serde::de::DeserializeOwned;
use sqlx::PgExecutor;

use crate::error::Result;

/// Visits the staff reports of some results, one in memory at a time. `T` is the `Report`, or
/// the part of it that is needed.
pub async fn each_report<T: DeserializeOwned>(
    db: impl PgExecutor<'_>,
    results: &[i64],
    mut visit: impl FnMut(i64, T),
) -> Result<()> {
    let query = sqlx::query!(
        r#"select id, report::text as "report!" from results where id = any($1)"#,
        results
    );
    let mut rows = query.fetch(db);
    while let Some(row) = rows.try_next().await? {
        visit(
            row.id,
            serde_json::from_str(&row.report).context("cannot read a stored report")?,
        );
    }
    Ok(())
}
