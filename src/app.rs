//! What the routes and jobs of one process share.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use pagella_core::Language;
use pagella_grader::Grader;
use sqlx::PgPool;
use tokio_util::sync::CancellationToken;

use crate::assignments::{LoadedAssignments, RunSlots};
use crate::auth::TokenHash;
use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::jobs::Crew;
use crate::limits::Limits;
use crate::mail::Mailer;
use crate::metrics::Metrics;
use crate::paging::Remainders;
use crate::submissions::{Backlog, Waiters};

/// What the operator chose.
#[derive(Debug)]
pub struct Settings {
    /// Whether the demo course's sample accounts work.
    pub demo: bool,
    /// An admin token from the environment. It is not stored, so unsetting it revokes it.
    pub admin_token: Option<TokenHash>,
    /// How many jobs this process runs at once.
    pub workers: usize,
    /// The languages that they may take, where those are installed.
    pub languages: Vec<Language>,
    /// How much load the server takes on.
    pub limits: Limits,
    /// Where the time comes from.
    pub clock: Clock,
    /// The limits and dictionaries of the routes that need no login.
    pub public: crate::puzzles::Options,
    /// Where people reach the server, with no final slash. Links start with it.
    pub public_url: String,
    /// Where mail goes, if anywhere.
    pub mailer: Option<Mailer>,
}

/// A cheap handle on [`Shared`].
#[derive(Clone)]
pub struct App(Arc<Shared>);

/// The state behind an [`App`].
pub struct Shared {
    /// All lasting state.
    pub db: PgPool,
    /// What jobs share.
    pub crew: Crew,
    /// Bounds the uploads that wait.
    pub backlog: Backlog,
    /// What this process counts.
    pub metrics: Metrics,
    /// Runs programs. Its calls block.
    pub grader: Grader,
    /// What the operator chose.
    pub settings: Settings,
    /// Assignment versions that are ready to grade with.
    pub loaded: LoadedAssignments,
    /// Bounds the routes that need no login.
    pub puzzles: crate::puzzles::Puzzles,
    /// The rest of the sorted lists that are being read.
    pub remainders: Remainders,
    /// Bounds custom runs.
    pub run_slots: RunSlots,
    /// Callers who wait for a report.
    pub waiters: Waiters,
    /// Cancelled when the process is asked to stop.
    pub stopping: CancellationToken,
}

impl App {
    /// Gathers a process's state around a migrated database.
    pub fn new(
        db: PgPool,
        grader: Grader,
        settings: Settings,
        stopping: CancellationToken,
    ) -> Self {
        Self(Arc::new(Shared {
            crew: Crew::new(&db, settings.workers),
            backlog: Backlog::default(),
            metrics: Metrics::default(),
            db,
            grader,
            loaded: LoadedAssignments::default(),
            puzzles: crate::puzzles::Puzzles::new(&settings.public),
            remainders: Remainders::default(),
            run_slots: RunSlots::default(),
            waiters: Waiters::default(),
            stopping,
            settings,
        }))
    }

    /// The time by this server's clock.
    pub fn now(&self) -> chrono::DateTime<chrono::Utc> {
        self.settings.clock.now()
    }

    /// Refuses, within two seconds, when a balancer should send this process nothing.
    pub async fn require_ready(&self) -> Result<()> {
        let writable =
            tokio::time::timeout(Duration::from_secs(2), crate::db::is_writable(&self.db));
        let reason = match writable.await {
            _ if self.stopping.is_cancelled() => "This process is stopping.",
            Err(_) | Ok(Err(_)) => "The database is not answering.",
            Ok(Ok(false)) => "The database is read-only.",
            _ if self.settings.workers > 0 && !self.crew.is_working() => {
                "This process's workers are not taking jobs."
            }
            Ok(Ok(true)) => return Ok(()),
        };
        Err(Error::Unavailable(reason.into()))
    }

    /// Runs blocking work with the grader, off the async runtime.
    pub async fn with_grader<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Grader) -> T + Send + 'static,
    ) -> Result<T> {
        let app = self.clone();
        Ok(tokio::task::spawn_blocking(move || work(&app.grader)).await?)
    }
}

impl Deref for App {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl fmt::Debug for App {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("App").finish_non_exhaustive()
    }
}
