//! Whether an upload is one program, before it costs an attempt.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use pagella_core::{Files, Language};
use pagella_grader::Assignment;
use tokio::sync::Semaphore;

use crate::app::App;
use crate::error::{Error, Result};
use crate::ids::UserId;
use crate::jobs::{Owner, Slots, Urgency};

/// Past this wait for the compiler the upload is taken, since to lose it would be worse. If it
/// holds two programs, its report then says so.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// A rush of uploads must not start a compiler each, nor wait behind someone's slow compile. These
/// slots are not grading's, so that a backlog delays no upload.
static COMPILERS: LazyLock<Slots> =
    LazyLock::new(|| Slots::new(std::thread::available_parallelism().map_or(1, NonZero::get)));
/// Each upload that competes for them takes a thread.
static THREADS: Semaphore = Semaphore::const_new(64);

/// The language of `files`, or the refusal. A program of one file is not compiled.
pub(super) async fn screen(
    app: &App,
    student: UserId,
    assignment: Arc<Assignment>,
    files: Arc<Files>,
) -> Result<Language> {
    let work = (assignment.clone(), files.clone());
    let by_name = move || {
        (
            work.0.accept(&work.1),
            work.0.needs_tools_to_accept(&work.1),
        )
    };
    let (mut answer, needs_tools) = tokio::task::spawn_blocking(by_name).await?;
    if answer.is_ok() && needs_tools {
        let compiled = async {
            let _two_a_person = app.backlog.turn(student).await;
            let place = THREADS.acquire().await;
            let turn = COMPILERS.join(Owner {
                person: Some(student),
                urgency: Urgency::Live,
            });
            turn.with_grader(app, move |grader| {
                let _place = place;
                grader.accept(&assignment, &files)
            })
            .await
        };
        if let Ok(compiled) = tokio::time::timeout(LONGEST_WAIT, compiled).await {
            answer = compiled?;
        }
    }
    answer.map_err(|why| Error::Invalid(why.to_string()))
}
