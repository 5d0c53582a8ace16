use super::Work;
use crate::app::App;
use crate::audit::{self, Event};
use crate::auth::Caller;
use crate::deadlines::{Counting, Position};
use crate::error::{Error, Result};
use crate::ids::SubmissionId;
use crate::submissions;

/// Makes a submission the one that counts, for each of its authors until their own close.
pub async fn choose(app: &App, caller: &Caller, id: SubmissionId) -> Result<()> {
    let submission = submissions::reach(app, caller, id).await?;
    let member = &submission.viewer;
    if !submission.authors.contains(&caller.id) {
        return Err(Error::Forbidden(
            "Only its authors can choose a submission.".into(),
        ));
    }
    let work = Work {
        assignment: submission.assignment,
        student: caller.id,
    };
    let mut transaction = app.db.begin().await?;
    let pair = work.with_partner(&mut transaction).await?;
    let position = Position::read(&mut transaction, work, member.course.zone).await?;
    if position.terms.counts != Counting::Chosen {
        return Err(Error::Conflict(
            "In this assignment the submission that counts is not chosen.".into(),
        ));
    }
    let now = app.now();
    position.require_open(now, member.course.zone)?;

    for work in pair
        .into_iter()
        .filter(|work| submission.authors.contains(&work.student))
    {
        let own = Position::read(&mut transaction, work, member.course.zone).await?;
        if own.deadline.is_closed(now) {
            continue;
        }
        sqlx::query!(
            "update submission_authors set chosen = false
             where assignment_id = $1 and user_id = $2 and chosen",
            work.assignment.0,
            work.student.0,
        )
        .execute(&mut *transaction)
        .await?;
        sqlx::query!(
            "update submission_authors set chosen = true where submission_id = $1 and user_id = $2",
            id.0,
            work.student.0,
        )
        .execute(&mut *transaction)
        .await?;
        audit::record(
            &mut transaction,
            work.entry(app, member, Event::Chosen).of(id),
        )
        .await?;
    }
    Ok(transaction.commit().await?)
}
