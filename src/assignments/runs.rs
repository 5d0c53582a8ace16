//! Runs on an input of the caller's own. They are never graded or stored.

use std::sync::{Arc, Mutex};

use pagella_grader::{CustomRun, Grader, RunError};
use serde::Deserialize;
use utoipa::ToSchema;

use super::{find, load};
use crate::app::App;
use crate::courses::Member;
use crate::db::files;
use crate::error::{Error, Result};
use crate::ids::{SubmissionId, UserId};
use crate::jobs::{Owner, Urgency};
use crate::submissions;

/// Runs that may wait for a slot, in all and for one person.
const MAX_WAITING: usize = 256;
const MAX_WAITING_EACH: usize = 8;

/// A submission, and an input to try it on.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RunRequest {
    /// One of the caller's submissions to this assignment.
    pub submission: SubmissionId,
    /// The program's standard input.
    #[schema(example = "c4\nc3\nSTOP\n")]
    pub input: String,
}

/// Runs a submission and the reference on the same input.
pub async fn custom_run(
    app: &App,
    member: &Member,
    slug: &str,
    request: RunRequest,
) -> Result<CustomRun> {
    let current = find(app, member, slug).await?;
    let submission = submissions::reach(app, &member.caller, request.submission).await?;
    if submission.assignment != current.id {
        return Err(Error::Invalid(
            "That submission belongs to another assignment.".into(),
        ));
    }
    let assignment = load(app, current).await?;
    let program = files::read(&app.db, &submission.program).await?;
    in_slot(app, member, move |grader| {
        grader.custom_run(&assignment, &program, &request.input)
    })
    .await
}

/// The reference's output for an input.
pub async fn reference(app: &App, member: &Member, slug: &str, input: String) -> Result<String> {
    let assignment = load(app, find(app, member, slug).await?).await?;
    in_slot(app, member, move |grader| {
        grader.reference(&assignment, &input)
    })
    .await
}

/// The callers whose runs are under way or wait for a slot.
#[derive(Default)]
pub struct RunSlots {
    waiting: Arc<Mutex<Vec<UserId>>>,
}

/// A place among the waiting, given up on drop.
struct Place(Arc<Mutex<Vec<UserId>>>, UserId);

impl RunSlots {
    fn join(&self, user: UserId) -> Result<Place> {
        let mut waiting = self
            .waiting
            .lock()
            .expect("nothing panics while holding the list");
        let own = waiting.iter().filter(|other| **other == user).count();
        if waiting.len() >= MAX_WAITING || own >= MAX_WAITING_EACH {
            return Err(Error::Busy {
                reason: "Too many custom runs are waiting. Try again in a moment.".into(),
                retry_after_seconds: 1,
            });
        }
        waiting.push(user);
        Ok(Place(self.waiting.clone(), user))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut waiting = self
            .0
            .lock()
            .expect("nothing panics while holding the list");
        if let Some(position) = waiting.iter().position(|user| *user == self.1) {
            waiting.swap_remove(position);
        }
    }
}

async fn in_slot<T: Send + 'static>(
    app: &App,
    member: &Member,
    run: impl FnOnce(&Grader) -> Result<T, RunError> + Send + 'static,
) -> Result<T> {
    // A game's page asks for its run with a GET, which an archived course lets in.
    if member.course.is_archived {
        return Err(Error::Conflict(
            "This course is archived, so it is read-only. An instructor can unarchive it.".into(),
        ));
    }
    let place = app.run_slots.join(member.caller.id)?;
    let turn = app.crew.slots.join(Owner {
        person: Some(member.caller.id),
        urgency: Urgency::Live,
    });
    // The place goes with the work, whose current run outlives a caller who hangs up.
    let outcome = turn
        .with_grader(app, move |grader| {
            let _held = place;
            run(grader)
        })
        .await?;
    outcome.map_err(|error| match error {
        RunError::Input(_) => Error::Invalid(error.to_string()),
        RunError::Unavailable(_) => Error::Conflict(error.to_string()),
        RunError::Grader(ours) => ours.into(),
    })
}
