//! The kinds of job. Each is safe to run twice, and calls one feature function.

use anyhow::{Context, anyhow};
use graphile_worker::{IntoTaskHandlerResult, TaskHandler, WorkerContext};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::slots::Turn;
use super::taken::Taken;
use crate::app::App;
use crate::error::Result;
use crate::ids::{CourseId, SubmissionId};
use crate::{refresh, regrades, submissions};

/// A kind of job, whose fields are its payload.
pub trait Task: Serialize + DeserializeOwned {
    /// What the queue calls it.
    const NAME: &str;
}

/// The one kind that takes no slot.
pub(super) const MAIL: &str = "mail";
pub(super) const ALL: [&str; 5] = [
    MAIL,
    Grade::NAME,
    Explain::NAME,
    Refresh::NAME,
    TryStaged::NAME,
];

/// Runs any job but mail.
pub(super) async fn run(app: &App, job: &Taken, turn: &Turn) -> Result<()> {
    match job.task.as_str() {
        Grade::NAME => {
            submissions::grade(app, turn, read::<Grade>(job)?.submission, job.starts).await
        }
        Explain::NAME => submissions::explain(app, turn, read::<Explain>(job)?.result).await,
        TryStaged::NAME => {
            regrades::try_staged(app, turn, read::<TryStaged>(job)?.submission).await
        }
        Refresh::NAME => {
            turn.leave();
            refresh::start_scheduled(app, read::<Refresh>(job)?.course).await
        }
        other => Err(anyhow!("this release has no job called {other}").into()),
    }
}

fn read<T: Task>(job: &Taken) -> Result<T> {
    Ok(serde_json::from_str(&job.payload).context("cannot read a job")?)
}

/// A grading that a planned stop cut short has not used up a try.
pub(super) async fn interrupted(app: &App, job: &Taken) {
    if job.task == Grade::NAME
        && let Ok(Grade { submission }) = read(job)
        && let Err(error) = submissions::excuse(app, submission).await
    {
        tracing::warn!(%error, "an interrupted grading counts as a try");
    }
}

/// Mails an invitation or a reset.
#[derive(Debug, Serialize, Deserialize)]
pub struct Mail {
    /// Its row in `links`.
    pub link: i64,
}

impl Task for Mail {
    const NAME: &str = MAIL;
}

impl TaskHandler for Mail {
    const IDENTIFIER: &str = MAIL;

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        let app: &App = context.get_ext().expect("workers are built with the app");
        crate::mail::send(app, self.link).await
    }
}

/// Grades a submission.
#[derive(Debug, Serialize, Deserialize)]
pub struct Grade {
    /// Which.
    pub submission: SubmissionId,
}

impl Task for Grade {
    const NAME: &str = "grade";
}

/// Works out the feedback that would have delayed a grade.
#[derive(Debug, Serialize, Deserialize)]
pub struct Explain {
    /// The stored result.
    pub result: i64,
    /// Whose it is.
    pub submission: SubmissionId,
}

impl Task for Explain {
    const NAME: &str = "explain";
}

/// A course's scheduled refresh.
#[derive(Debug, Serialize, Deserialize)]
pub struct Refresh {
    /// Which.
    pub course: CourseId,
}

impl Task for Refresh {
    const NAME: &str = "refresh";
}

/// Grades a submission with its assignment's staged version.
#[derive(Debug, Serialize, Deserialize)]
pub struct TryStaged {
    /// Which.
    pub submission: SubmissionId,
}

impl Task for TryStaged {
    const NAME: &str = "try_staged";
}
