//! Publishing as a job, which outlives its request and its process.
//!
//! The server that takes an upload starts the job itself, so publishing needs no worker and takes
//! no worker's slot. The job's row tells how far it has come, and lets any server take it over.

mod job;
mod start;

use std::time::Duration;

pub(super) use job::resume_abandoned;
use pagella_grader::Progress;
use serde::Serialize;
use sqlx::types::Json;
pub use start::start_publishing;
use tokio::task::JoinHandle;
use utoipa::ToSchema;

use super::{Published, Purpose, Source};
use crate::app::App;
use crate::courses::Member;
use crate::deadlines::TermsChange;
use crate::error::{Error, Result};
use crate::names;
use crate::patience::Patience;

/// How often a job that another has is looked at.
const PAUSE: Duration = Duration::from_millis(200);

/// Where a publication stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "lowercase")]
#[sqlx(type_name = "publication_status", rename_all = "lowercase")]
pub enum PublicationStatus {
    /// Its tests are being made.
    Running,
    /// It became a version.
    Published,
    /// The upload has a mistake.
    Refused,
    /// The server failed.
    Failed,
}

/// An upload of an assignment, on its way to becoming a version.
#[derive(Debug, Serialize, ToSchema)]
pub struct Publication {
    /// Tells it from other uploads under the same slug.
    pub id: i64,
    /// Where it stands.
    pub status: PublicationStatus,
    /// How far it has come.
    pub progress: Progress,
    /// The version that it became.
    pub published: Option<Published>,
    /// Why it became none.
    pub problem: Option<String>,
}

/// A job that has been started. Dropping this does not stop it.
pub struct Publishing {
    app: App,
    id: i64,
    /// Absent when an earlier request started it.
    task: Option<JoinHandle<Result<()>>>,
}

impl Publishing {
    /// Waits for its end. It may be cancelled, and called again.
    pub async fn end(&mut self) -> Result<Published> {
        if let Some(task) = &mut self.task {
            let ended = task.await;
            self.task = None;
            ended??;
        }
        loop {
            let state = self.state().await?;
            match (state.status, state.published, state.problem) {
                (_, Some(published), _) => return Ok(published),
                (PublicationStatus::Refused, _, Some(why)) => return Err(Error::Invalid(why)),
                (_, _, Some(why)) => return Err(anyhow::Error::msg(why).into()),
                (_, None, None) => {}
            }
            pause(&self.app).await?;
        }
    }

    /// Where it stands now.
    pub async fn state(&self) -> Result<Publication> {
        read(&self.app, self.id).await
    }
}

/// Makes an assignment, or its next version, and waits until it is in force.
pub async fn publish(
    app: &App,
    member: &Member,
    slug: &str,
    source: Source,
    terms: TermsChange,
) -> Result<Published> {
    let mut job = start_publishing(app, member, slug, source, Purpose::InForce(terms)).await?;
    job.end().await
}

/// The latest publication under a slug, once it is over or `wait` has passed.
pub async fn publication(
    app: &App,
    member: &Member,
    slug: &str,
    wait: Duration,
) -> Result<Publication> {
    member.require_staff("follow the publishing of an assignment")?;
    let latest = sqlx::query_scalar!(
        "select max(id) from publications where course_id = $1 and slug = $2",
        member.course.id.0,
        slug,
    );
    let id = latest.fetch_one(&app.db).await?.ok_or_else(|| {
        let slug = names::quoted(slug);
        Error::NotFound(format!("Nothing has been uploaded lately as {slug}."))
    })?;
    let patience = Patience::new(app, wait);
    loop {
        let publication = read(app, id).await?;
        if publication.status != PublicationStatus::Running || !patience.pause().await {
            return Ok(publication);
        }
    }
}

/// The slugs that are being published in a course.
pub async fn under_way(app: &App, member: &Member) -> Result<Vec<String>> {
    member.require_staff("follow the publishing of an assignment")?;
    let slugs = sqlx::query_scalar!(
        "select distinct slug from publications where course_id = $1 and status = 'running'
         order by slug",
        member.course.id.0,
    );
    Ok(slugs.fetch_all(&app.db).await?)
}

async fn read(app: &App, id: i64) -> Result<Publication> {
    let row = sqlx::query!(
        r#"select status as "status: PublicationStatus", progress as "progress: Json<Progress>",
                  published as "published: Json<Published>", problem
           from publications where id = $1"#,
        id
    )
    .fetch_one(&app.db)
    .await?;
    Ok(Publication {
        id,
        status: row.status,
        progress: row.progress.0,
        published: row.published.map(|published| published.0),
        problem: row.problem,
    })
}

/// Gives another's job some time. Its process may be dead, and the demo publishes before the
/// server's own upkeep has begun, so whoever waits also looks for jobs to take over.
async fn pause(app: &App) -> Result<()> {
    tokio::time::sleep(PAUSE).await;
    resume_abandoned(app).await
}
