use std::time::Duration;

use sqlx::PgPool;
use sqlx::postgres::PgListener;
use tokio::time::{sleep, timeout};

/// A connection that a failover cut off is as silent as an idle one, so both are replaced.
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const PAUSE: Duration = Duration::from_millis(500);

/// Hears a channel's notifications for ever, through any outage. `heard` gets each payload, and
/// `None` on each new connection, before which some may have been missed.
pub async fn listen(db: &PgPool, channel: &str, heard: impl Fn(Option<&str>)) {
    loop {
        if let Err(error) = relay(db, channel, &heard).await {
            tracing::warn!(channel, %error, "cannot hear the database's notifications");
            sleep(PAUSE).await;
        }
    }
}

async fn relay(db: &PgPool, channel: &str, heard: impl Fn(Option<&str>)) -> sqlx::Result<()> {
    let mut listener = PgListener::connect_with(db).await?;
    listener.eager_reconnect(false);
    listener.listen(channel).await?;
    heard(None);
    while let Ok(next) = timeout(LONGEST_SILENCE, listener.try_recv()).await {
        let Some(notification) = next? else { break };
        heard(Some(notification.payload()));
    }
    Ok(())
}
