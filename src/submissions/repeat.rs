//! Recognises an upload that is sent again because its reply was lost.

use chrono::{DateTime, Utc};
use sqlx::PgConnection;

use super::Status;
use crate::error::{Error, Result};
use crate::grades::Work;
use crate::ids::{FileSetId, SubmissionId};

const LONGEST_KEY: usize = 255;

/// The submission that a key made.
pub(super) struct Original {
    pub id: SubmissionId,
    pub status: Status,
    pub submitted_at: DateTime<Utc>,
    upload: FileSetId,
}

/// Call with the sender locked, so that a repeat waits for an original that is under way.
pub(super) async fn original(
    db: &mut PgConnection,
    work: Work,
    key: &str,
    upload: &FileSetId,
) -> Result<Option<Original>> {
    if !(1..=LONGEST_KEY).contains(&key.len()) || !key.bytes().all(|b| matches!(b, b' '..=b'~')) {
        return Err(Error::Invalid(format!(
            "An Idempotency-Key is 1 to {LONGEST_KEY} ASCII characters. Use a random UUID."
        )));
    }
    let found = sqlx::query_as!(
        Original,
        "select id, status, submitted_at, upload from submissions
         where user_id = $1 and assignment_id = $2 and idempotency_key = $3",
        work.student.0,
        work.assignment.0,
        key,
    );
    match found.fetch_optional(db).await? {
        Some(original) if original.upload != *upload => Err(Error::Invalid(
            "This Idempotency-Key came before with other files. Use a new key for each new upload."
                .into(),
        )),
        found => Ok(found),
    }
}
