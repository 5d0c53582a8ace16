use anyhow::Context;
use pagella_core::Hasher;
use pagella_grader::{Blob, Progress};
use serde_json::{Map, Value};
use sqlx::types::Json;

use super::Publishing;
use super::job::Job;
use crate::app::App;
use crate::assignments::{Purpose, Source, find};
use crate::courses::Member;
use crate::error::Result;
use crate::names;

const PIECE: u64 = 256 << 10;

/// Stores an upload, and starts to make it a version. A request that repeats the one under way,
/// as after a client's timeout, gets that one's job.
pub async fn start_publishing(
    app: &App,
    member: &Member,
    slug: &str,
    source: Source,
    purpose: Purpose,
) -> Result<Publishing> {
    member.require_instructor("publish an assignment")?;
    let slug = names::slug(slug)?.to_owned();
    if matches!(purpose, Purpose::Preview) {
        find(app, member, &slug).await?;
    }
    let dates = dates(&purpose);
    let (builtin, archive) = match &source {
        Source::BuiltIn(name) => (Some(name.clone()), Blob::new("")),
        Source::Archive(archive) => (None, archive.clone()),
    };
    let hashed = archive.clone();
    let hash = tokio::task::spawn_blocking(move || hashed.digest()).await?;
    let request = Hasher::default()
        .part(format!("{dates:?} {builtin:?}"))
        .part(hash.context("cannot read an upload")?)
        .finish();

    let mut transaction = app.db.begin().await?;
    // So that jobs are numbered in the order in which they come to be seen.
    sqlx::query!(
        "select from pg_advisory_xact_lock(hashtext('publish ' || $1::bigint || ' ' || $2::text))",
        member.course.id.0,
        slug,
    )
    .execute(&mut *transaction)
    .await?;
    let same = sqlx::query_scalar!(
        "select id from publications
         where id = (select max(id) from publications where course_id = $1 and slug = $2)
               and status = 'running' and request = $3",
        member.course.id.0,
        slug,
        &request.as_bytes()[..],
    );
    if let Some(id) = same.fetch_optional(&mut *transaction).await? {
        let app = app.clone();
        return Ok(Publishing {
            app,
            id,
            task: None,
        });
    }
    let id = sqlx::query_scalar!(
        "with forgotten as (
             delete from publications
             where course_id = $1 and slug = $2 and status <> 'running'
                   and touched_at < now() - interval '1 hour'
         )
         insert into publications (course_id, slug, request, user_id, builtin, dates, progress)
         values ($1, $2, $3, $4, $5, $6::jsonb::json, $7::jsonb::json) returning id",
        member.course.id.0,
        slug,
        &request.as_bytes()[..],
        member.caller.id.0,
        builtin,
        dates,
        Json(Progress::default()) as _,
    )
    .fetch_one(&mut *transaction)
    .await?;
    for position in 0..archive.size().div_ceil(PIECE) {
        let piece = archive.piece(position * PIECE, PIECE);
        let piece = piece.context("cannot read an upload")?;
        sqlx::query!(
            "insert into publication_pieces (publication_id, position, content) values ($1, $2, $3)",
            id,
            position as i32,
            piece,
        )
        .execute(&mut *transaction)
        .await?;
    }
    // Storing a large archive must not pass for silence.
    sqlx::query!(
        "update publications set touched_at = clock_timestamp() where id = $1",
        id
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    let job = Job {
        id,
        member: member.clone(),
        slug,
        source,
        purpose,
    };
    Ok(Publishing {
        app: app.clone(),
        id,
        task: Some(job.spawn(app.clone())),
    })
}

/// The terms that come with an upload, as `PATCH …/terms` would take them.
fn dates(purpose: &Purpose) -> Option<Value> {
    let Purpose::InForce(terms) = purpose else {
        return None;
    };
    let dates = [
        ("opens_at", &terms.opens_at),
        ("due_at", &terms.due_at),
        ("closes_at", &terms.closes_at),
    ];
    let given = (dates.into_iter())
        .filter_map(|(name, date)| Some((name.to_owned(), Value::from(date.clone()?))));
    Some(Map::from_iter(given).into())
}
