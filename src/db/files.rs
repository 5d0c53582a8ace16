//! Sets of files, stored by the hash of their content.

use pagella_core::Files;
use sha2::{Digest, Sha256};
use sqlx::{PgConnection, PgExecutor};

use crate::error::Result;
use crate::ids::FileSetId;

/// A set of files with its hashes, ready to store.
pub struct HashedFiles {
    id: FileSetId,
    names: Vec<String>,
    hashes: Vec<Vec<u8>>,
    contents: Vec<Vec<u8>>,
}

impl HashedFiles {
    /// Hashes the files. For large ones, call it off the async runtime.
    pub fn new(files: &Files) -> Self {
        let mut set = Sha256::new();
        let (mut names, mut hashes, mut contents) = (Vec::new(), Vec::new(), Vec::new());
        for (name, content) in files.iter() {
            let hash = Sha256::digest(content);
            set.update(Sha256::digest(name));
            set.update(hash);
            names.push(name.to_owned());
            hashes.push(hash.to_vec());
            contents.push(content.to_vec());
        }
        let id = FileSetId(set.finalize().to_vec());
        Self {
            id,
            names,
            hashes,
            contents,
        }
    }

    /// The set's identity, stored or not.
    pub fn id(&self) -> &FileSetId {
        &self.id
    }

    /// Each file's name, SHA-256 and size, by name.
    pub fn listing(&self) -> impl Iterator<Item = (&str, &[u8], usize)> {
        let files = self.names.iter().zip(&self.hashes).zip(&self.contents);
        files.map(|((name, hash), content)| (name.as_str(), hash.as_slice(), content.len()))
    }

    /// Stores what is not stored yet.
    pub async fn store(&self, db: &mut PgConnection) -> Result<()> {
        // In the order of their hashes, so that two uploads that share files cannot deadlock.
        // The count makes the contents go in before the names.
        sqlx::query!(
            "with contents as (
                 insert into blobs (hash, content)
                 select * from unnest($3::bytea[], $4::bytea[]) order by 1
                 on conflict do nothing returning 1
             )
             insert into file_sets (id, name, blob)
             select $1, * from unnest($2::text[], $3::bytea[])
             where (select count(*) from contents) >= 0
             on conflict do nothing",
            self.id.0,
            &self.names,
            &self.hashes,
            &self.contents,
        )
        .execute(db)
        .await?;
        Ok(())
    }
}

/// Reads a stored set.
pub async fn read(db: impl PgExecutor<'_>, id: &FileSetId) -> Result<Files> {
    let rows = sqlx::query!(
        "select name, content from file_sets join blobs on hash = blob where id = $1",
        id.0
    )
    .fetch_all(db)
    .await?;
    Ok(rows
        .into_iter()
        .map(|row| (row.name, row.content))
        .collect())
}
