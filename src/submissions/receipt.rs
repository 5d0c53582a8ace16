use serde::Serialize;
use sha2::{Digest, Sha256};
use sqlx::PgPool;
use utoipa::ToSchema;

use crate::db::files::HashedFiles;
use crate::error::Result;
use crate::ids::FileSetId;

/// What arrived, in a form that its sender can check with `sha256sum`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Receipt {
    /// Of a single file, its SHA-256. Of several, that of what `sha256sum` prints for them by name.
    pub sha256: String,
    /// As they were sent, by name.
    pub files: Vec<ReceivedFile>,
}

/// One uploaded file.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ReceivedFile {
    /// Its name.
    pub name: String,
    /// Its size.
    pub bytes: usize,
    /// Its hash.
    pub sha256: String,
}

impl Receipt {
    pub(super) fn of(upload: &HashedFiles) -> Self {
        Self::new(upload.listing())
    }

    pub(super) async fn read(db: &PgPool, upload: &FileSetId) -> Result<Self> {
        let rows = sqlx::query!(
            r#"select name, hash, length(content) as "bytes!" from file_sets join blobs on hash = blob
               where id = $1 order by name collate "C""#,
            upload.0
        )
        .fetch_all(db)
        .await?;
        Ok(Self::new(rows.iter().map(|row| {
            (row.name.as_str(), row.hash.as_slice(), row.bytes as usize)
        })))
    }

    fn new<'a>(listing: impl Iterator<Item = (&'a str, &'a [u8], usize)>) -> Self {
        let received = |(name, hash, bytes): (&str, &[u8], _)| ReceivedFile {
            name: name.into(),
            bytes,
            sha256: hex::encode(hash),
        };
        let files: Vec<_> = listing.map(received).collect();
        let sha256 = match &files[..] {
            [only] => only.sha256.clone(),
            several => {
                let lines = several
                    .iter()
                    .map(|file| format!("{}  {}\n", file.sha256, file.name));
                hex::encode(Sha256::digest(lines.collect::<String>()))
            }
        };
        Self { sha256, files }
    }
}
