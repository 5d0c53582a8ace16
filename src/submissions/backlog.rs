//! Bounds the uploads that wait for their first result.

use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use sqlx::PgConnection;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::UserId;

/// Counting takes longer as the backlog grows, so a count serves for this long.
const RECOUNT: Duration = Duration::from_millis(500);
/// The second half of the backlog is kept for people who have fewer than this many waiting.
const FAIR_SHARE: i64 = 10;
/// A person's waiting uploads are counted only up to here. Later ones share a priority.
const MOST_COUNTED: i64 = 100;
/// Senders share this many lanes, by their id.
const LANES: usize = 1024;

/// What one server knows of the backlog, and the way into it.
pub struct Backlog {
    /// The last count and its time, plus the uploads that this process has admitted since.
    counted: Mutex<Option<(i64, Instant)>>,
    lanes: Vec<Semaphore>,
}

impl Default for Backlog {
    fn default() -> Self {
        Self {
            counted: Mutex::default(),
            lanes: (0..LANES).map(|_| Semaphore::new(2)).collect(),
        }
    }
}

impl Backlog {
    /// One person's uploads are stored one at a time. They wait here, since a flood that waited
    /// for its lock in Postgres would hold every connection.
    pub(super) async fn turn(&self, sender: UserId) -> SemaphorePermit<'_> {
        let lane = &self.lanes[sender.0 as usize % LANES];
        lane.acquire().await.expect("a lane is never closed")
    }

    fn lock(&self) -> MutexGuard<'_, Option<(i64, Instant)>> {
        self.counted
            .lock()
            .expect("nothing panics while holding it")
    }

    async fn recount_if_old(&self, db: &mut PgConnection) -> Result<()> {
        if self.lock().is_some_and(|(_, at)| at.elapsed() < RECOUNT) {
            return Ok(());
        }
        let size = sqlx::query_scalar!(
            r#"select count(*) as "size!" from submissions
               where status in ('queued', 'running') and result_id is null"#
        );
        let size = size.fetch_one(db).await?;
        *self.lock() = Some((size, Instant::now()));
        Ok(())
    }
}

/// Makes room for one more upload, or refuses it. Returns how many of its sender's are waiting.
pub(super) async fn admit(app: &App, db: &mut PgConnection, sender: UserId) -> Result<i64> {
    let own = sqlx::query_scalar!(
        r#"select count(*) as "waiting!" from (
               select from submissions
               where user_id = $1 and status in ('queued', 'running') and result_id is null limit $2
           ) own"#,
        sender.0,
        MOST_COUNTED,
    );
    let own = own.fetch_one(&mut *db).await?;
    app.backlog.recount_if_old(db).await?;
    let limit = i64::from(app.settings.limits.backlog);
    let mut counted = app.backlog.lock();
    let (size, _) = counted.get_or_insert((0, Instant::now()));
    if *size >= limit {
        return Err(Error::Unavailable(
            "The grader's backlog is full, and this upload was not stored. Send it again shortly."
                .into(),
        ));
    }
    if *size >= limit / 2 && own >= FAIR_SHARE {
        return Err(Error::Busy {
            reason: "Too many of your uploads are waiting. Send this one when they are graded."
                .into(),
            retry_after_seconds: 10,
        });
    }
    *size += 1;
    Ok(own)
}
