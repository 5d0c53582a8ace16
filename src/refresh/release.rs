//! A release changes what students see, so the results table follows it at once.

use super::publish;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::{assignments, grades};

/// Releases an assignment's grades, and publishes its results table.
pub async fn release(app: &App, member: &Member, slug: &str) -> Result<()> {
    grades::release(app, member, slug).await?;
    let assignment = assignments::find(app, member, slug).await?.id;
    // The table is read as students see it, so the release must be committed first.
    let mut transaction = app.db.begin().await?;
    publish::replace_tables(app, &mut transaction, member.course.id, Some(assignment)).await?;
    Ok(transaction.commit().await?)
}
