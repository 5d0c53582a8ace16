use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{put_in_force, staging};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::{assignments, refresh};

/// A version that has come into force.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Applied {
    /// Which.
    pub version: i32,
    /// Submissions queued to be graded with it. A test that was run before is not run again.
    pub queued: usize,
}

/// Puts the staged version in force, or restores an earlier one, and grades everything with it.
pub async fn apply(app: &App, member: &Member, slug: &str, version: i32) -> Result<Applied> {
    member.require_instructor("apply a version")?;
    let wanted = staging::find_version(app, member, slug, version).await?;
    let fingerprint = assignments::load(app, wanted)
        .await?
        .fingerprint()
        .to_string();

    let mut transaction = app.db.begin().await?;
    put_in_force(app, &mut transaction, member, wanted).await?;
    let queued = refresh::requeue_assignment(&mut transaction, wanted, &fingerprint).await?;
    transaction.commit().await?;
    Ok(Applied { version, queued })
}
