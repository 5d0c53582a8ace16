//! Limits on guessing. The counts are in Postgres, so they hold across servers and restarts.

use std::net::IpAddr;

use chrono::TimeDelta;
use sqlx::PgExecutor;

use super::TokenHash;
use crate::app::App;
use crate::error::{Error, Result};

const WINDOW: TimeDelta = TimeDelta::minutes(15);

/// One count, and the most that it may reach within the window.
struct Limit {
    subject: Vec<u8>,
    origin: String,
    most: i32,
}

/// An attempt that has been counted. Counting first keeps parallel guesses within the limit too.
pub struct Attempt(Vec<Limit>);

impl Attempt {
    /// At a password, whether or not the account exists. One address cannot use up an account's
    /// allowance, and a lecture hall behind one address is not locked out by one person's typing.
    pub async fn password(app: &App, username: &str, from: IpAddr) -> Result<Self> {
        let account = |from, most| Limit::new("password", username, from, most);
        let limits = [
            account(Some(from), 10),
            Limit::new("passwords", "", Some(from), 1000),
            account(None, 100),
        ];
        Self::count(app, limits.into()).await
    }

    /// At joining a course.
    pub async fn join(app: &App, from: IpAddr) -> Result<Self> {
        Self::count(app, vec![Limit::new("join", "", Some(from), 1000)]).await
    }

    /// At having a reset mailed, so that nobody's inbox can be flooded.
    pub async fn reset(app: &App, username: &str, from: IpAddr) -> Result<Self> {
        let limits = [
            Limit::new("resets", "", Some(from), 300),
            Limit::new("reset", username, None, 3),
        ];
        Self::count(app, limits.into()).await
    }

    async fn count(app: &App, limits: Vec<Limit>) -> Result<Self> {
        let now = app.now();
        sqlx::query!(
            "delete from throttles where (subject, origin) in (
                 select subject, origin from throttles where ends_at <= $1 for update skip locked
             )",
            now
        )
        .execute(&app.db)
        .await?;
        for limit in &limits {
            let count = sqlx::query!(
                "insert into throttles as old (subject, origin, attempts, ends_at) values ($1, $2, 1, $3)
                 on conflict (subject, origin) do update set attempts = old.attempts + 1
                 returning attempts, ends_at",
                limit.subject,
                limit.origin,
                now + WINDOW,
            )
            .fetch_one(&app.db)
            .await?;
            if count.attempts > limit.most {
                let seconds = (count.ends_at - now).num_seconds().max(1).unsigned_abs();
                return Err(Error::Busy {
                    reason: format!(
                        "Too many attempts. Try again in {} min.",
                        seconds.div_ceil(60)
                    ),
                    retry_after_seconds: seconds,
                });
            }
        }
        Ok(Self(limits))
    }

    /// Takes the attempt back, because it was right.
    pub async fn forgive(self, app: &App) -> Result<()> {
        for limit in self.0 {
            sqlx::query!(
                "update throttles set attempts = greatest(attempts - 1, 0) where subject = $1 and origin = $2",
                limit.subject,
                limit.origin,
            )
            .execute(&app.db)
            .await?;
        }
        Ok(())
    }
}

/// Forgets the guesses at a password that has been replaced.
pub async fn clear(db: impl PgExecutor<'_>, username: &str) -> Result<()> {
    let limit = Limit::new("password", username, None, 0);
    sqlx::query!("delete from throttles where subject = $1", limit.subject)
        .execute(db)
        .await?;
    Ok(())
}

impl Limit {
    fn new(action: &str, username: &str, from: Option<IpAddr>, most: i32) -> Self {
        Self {
            subject: TokenHash::of(&format!("{action} {username}"))
                .as_bytes()
                .into(),
            origin: from.map(|address| address.to_string()).unwrap_or_default(),
            most,
        }
    }
}
