//! A release changes what students see, so the results table follows it at once.

use super::publish;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::{assignments, grades};

/// Releases an assignment's grades, and publishes its results table. Returns whether the table was
/// published: if not, the grades are released all the same, and the next refresh publishes it.
pub async fn release(app: &App, member: &Member, slug: &str) -> Result<bool> {
    grades::release(app, member, slug).await?;
    let published = publish_table(app, member, slug).await;
    if let Err(error) = &published {
        tracing::error!("the results of {slug} were not published after its release: {error:?}");
    }
    Ok(published.is_ok())
}

async fn publish_table(app: &App, member: &Member, slug: &str) -> Result<()> {
    let assignment = assignments::find(app, member, slug).await?.id;
    // The table is read as students see it, so the release must be committed first.
    let mut transaction = app.db.begin().await?;
    publish::replace_tables(app, &mut transaction, member.course.id, Some(assignment)).await?;
    Ok(transaction.commit().await?)
}
