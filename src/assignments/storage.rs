//! An assignment's files into and out of the database, a piece at a time. They are the same sets
//! as those of [`db::files`](crate::db::files), but too large to hold in memory. A connection
//! keeps a buffer as large as its largest message, so no message holds a whole file.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use anyhow::Context;
use futures_util::TryStreamExt;
use pagella_core::{Digest, Hasher};
use pagella_grader::{Assignment, Blob, Package, PackageWriter};
use sqlx::{Executor, PgConnection, PgPool};
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio_util::io::SyncIoBridge;

use crate::error::Result;
use crate::ids::FileSetId;

const PIECE: usize = 128 << 10;

/// A package with its hashes, ready to store.
pub struct HashedPackage {
    id: FileSetId,
    files: Vec<(String, Digest, Blob)>,
}

impl HashedPackage {
    pub async fn new(package: Package) -> Result<Self> {
        let hash = move || -> io::Result<_> {
            let (mut set, mut files) = (Hasher::default(), Vec::new());
            for (name, file) in package.iter() {
                let hash = file.digest()?;
                set.update(Digest::of(name.as_bytes()).as_bytes());
                set.update(hash.as_bytes());
                files.push((name.to_owned(), hash, file.clone()));
            }
            let id = FileSetId(set.finish().as_bytes().to_vec());
            Ok(Self { id, files })
        };
        Ok(spawn_blocking(hash).await?.context("cannot read a test")?)
    }

    /// What preparing an assignment made.
    pub async fn generated_by(assignment: &Assignment) -> Result<Self> {
        Self::new(assignment.generated().context("cannot list the tests")?).await
    }

    /// The set's identity, stored or not.
    pub fn id(&self) -> &FileSetId {
        &self.id
    }
}

/// Stores what is not stored yet. The queries on the temporary table cannot be checked.
pub async fn store(transaction: &mut PgConnection, packages: &[&HashedPackage]) -> Result<()> {
    let mut contents = BTreeMap::new();
    for (_, hash, file) in packages.iter().flat_map(|package| &package.files) {
        contents.insert(*hash, file.clone());
    }
    let create = "create temporary table arriving (hash bytea, content bytea) on commit drop; \
        alter table arriving alter content set storage external";
    transaction.execute(create).await?;
    let (rows, out) = tokio::io::duplex(PIECE);
    let out = BufWriter::with_capacity(PIECE, SyncIoBridge::new(out));
    let writing = spawn_blocking(move || write_rows(out, &contents));
    let statement = "copy arriving from stdin (format binary)";
    let mut copy = transaction.copy_in_raw(statement).await?;
    copy.read_from(rows).await?;
    writing.await?.context("cannot read a test")?;
    copy.finish().await?;
    // In the order of their hashes, so that two uploads that share files cannot deadlock.
    let insert = "insert into blobs (hash, content) \
        select hash, content from arriving order by hash on conflict do nothing";
    transaction.execute(insert).await?;
    for package in packages {
        let (mut names, mut hashes) = (Vec::new(), Vec::new());
        for (name, hash, _) in &package.files {
            names.push(name.clone());
            hashes.push(hash.as_bytes().to_vec());
        }
        sqlx::query!(
            "insert into file_sets (id, name, blob) select $1, * from unnest($2::text[], $3::bytea[])
             on conflict do nothing",
            package.id.0,
            &names,
            &hashes,
        )
        .execute(&mut *transaction)
        .await?;
    }
    Ok(())
}

/// The binary format of `copy`: a signature and two empty fields, then each row's number of
/// columns and each column's length, then -1.
fn write_rows(mut out: impl Write, contents: &BTreeMap<Digest, Blob>) -> io::Result<()> {
    out.write_all(b"PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0")?;
    for (hash, file) in contents {
        out.write_all(&2_i16.to_be_bytes())?;
        out.write_all(&32_i32.to_be_bytes())?;
        out.write_all(hash.as_bytes())?;
        let size = i32::try_from(file.size()).map_err(io::Error::other)?;
        out.write_all(&size.to_be_bytes())?;
        io::copy(&mut file.reader()?, &mut out)?;
    }
    out.write_all(&(-1_i16).to_be_bytes())?;
    out.flush()
}

/// Reads a stored set. A file that is not `wanted` is there, but empty.
pub async fn read(db: &PgPool, id: &FileSetId, wanted: fn(&str) -> bool) -> Result<Package> {
    let mut names = sqlx::query_scalar!("select name from file_sets where id = $1", id.0)
        .fetch_all(db)
        .await?;
    let unwanted: Vec<_> = names.extract_if(.., |name| !wanted(name)).collect();
    let (sender, mut pieces) = mpsc::channel::<(String, Vec<u8>)>(4);
    let writing = spawn_blocking(move || -> io::Result<_> {
        let mut writer = PackageWriter::default();
        for name in unwanted {
            writer.append(&name, b"")?;
        }
        while let Some((name, piece)) = pieces.blocking_recv() {
            writer.append(&name, &piece)?;
        }
        Ok(writer.finish())
    });
    // Joining the content to nothing, behind `offset 0`, unpacks it once and not for each piece.
    let mut rows = sqlx::query!(
        r#"select name as "name!",
                  substring(whole from generate_series(1, greatest(length(whole), 1), $3::integer) for $3)
                      as "piece!"
           from (
               select name, (select content || ''::bytea from blobs where hash = blob) as whole
               from file_sets where id = $1 and name in (select unnest($2::text[])) offset 0
           ) files"#,
        id.0,
        &names,
        PIECE as i32,
    )
    .fetch(db);
    while let Some(row) = rows.try_next().await? {
        if sender.send((row.name, row.piece)).await.is_err() {
            break;
        }
    }
    drop(sender);
    Ok(writing
        .await?
        .context("cannot keep an assignment's files")?)
}
