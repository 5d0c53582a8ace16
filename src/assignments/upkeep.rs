//! Sees that every upload ends, and that every version in use gets its tests.

use std::collections::HashSet;
use std::time::Duration;

use super::{Current, load, publication};
use crate::app::App;
use crate::error::Result;

const TICK: Duration = Duration::from_secs(3);

/// Makes the rounds for ever.
pub async fn keep_publishing(app: App) {
    let resuming = async {
        loop {
            if let Err(error) = publication::resume_abandoned(&app).await {
                tracing::warn!("cannot look for abandoned publications: {error:#}");
            }
            tokio::time::sleep(TICK).await;
        }
    };
    let generating = async {
        let mut tried = HashSet::new();
        loop {
            if let Err(error) = generate_missing(&app, &mut tried).await {
                tracing::warn!("cannot look for versions without tests: {error:#}");
            }
            tokio::time::sleep(TICK).await;
        }
    };
    tokio::join!(resuming, generating);
}

/// A copied course's versions have no tests yet, nor have those of an earlier release. Each is
/// tried once here, so that a broken one is not run for ever. Any use of it tries again.
async fn generate_missing(app: &App, tried: &mut HashSet<Current>) -> Result<()> {
    let missing = sqlx::query_as!(
        Current,
        "select assignments.id, versions.version
         from assignments join courses on courses.id = course_id
              join assignment_versions versions on assignment_id = assignments.id
         where generated is null and archived_at is null
               and versions.version in (assignments.version, staged_version)
         order by assignments.id desc"
    );
    for version in missing.fetch_all(&app.db).await? {
        if tried.insert(version)
            && let Err(error) = load(app, version).await
        {
            tracing::warn!(
                assignment = version.id.0,
                "cannot make its tests: {error:#}"
            );
        }
    }
    Ok(())
}
