//! Runs comparisons beside the job queue, so that one never holds a slot that a submission waits
//! for, and at the lowest priority, so that it never holds a core either.

use std::time::Duration;

use anyhow::Context;
use pagella_sandbox::Sandbox;
use tokio::sync::oneshot;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

use super::{findings, inputs, store};
use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::AssignmentId;

const TICK: Duration = Duration::from_secs(1);
/// A process that is silent for this many seconds has died, and another takes over.
const SILENCE: f64 = 10.0;
/// So that a comparison that kills its process does not kill them all.
const MAX_TRIES: i32 = 3;
const LOWEST_PRIORITY: i32 = 19;

/// The right to store one comparison's findings.
#[derive(Clone, Copy)]
pub struct Claim {
    pub assignment: AssignmentId,
    pub ticket: i32,
}

/// Does the comparisons that are asked for, one at a time and for ever, if this process has workers.
pub async fn keep_comparing(app: App) {
    if app.settings.workers == 0 {
        return;
    }
    loop {
        match compare_next(&app).await {
            Ok(true) => continue,
            Ok(false) => {}
            Err(error) => tracing::debug!("cannot look for copied work: {error:#}"),
        }
        sleep(TICK).await;
    }
}

/// Whether there was one to do.
async fn compare_next(app: &App) -> Result<bool> {
    let claimed = sqlx::query!(
        "update similarity_checks
         set status = 'running', ticket = ticket + 1, tries = tries + 1, heard_at = now()
         where assignment_id = (
             select assignment_id from similarity_checks
             where status = 'queued' or status = 'running' and heard_at < now() - make_interval(secs => $1)
             order by heard_at nulls first limit 1 for update skip locked
         )
         returning assignment_id, ticket, tries",
        SILENCE
    );
    let Some(claimed) = claimed.fetch_optional(&app.db).await? else {
        return Ok(false);
    };
    let claim = Claim {
        assignment: AssignmentId(claimed.assignment_id),
        ticket: claimed.ticket,
    };
    let outcome = match claimed.tries {
        ..=MAX_TRIES => tokio::select! {
            outcome = at_lowest_priority(app.clone(), claim) => outcome,
            () = hold(app, claim) => Ok(()),
        },
        _ => Err(Error::Invalid(
            "The comparison stopped three times. The server's log may say why.".into(),
        )),
    };
    match outcome {
        Ok(()) => {}
        Err(Error::Invalid(failure)) => store::failure(app, claim, &failure).await?,
        // Silence makes it start again.
        Err(error) => tracing::warn!("a comparison stopped: {error:#}"),
    }
    Ok(true)
}

/// Renews the claim, and returns once it is lost.
async fn hold(app: &App, claim: Claim) {
    loop {
        sleep(TICK).await;
        let renewed = sqlx::query!(
            "update similarity_checks set heard_at = now() where assignment_id = $1 and ticket = $2",
            claim.assignment.0,
            claim.ticket,
        );
        if (renewed.execute(&app.db).await).is_ok_and(|done| done.rows_affected() == 0) {
            return;
        }
    }
}

/// A thread cannot raise its priority again, so each comparison has its own. The sandbox that
/// it starts inherits that priority.
async fn at_lowest_priority(app: App, claim: Claim) -> Result<()> {
    let (runtime, abandoned) = (tokio::runtime::Handle::current(), CancellationToken::new());
    let _abandon = abandoned.clone().drop_guard();
    let (done, outcome) = oneshot::channel();
    let work = move || {
        // Where this is refused, the comparison is merely less polite.
        let _ = rustix::process::setpriority_process(None, LOWEST_PRIORITY);
        let outcome = runtime.block_on(abandoned.run_until_cancelled(compare(&app, claim)));
        let _ = done.send(outcome.unwrap_or(Ok(())));
    };
    let thread = std::thread::Builder::new().name("similarity".into());
    thread.spawn(work).context("cannot start a thread")?;
    outcome.await.context("the comparison panicked")?
}

async fn compare(app: &App, claim: Claim) -> Result<()> {
    let inputs = inputs::list(app, claim.assignment).await?;
    if store::finish_if_unchanged(app, claim, &inputs).await? {
        return Ok(());
    }
    let sandbox = Sandbox::from_env().context("cannot start a sandbox")?;
    let findings = findings::find(app, &sandbox, &inputs).await?;
    store::findings(app, claim, &inputs, findings).await
}
