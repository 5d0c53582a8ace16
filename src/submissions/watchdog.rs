//! Sees that no submission waits for something that will never come.

use std::time::Duration;

use sqlx::PgConnection;

use super::announce;
use crate::app::App;
use crate::error::Result;
use crate::jobs::{self, Priority};
use crate::regrades;

const TICK: Duration = Duration::from_secs(3);

/// Makes the rounds for ever. Of several servers, one at a time does.
pub async fn keep_watch(app: App) {
    loop {
        if let Err(error) = round(&app).await {
            tracing::warn!("cannot look for stranded submissions: {error:#}");
        }
        tokio::time::sleep(TICK).await;
    }
}

async fn round(app: &App) -> Result<()> {
    let mut transaction = app.db.begin().await?;
    let is_my_turn =
        sqlx::query_scalar!(r#"select pg_try_advisory_xact_lock(hashtext('watchdog')) as "got!""#);
    if is_my_turn.fetch_one(&mut *transaction).await? {
        replace_lost_jobs(&mut transaction).await?;
        for languages in jobs::unmet_needs(&mut transaction).await? {
            fail_for_want_of(&mut transaction, &languages).await?;
            regrades::give_up_trials(&mut transaction, &languages).await?;
        }
        revive(&mut transaction).await?;
    }
    Ok(transaction.commit().await?)
}

/// The queue gives a job up after 25 failures, and a crash of Postgres can undo the steps of a
/// job that did not wait for the disk.
async fn replace_lost_jobs(transaction: &mut PgConnection) -> Result<()> {
    let stranded = jobs::without_job(transaction).await?;
    for submission in &stranded {
        tracing::warn!(submission = %submission.0, "queued a submission that had lost its job");
    }
    let gradings = stranded
        .into_iter()
        .map(|submission| jobs::Grade { submission });
    jobs::enqueue(transaction, gradings, Priority::FIRST).await
}

async fn fail_for_want_of(transaction: &mut PgConnection, languages: &[String]) -> Result<()> {
    let withdrawn = jobs::withdraw::<jobs::Grade>(transaction, languages).await?;
    if withdrawn.is_empty() {
        return Ok(());
    }
    let why = format!(
        "No worker can run {}. Install what is missing on one (`pagella doctor` says how), and \
         this is graded unaided.",
        languages.join(" together with ")
    );
    tracing::error!(submissions = withdrawn.len(), "{why}");
    let failed = sqlx::query_scalar!(
        "update submissions set status = 'failed', ticket = ticket + 1, lacks = $2, failure = $3
         where id = any($1) and status in ('queued', 'running') returning id",
        &withdrawn as _,
        languages,
        why,
    );
    for id in failed.fetch_all(&mut *transaction).await? {
        announce(&mut *transaction, id).await?;
    }
    Ok(())
}

/// Queues what failed for want of languages that a worker now has.
async fn revive(transaction: &mut PgConnection) -> Result<()> {
    let mut offers: Vec<_> = jobs::live_workers(&mut *transaction).await?;
    offers.dedup_by(|one, other| one.languages == other.languages);
    for worker in offers {
        let revived = sqlx::query_scalar!(
            "update submissions set status = 'queued', ticket = ticket + 1, tries = 0, lacks = null
             where status = 'failed' and lacks <@ $1 returning id",
            &worker.languages,
        )
        .fetch_all(&mut *transaction)
        .await?;
        let gradings = revived
            .into_iter()
            .map(|submission| jobs::Grade { submission });
        jobs::enqueue(transaction, gradings, Priority::Upkeep).await?;
    }
    Ok(())
}
