//! Whether an upload is one program, before it costs an attempt.

use std::num::NonZero;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use pagella_core::{Files, Language};
use pagella_grader::Assignment;
use tokio::sync::Semaphore;

use crate::app::App;
use crate::error::{Error, Result};

/// Past this wait for the compiler the upload is taken, since to lose it would be worse. If it
/// holds two programs, its report then says so.
const LONGEST_WAIT: Duration = Duration::from_secs(20);

/// A rush of uploads must not start a compiler each.
static COMPILERS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(1, NonZero::get)));

/// The language of `files`, or the refusal. A program of one file is not compiled.
pub(super) async fn screen(
    app: &App,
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
            let place = COMPILERS.acquire().await;
            app.with_grader(move |grader| {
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
