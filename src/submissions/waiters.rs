//! Wakes callers who wait for a report. They share one connection, however many they are.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};

use sqlx::PgExecutor;
use tokio::sync::watch;

use crate::app::App;
use crate::error::Result;
use crate::ids::SubmissionId;

const CHANNEL: &str = "submission_changed";

/// The submissions that callers of this process wait for.
#[derive(Default)]
pub struct Waiters(Mutex<HashMap<SubmissionId, watch::Sender<()>>>);

/// One caller's wait.
pub(super) struct Waiter<'a> {
    all: &'a Waiters,
    id: SubmissionId,
    changes: watch::Receiver<()>,
}

impl Waiters {
    /// Call before reading the submission, so that no change falls in between.
    pub(super) fn join(&self, id: SubmissionId) -> Waiter<'_> {
        let changes = self.lock().entry(id).or_default().subscribe();
        Waiter {
            all: self,
            id,
            changes,
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<SubmissionId, watch::Sender<()>>> {
        self.0.lock().expect("nothing panics while holding the map")
    }
}

impl Waiter<'_> {
    pub(super) async fn changed(&mut self) {
        // The sender stays in the map while this waiter lives.
        let _ = self.changes.changed().await;
    }
}

impl Drop for Waiter<'_> {
    fn drop(&mut self) {
        let mut all = self.all.lock();
        if all
            .get(&self.id)
            .is_some_and(|sender| sender.receiver_count() == 1)
        {
            all.remove(&self.id);
        }
    }
}

/// Tells every server that a submission changed, when the transaction commits.
pub async fn announce(db: impl PgExecutor<'_>, id: SubmissionId) -> Result<()> {
    sqlx::query!("select from pg_notify($1, $2)", CHANNEL, id.0.to_string())
        .execute(db)
        .await?;
    Ok(())
}

/// Passes announcements on to this process's waiters, for ever.
pub async fn listen(app: App) {
    let heard = |payload: Option<&str>| {
        let all = app.waiters.lock();
        match payload.and_then(|id| id.parse().ok()) {
            Some(id) => _ = all.get(&SubmissionId(id)).map(|one| one.send_replace(())),
            None => all.values().for_each(|each| each.send_replace(())),
        }
    };
    crate::db::listen(&app.db, CHANNEL, heard).await;
}
