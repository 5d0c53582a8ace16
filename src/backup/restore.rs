//! Its queries are unchecked: they run on the schema of the backup's release.

use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, bail, ensure};
use flate2::read::GzDecoder;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, PgConnection, PgPool};

use super::{END_OF_ROWS, FORMAT, HEADING, quoted, target};
use crate::db::{self, MIGRATIONS};
use crate::jobs::{self, saved};

/// Postgres has no longer value.
const MAX_LINE: u64 = 1 << 30;
const BATCH_BYTES: usize = 1 << 20;
const DAMAGED: &str = "the backup is cut short or damaged; nothing was restored";

/// Fills an empty database, wholly or not at all, and brings it up to this release.
pub async fn restore(options: PgConnectOptions, backup: impl Read) -> anyhow::Result<()> {
    let mut lines = Lines(BufReader::new(GzDecoder::new(backup)));
    let schema = lines.heading()?;
    let pool = PgPool::connect_lazy_with(options.clone());
    drop(db::connect(&options).await?);
    let taken: bool = sqlx::query_scalar(
        "select exists (select from pg_tables where schemaname = current_schema())",
    )
    .fetch_one(&pool)
    .await?;
    ensure!(
        !taken,
        "this database is in use. Restore into a new one, or into a new folder with --data"
    );
    jobs::migrate(&pool).await?;

    let mut transaction = pool.begin().await?;
    MIGRATIONS.run_to(schema, &mut *transaction).await?;
    let closing = open_tables(&mut transaction).await?;
    while load_section(&mut transaction, &mut lines).await? {}
    // The checksum is verified on reaching the end.
    ensure!(lines.0.fill_buf().context(DAMAGED)?.is_empty(), DAMAGED);
    run(&mut transaction, closing + "analyze").await?;
    transaction.commit().await?;
    pool.close().await;

    db::open(options, 0).await?.close().await;
    Ok(())
}

/// Empties the tables and lifts their foreign keys and triggers, which their owner may do.
/// Returns the SQL that puts those back.
async fn open_tables(db: &mut PgConnection) -> anyhow::Result<String> {
    let (opening, closing): (String, String) = sqlx::query_as(
        "with ours as (
             select oid, oid::regclass as name from pg_class
             where relnamespace = current_schema()::regnamespace and relkind = 'r'
                   and relname <> '_sqlx_migrations'
         ), steps (stage, opening, closing) as (
             select 1, format('alter table %s drop constraint %I;', name, conname),
                    format('alter table %s add constraint %I %s;', name, conname,
                           pg_get_constraintdef(pg_constraint.oid))
             from ours join pg_constraint on conrelid = ours.oid and contype = 'f'
             union all
             select 2, format('alter table %1$s disable trigger user; truncate %1$s;', name),
                    format('alter table %s enable trigger user;', name)
             from ours
         )
         select string_agg(opening, '' order by stage), string_agg(closing, '') from steps",
    )
    .fetch_one(&mut *db)
    .await?;
    run(db, opening).await?;
    Ok(closing)
}

/// False at the end.
async fn load_section(
    db: &mut PgConnection,
    lines: &mut Lines<impl BufRead>,
) -> anyhow::Result<bool> {
    match lines.next()?.split(' ').collect::<Vec<_>>()[..] {
        ["table", table, columns] => copy_in(db, &target(table, columns), lines).await?,
        ["sequence", sequence, last] => {
            sqlx::query("select setval($1::text::regclass, $2)")
                .bind(quoted(sequence))
                .bind(last.parse::<i64>().context(DAMAGED)?)
                .execute(db)
                .await?;
        }
        ["jobs"] => {
            run(db, saved::MAKE_TABLE.into()).await?;
            copy_in(db, saved::TABLE, lines).await?;
            run(db, saved::ENQUEUE.into()).await?;
        }
        ["end"] => return Ok(false),
        _ => bail!(DAMAGED),
    }
    Ok(true)
}

async fn copy_in(
    db: &mut PgConnection,
    target: &str,
    lines: &mut Lines<impl BufRead>,
) -> anyhow::Result<()> {
    let mut rows = db.copy_in_raw(&format!("copy {target} from stdin")).await?;
    let mut batch = String::new();
    while let row = lines.next()?
        && row != END_OF_ROWS
    {
        batch.extend([&row, "\n"]);
        if batch.len() >= BATCH_BYTES {
            rows.send(std::mem::take(&mut batch).into_bytes())
                .await
                .context(DAMAGED)?;
        }
    }
    rows.send(batch.into_bytes()).await.context(DAMAGED)?;
    rows.finish().await.context(DAMAGED)?;
    Ok(())
}

async fn run(db: &mut PgConnection, sql: String) -> sqlx::Result<()> {
    sqlx::raw_sql(AssertSqlSafe(sql))
        .execute(db)
        .await
        .map(drop)
}

struct Lines<R>(R);

impl<R: BufRead> Lines<R> {
    fn next(&mut self) -> anyhow::Result<String> {
        let mut line = String::new();
        (&mut self.0)
            .take(MAX_LINE)
            .read_line(&mut line)
            .context(DAMAGED)?;
        ensure!(line.pop() == Some('\n'), DAMAGED);
        Ok(line)
    }

    /// The last migration of the backup's schema.
    fn heading(&mut self) -> anyhow::Result<i64> {
        let mut number_after = |word| {
            self.next()
                .ok()?
                .strip_prefix(word)?
                .trim()
                .parse::<i64>()
                .ok()
        };
        let format =
            number_after(HEADING).context("this is not a file that `pagella backup` wrote")?;
        let schema = number_after("schema").filter(|schema| MIGRATIONS.version_exists(*schema));
        schema.filter(|_| format == i64::from(FORMAT)).context(
            "this backup is from a newer release of Pagella. Install that release, or a later one",
        )
    }
}
