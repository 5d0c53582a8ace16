//! Carrying a publication out. Two processes may do so at once, and only one of them ends it.

use std::convert::Infallible;
use std::io::Write;
use std::time::Duration;

use anyhow::{Context, anyhow};
use futures_util::TryStreamExt;
use pagella_grader::{Progress, Spool};
use sqlx::PgExecutor;
use sqlx::types::Json;
use tokio::sync::watch;
use tokio::task::JoinHandle;

use super::{PublicationStatus, pause};
use crate::app::App;
use crate::assignments::publish::Draft;
use crate::assignments::{Published, Purpose, Source};
use crate::auth::{Caller, Grant};
use crate::courses::Member;
use crate::deadlines::TermsChange;
use crate::edit::Seen;
use crate::error::{Error, Result};
use crate::question::Consent;

const HEARTBEAT: Duration = Duration::from_millis(500);
/// A job that is silent for this long has lost its process.
const SILENCE: Duration = Duration::from_secs(10);
const MOST_TRIES: i32 = 3;

const FAILED: &str = "Publishing failed on the server. Upload the files again; if it fails again, \
    the server's log says why.";

pub struct Job {
    pub id: i64,
    pub member: Member,
    pub slug: String,
    pub source: Source,
    pub purpose: Purpose,
}

impl Job {
    /// Its row says how it ended. The task also gives the error itself, of its own kind.
    pub fn spawn(self, app: App) -> JoinHandle<Result<()>> {
        tokio::spawn(async move {
            let (id, (progress, watcher)) = (self.id, watch::channel(Progress::default()));
            let ended = tokio::select! {
                ended = self.run(&app, progress) => ended,
                never = keep_telling(&app, id, watcher) => match never {},
            };
            if let Err(error) = &ended {
                give_up(&app, id, error).await?;
            }
            ended
        })
    }

    async fn run(self, app: &App, progress: watch::Sender<Progress>) -> Result<()> {
        // Uploads under one slug take turns, so that a slow one never replaces a later one.
        while has_earlier(app, self.id).await? {
            pause(app).await?;
        }
        let draft = Draft::prepare(app, &self.member, &self.slug, self.source, progress).await?;
        let mut transaction = app.db.begin().await?;
        let stored = draft.store(app, &mut transaction, &self.member, self.purpose);
        let (version, published) = stored.await?;
        let status = PublicationStatus::Published;
        if end(&mut *transaction, self.id, status, Some(&published), None).await? {
            transaction.commit().await?;
            draft.keep_loaded(app, version).await;
        }
        Ok(())
    }

    /// The job of a row, on behalf of its uploader if they still may publish.
    async fn read(app: &App, id: i64) -> Result<Self> {
        let row = sqlx::query!(
            r#"select publications.slug, courses.slug as course, builtin, tries,
                      dates as "dates: Json<TermsChange>",
                      users.id as user_id, username, name, is_admin, is_sample
               from publications join courses on courses.id = course_id
                    join users on users.id = user_id
               where publications.id = $1"#,
            id
        )
        .fetch_one(&app.db)
        .await?;
        if row.tries > MOST_TRIES {
            return Err(anyhow!("it was cut short {MOST_TRIES} times in a row").into());
        }
        let caller = Caller {
            id: row.user_id,
            username: row.username,
            name: row.name,
            is_admin: row.is_admin,
            is_sample: row.is_sample,
            token: None,
            grant: Grant::unlimited(),
            writes: true,
            seen: Seen::default(),
            consent: Consent::default(),
        };
        let member = Member::enter(app, caller, &row.course).await?;
        member.require_instructor("publish an assignment")?;
        let pieces = sqlx::query_scalar!(
            "select content from publication_pieces where publication_id = $1 order by position",
            id
        );
        let (mut pieces, mut archive) = (pieces.fetch(&app.db), Spool::default());
        while let Some(piece) = pieces.try_next().await? {
            archive.write_all(&piece).context("cannot keep an upload")?;
        }
        Ok(Self {
            id,
            member,
            slug: row.slug,
            source: row
                .builtin
                .map_or(Source::Archive(archive.finish()), Source::BuiltIn),
            purpose: (row.dates).map_or(Purpose::Preview, |dates| Purpose::InForce(dates.0)),
        })
    }
}

/// Takes over the jobs whose process has died.
pub async fn resume_abandoned(app: &App) -> Result<()> {
    let abandoned = sqlx::query_scalar!(
        "update publications set touched_at = now(), tries = tries + 1
         where id in (
             select id from publications
             where status = 'running' and touched_at < now() - make_interval(secs => $1)
             for no key update skip locked
         )
         returning id",
        SILENCE.as_secs_f64(),
    );
    for id in abandoned.fetch_all(&app.db).await? {
        match Job::read(app, id).await {
            Ok(job) => drop(job.spawn(app.clone())),
            Err(error) => give_up(app, id, &error).await?,
        }
    }
    Ok(())
}

async fn has_earlier(app: &App, id: i64) -> Result<bool> {
    let found = sqlx::query_scalar!(
        r#"select exists (
               select from publications this join publications earlier using (course_id, slug)
               where this.id = $1 and earlier.id < $1 and earlier.status = 'running'
           ) as "found!""#,
        id
    );
    Ok(found.fetch_one(&app.db).await?)
}

async fn keep_telling(app: &App, id: i64, progress: watch::Receiver<Progress>) -> Infallible {
    loop {
        tokio::time::sleep(HEARTBEAT).await;
        let now = *progress.borrow();
        let told = sqlx::query!(
            "update publications set touched_at = now(), progress = $2::jsonb::json
             where id = $1 and status = 'running'",
            id,
            Json(now) as _,
        );
        if let Err(error) = told.execute(&app.db).await {
            tracing::debug!(%error, "cannot tell a publication's progress");
        }
    }
}

async fn give_up(app: &App, id: i64, error: &Error) -> Result<()> {
    let (status, problem) = match error {
        // It is taken up again when the database is back.
        Error::Unavailable(_) => return Ok(()),
        Error::Internal(cause) => {
            tracing::error!(publication = id, "publishing failed: {cause:#}");
            (PublicationStatus::Failed, FAILED.to_owned())
        }
        theirs => (
            PublicationStatus::Refused,
            theirs.to_string().replace('\0', "\\0"),
        ),
    };
    end(&app.db, id, status, None, Some(&problem)).await?;
    Ok(())
}

/// False when another process has ended it.
async fn end(
    db: impl PgExecutor<'_>,
    id: i64,
    status: PublicationStatus,
    published: Option<&Published>,
    problem: Option<&str>,
) -> Result<bool> {
    let published = published.map(|it| serde_json::json!(it).to_string());
    let ended = sqlx::query!(
        "with archive as (delete from publication_pieces where publication_id = $1)
         update publications
         set status = $2, published = $3::text::json, problem = $4, user_id = null, touched_at = now()
         where id = $1 and status = 'running'",
        id,
        status as PublicationStatus,
        published,
        problem,
    );
    Ok(ended.execute(db).await?.rows_affected() > 0)
}
