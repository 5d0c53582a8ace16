//! Waiting for slow work in the background, such as a refresh, by looking again and again.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use crate::app::App;
use crate::submissions::MAX_WAIT;

const PAUSE: Duration = Duration::from_millis(100);

/// How long one request goes on waiting.
pub struct Patience<'a> {
    app: &'a App,
    deadline: Instant,
}

impl<'a> Patience<'a> {
    /// For `wait` from now, or as long as any request may.
    pub fn new(app: &'a App, wait: Duration) -> Self {
        Self {
            app,
            deadline: Instant::now() + wait.min(MAX_WAIT),
        }
    }

    /// Sleeps until it is worth looking again. False when time is up, or the server is stopping.
    pub async fn pause(&self) -> bool {
        let now = Instant::now();
        let sleep = sleep_until(self.deadline.min(now + PAUSE));
        now < self.deadline && self.app.stopping.run_until_cancelled(sleep).await.is_some()
    }
}
