//! The queue's way to the database, with wake-ups of our own.
//!
//! The queue's own listener gives up for good at its first error, and its worker takes one job for
//! each wake-up. After a restart of Postgres, a backlog would drain at the pace of the poll.

use std::any::Any;
use std::sync::Arc;

use futures_util::stream;
use graphile_worker::{
    BoxFuture, Database, DatabaseDriver, DbError, DbExecutor, DbParams, DbRow, DbTransaction,
    Notification, NotificationStream,
};
use tokio::sync::Notify;

#[derive(Debug)]
pub(super) struct Driver {
    pub db: Database,
    /// Makes the worker look for a job.
    pub wake: Arc<Notify>,
}

type Reply<'a, T> = BoxFuture<'a, Result<T, DbError>>;

impl DbExecutor for Driver {
    fn execute<'a>(&'a self, sql: &'a str, params: DbParams) -> Reply<'a, u64> {
        self.db.execute(sql, params)
    }

    fn fetch_all<'a>(&'a self, sql: &'a str, params: DbParams) -> Reply<'a, Vec<DbRow>> {
        self.db.fetch_all(sql, params)
    }
}

impl DatabaseDriver for Driver {
    fn as_any(&self) -> &dyn Any {
        self
    }

    fn begin(&self) -> Reply<'_, DbTransaction> {
        Box::pin(self.db.begin())
    }

    fn listen<'a>(&'a self, _: &'a str) -> Reply<'a, Option<NotificationStream>> {
        let wakes = stream::unfold(self.wake.clone(), |wake| async {
            wake.notified().await;
            let (channel, payload) = Default::default();
            Some((Ok(Notification { channel, payload }), wake))
        });
        Box::pin(async { Ok(Some(Box::pin(wakes) as NotificationStream)) })
    }
}
