//! Its queries are unchecked: they read the catalogue, of any release's schema.

use std::io::Write;

use anyhow::Context;
use flate2::Compression;
use flate2::write::GzEncoder;
use futures_util::TryStreamExt;
use sqlx::{Connection, PgConnection};

use super::{END_OF_ROWS, FORMAT, HEADING, target};
use crate::jobs::saved;

/// Writes the database as it stands at one moment, while servers go on using it.
pub async fn save(db: &mut PgConnection, out: impl Write) -> anyhow::Result<()> {
    let mut snapshot = db
        .begin_with("begin isolation level repeatable read, read only")
        .await?;
    let schema: i64 = sqlx::query_scalar("select max(version) from _sqlx_migrations")
        .fetch_one(&mut *snapshot)
        .await
        .context("this database holds no Pagella data")?;
    let mut out = GzEncoder::new(out, Compression::fast());
    writeln!(out, "{HEADING} {FORMAT}\nschema {schema}")?;

    let tables: Vec<(String, String)> = sqlx::query_as(
        "select relname::text, string_agg(attname, ',' order by attnum)
         from pg_class join pg_attribute on attrelid = pg_class.oid
         where relnamespace = current_schema()::regnamespace and relkind = 'r'
               and relname <> '_sqlx_migrations'
               and attnum > 0 and not attisdropped and attgenerated = ''
         group by relname order by relname",
    )
    .fetch_all(&mut *snapshot)
    .await?;
    for (table, columns) in &tables {
        writeln!(out, "table {table} {columns}")?;
        copy_out(&mut snapshot, &target(table, columns), &mut out).await?;
    }

    let sequences: Vec<(String, i64)> = sqlx::query_as(
        "select sequencename::text, last_value from pg_sequences
         where schemaname = current_schema() and last_value is not null order by 1",
    )
    .fetch_all(&mut *snapshot)
    .await?;
    for (sequence, last) in sequences {
        writeln!(out, "sequence {sequence} {last}")?;
    }

    writeln!(out, "jobs")?;
    copy_out(&mut snapshot, saved::UNFINISHED, &mut out).await?;
    writeln!(out, "end")?;
    Ok(out.finish()?.flush()?)
}

async fn copy_out(db: &mut PgConnection, source: &str, out: &mut impl Write) -> anyhow::Result<()> {
    let mut rows = db.copy_out_raw(&format!("copy {source} to stdout")).await?;
    while let Some(row) = rows.try_next().await? {
        out.write_all(&row)?;
    }
    Ok(writeln!(out, "{END_OF_ROWS}")?)
}
