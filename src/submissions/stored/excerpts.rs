//! The inputs and expected outputs that reports quote, stored once for everyone who fails a test.

use std::collections::HashMap;

use anyhow::Context;
use pagella_core::Digest;
use serde::{Deserialize, Serialize};
use sqlx::{PgConnection, PgPool};

use crate::error::Result;

/// Stored with postcard, so its fields must not change.
#[derive(Serialize, Deserialize)]
pub(super) struct Excerpt {
    pub input: Option<String>,
    pub expected: Option<String>,
}

/// Stores those that are new, and returns the id of each.
pub(super) async fn store(transaction: &mut PgConnection, all: &[Excerpt]) -> Result<Vec<i32>> {
    if all.is_empty() {
        return Ok(Vec::new());
    }
    let contents: Result<Vec<_>, _> = all.iter().map(postcard::to_stdvec).collect();
    let contents = contents.context("cannot write an excerpt")?;
    let hash = |content: &Vec<u8>| Digest::of(content).as_bytes().to_vec();
    let hashes: Vec<_> = contents.iter().map(hash).collect();
    if let Some(ids) = find(transaction, &hashes).await? {
        return Ok(ids);
    }
    // In the order of their hashes, so that two results cannot deadlock.
    sqlx::query!(
        "insert into test_excerpts (hash, content)
         select * from unnest($1::bytea[], $2::bytea[]) order by 1 on conflict do nothing",
        &hashes,
        &contents,
    )
    .execute(&mut *transaction)
    .await?;
    let ids = find(transaction, &hashes).await?;
    Ok(ids.context("an excerpt was not stored")?)
}

/// `None` unless all are there.
async fn find(db: &mut PgConnection, hashes: &[Vec<u8>]) -> Result<Option<Vec<i32>>> {
    let query = sqlx::query!(
        "select id, hash from test_excerpts where hash = any($1)",
        hashes
    );
    let rows = query.fetch_all(db).await?;
    let ids: HashMap<_, _> = rows.into_iter().map(|row| (row.hash, row.id)).collect();
    Ok(hashes.iter().map(|hash| ids.get(hash).copied()).collect())
}

pub(super) async fn read(db: &PgPool, ids: &[i32]) -> Result<Vec<Excerpt>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    let query = sqlx::query!(
        "select id, content from test_excerpts where id = any($1)",
        ids
    );
    let rows = query.fetch_all(db).await?;
    let contents: HashMap<_, _> = rows.into_iter().map(|row| (row.id, row.content)).collect();
    let excerpt = |id: &i32| postcard::from_bytes::<Excerpt>(contents.get(id)?.as_slice()).ok();
    let all: Option<Vec<Excerpt>> = ids.iter().map(excerpt).collect();
    Ok(all.context("a stored result refers to an excerpt that is missing")?)
}
