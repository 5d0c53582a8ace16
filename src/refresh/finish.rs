//! Ends refreshes whose grading is done. Any server may try at any time: row locks let one do each
//! step, and a step that is cut short is done again.

use super::{RefreshStatus, publish};
use crate::app::App;
use crate::error::{Error, Result};
use crate::grades;

/// Moves every running refresh on as far as it can go.
pub(super) async fn advance_all(app: &App) -> Result<()> {
    let running = sqlx::query_scalar!("select id from refreshes where status = 'running'");
    let mut outcome = Ok(());
    for id in running.fetch_all(&app.db).await? {
        outcome = outcome.and(advance(app, id).await);
    }
    outcome
}

pub(super) async fn advance(app: &App, id: i64) -> Result<()> {
    let steps = async {
        // The table is read as students see it, so what is revealed must be committed first.
        reveal(app, id).await?;
        end(app, id).await
    };
    // An outage passes, but a fault of ours would keep the refresh running for ever.
    let cause = match steps.await {
        Err(Error::Internal(cause)) => cause,
        other => return other,
    };
    tracing::error!(refresh = id, "cannot publish the results: {cause:#}");
    sqlx::query!(
        "update refreshes set status = 'failed', finished_at = $2, failure = $3
         where id = $1 and status = 'running'",
        id,
        app.now(),
        "The results could not be published. The cause is in the server's log.",
    )
    .execute(&app.db)
    .await?;
    Ok(())
}

async fn reveal(app: &App, id: i64) -> Result<()> {
    let mut transaction = app.db.begin().await?;
    let course = sqlx::query_scalar!(
        "update refreshes set revealed = true
         where id = (
             select id from refreshes
             where id = $1 and status = 'running' and not revealed and not exists (
                 select from assignments join submissions on assignment_id = assignments.id
                 where assignments.course_id = refreshes.course_id and serial <= last_serial
                       and submissions.status in ('queued', 'running')
             )
             for update skip locked
         )
         returning course_id",
        id
    )
    .fetch_optional(&mut *transaction)
    .await?;
    if let Some(course) = course {
        grades::reveal_for_refresh(app, &mut transaction, course).await?;
    }
    Ok(transaction.commit().await?)
}

async fn end(app: &App, id: i64) -> Result<()> {
    let mut transaction = app.db.begin().await?;
    let ready = sqlx::query!(
        r#"select course_id, failure, (
               select count(*) from assignments join submissions on assignment_id = assignments.id
               where assignments.course_id = refreshes.course_id and submissions.status = 'failed'
           ) as "ungraded!"
           from refreshes where id = $1 and status = 'running' and revealed
           for update skip locked"#,
        id
    )
    .fetch_optional(&mut *transaction)
    .await?;
    let Some(refresh) = ready else {
        return Ok(());
    };
    // What failed does not keep everyone else's results back.
    publish::replace_tables(app, &mut transaction, refresh.course_id, None).await?;

    let ungraded = (refresh.ungraded > 0).then(|| {
        let count = refresh.ungraded;
        format!("Grading failed on our side for {count} of the submissions. Their reports say why.")
    });
    let failure = refresh
        .failure
        .into_iter()
        .chain(ungraded)
        .reduce(|first, second| format!("{first} {second}"));
    let status = if failure.is_some() {
        RefreshStatus::Failed
    } else {
        RefreshStatus::Finished
    };
    let now = app.now();
    sqlx::query!(
        "update refreshes set status = $2, finished_at = $3, failure = $4 where id = $1",
        id,
        status as RefreshStatus,
        now,
        failure,
    )
    .execute(&mut *transaction)
    .await?;
    Ok(transaction.commit().await?)
}
