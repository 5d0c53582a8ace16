//! Wakes callers who wait for a report. They share one connection, however many they are.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard};
use std::time::Duration;

use sqlx::PgExecutor;
use sqlx::postgres::PgListener;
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
    loop {
        if let Err(error) = relay(&app).await {
            tracing::warn!(%error, "lost the connection that announces results");
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}

async fn relay(app: &App) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(&app.db).await?;
    listener.listen(CHANNEL).await?;
    // Announcements may have been missed while there was no connection.
    app.waiters
        .lock()
        .values()
        .for_each(|sender| sender.send_replace(()));
    while let Some(notification) = listener.try_recv().await? {
        if let Ok(id) = notification.payload().parse()
            && let Some(sender) = app.waiters.lock().get(&SubmissionId(id))
        {
            sender.send_replace(());
        }
    }
    Ok(())
}
