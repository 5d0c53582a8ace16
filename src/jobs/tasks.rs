//! The kinds of job. Each is safe to run twice, and calls one feature function.

use graphile_worker::{
    FailureReason, IntoTaskHandlerResult, JobInterruptedContext, TaskHandler, WorkerContext,
    WorkerOptions,
};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::ids::{CourseId, SubmissionId};
use crate::{refresh, regrades, submissions};

pub(super) fn define_all(options: WorkerOptions) -> WorkerOptions {
    options
        .define_job::<Grade>()
        .define_job::<Explain>()
        .define_job::<Mail>()
        .define_job::<Refresh>()
        .define_job::<TryStaged>()
}

fn app(context: &WorkerContext) -> &App {
    context.get_ext().expect("workers are built with the app")
}

/// A grading that a planned stop cut short has not used up a try.
pub(super) async fn interrupted(app: App, event: JobInterruptedContext) {
    if matches!(event.reason, FailureReason::ShutdownAborted)
        && event.job.task_identifier() == Grade::IDENTIFIER
        && let Ok(Grade { submission }) = Grade::deserialize(event.job.payload())
        && let Err(error) = submissions::excuse(&app, submission).await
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

impl TaskHandler for Mail {
    const IDENTIFIER: &str = "mail";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        crate::mail::send(app(&context), self.link).await
    }
}

/// Grades a submission.
#[derive(Debug, Serialize, Deserialize)]
pub struct Grade {
    /// Which.
    pub submission: SubmissionId,
}

impl TaskHandler for Grade {
    const IDENTIFIER: &str = "grade";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        submissions::grade(app(&context), self.submission).await
    }
}

/// Works out the feedback that would have delayed a grade.
#[derive(Debug, Serialize, Deserialize)]
pub struct Explain {
    /// The stored result.
    pub result: i64,
    /// Whose it is.
    pub submission: SubmissionId,
}

impl TaskHandler for Explain {
    const IDENTIFIER: &str = "explain";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        submissions::explain(app(&context), self.result).await
    }
}

/// A course's scheduled refresh.
#[derive(Debug, Serialize, Deserialize)]
pub struct Refresh {
    /// Which.
    pub course: CourseId,
}

impl TaskHandler for Refresh {
    const IDENTIFIER: &str = "refresh";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        refresh::start_scheduled(app(&context), self.course).await
    }
}

/// Grades a submission with its assignment's staged version.
#[derive(Debug, Serialize, Deserialize)]
pub struct TryStaged {
    /// Which.
    pub submission: SubmissionId,
}

impl TaskHandler for TryStaged {
    const IDENTIFIER: &str = "try_staged";

    async fn run(self, context: WorkerContext) -> impl IntoTaskHandlerResult {
        regrades::try_staged(app(&context), self.submission).await
    }
}
