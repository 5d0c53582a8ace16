//! Who is working, and in which languages.

use std::time::Duration;

use serde::Serialize;
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;
use uuid::Uuid;

use super::offer::Offer;
use super::queue;
use super::workers::SILENCE;
use crate::app::App;
use crate::error::Result;

/// How long a language may be without a worker, as during a restart, before anyone is told.
const ABSENCE: Duration = Duration::from_secs(10);

/// A process that runs jobs.
#[derive(Debug, Serialize, ToSchema)]
pub struct Worker {
    /// Its host and process id.
    pub name: String,
    /// How many jobs it runs at once.
    pub slots: i32,
    /// What it can grade.
    pub languages: Vec<String>,
    /// Why it takes less than that.
    pub trouble: Option<String>,
}

/// Says that this process is alive, and what it offers.
pub(super) async fn sign(app: &App, id: Uuid, offer: &Offer) -> Result<()> {
    let host = rustix::system::uname();
    let host = host.nodename().to_string_lossy();
    sqlx::query!(
        "with forgotten as (
             delete from workers where id in (
                 select id from workers where id <> $1 and seen_at < now() - interval '1 hour'
                 for update skip locked
             )
         )
         insert into workers (id, name, slots, languages, trouble, seen_at, steady_since)
         values ($1, $2, $3, $4, $5, now(), now())
         on conflict (id) do update
         set languages = $4, trouble = $5, seen_at = now(), steady_since = case
             when workers.seen_at < now() - make_interval(secs => $6) then now()
             else workers.steady_since
         end",
        id,
        format!("{host}:{}", std::process::id()),
        app.settings.workers as i32,
        &offer.languages(),
        offer.trouble(),
        SILENCE.as_secs_f64(),
    )
    .execute(&app.crew.db)
    .await?;
    Ok(())
}

/// The workers that have been heard from lately.
pub async fn live_workers(db: impl PgExecutor<'_>) -> Result<Vec<Worker>> {
    let workers = sqlx::query_as!(
        Worker,
        "select name, slots, languages, trouble from workers
         where seen_at > now() - make_interval(secs => $1) order by name",
        SILENCE.as_secs_f64(),
    );
    Ok(workers.fetch_all(db).await?)
}

/// The sets of languages that jobs wait for and that no worker has had for a while, although some
/// worker was there all along. When there is none at all, as after an outage, work simply waits.
pub async fn unmet_needs(db: &mut PgConnection) -> Result<Vec<Vec<String>>> {
    let recent = sqlx::query!(
        r#"select languages, seen_at - steady_since > make_interval(secs => $1) as "is_steady!"
           from workers where seen_at > now() - make_interval(secs => $1)"#,
        ABSENCE.as_secs_f64(),
    )
    .fetch_all(&mut *db)
    .await?;
    if !recent.iter().any(|worker| worker.is_steady) {
        return Ok(Vec::new());
    }
    let mut needs = queue::needs(db).await?;
    needs.retain(|need| {
        let suffices = |offered: &[String]| need.iter().all(|it| offered.contains(it));
        !recent.iter().any(|worker| suffices(&worker.languages))
    });
    Ok(needs)
}
