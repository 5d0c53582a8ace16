//! When students get to see what was hidden.

use sqlx::PgConnection;

use crate::app::App;
use crate::assignments;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::error::Result;
use crate::ids::CourseId;

/// Shows students everything about an assignment: secret results, marks, comments and overrides.
pub async fn release(app: &App, member: &Member, slug: &str) -> Result<()> {
    set_released(app, member, slug, true).await
}

/// Takes a release back.
pub async fn withdraw_release(app: &App, member: &Member, slug: &str) -> Result<()> {
    set_released(app, member, slug, false).await
}

async fn set_released(app: &App, member: &Member, slug: &str, released: bool) -> Result<()> {
    member.require_instructor("release grades")?;
    let assignment = assignments::find(app, member, slug).await?.id;
    let mut transaction = app.db.begin().await?;
    let changed = sqlx::query!(
        "update assignments set released_at = $2
         where id = $1 and (released_at is null) <> ($2::timestamptz is null)",
        assignment.0,
        released.then(|| app.now()),
    )
    .execute(&mut *transaction)
    .await?;
    if changed.rows_affected() > 0 {
        let event = if released {
            Event::Released
        } else {
            Event::ReleaseWithdrawn
        };
        audit::record(
            &mut transaction,
            Entry::by(app, member, event).on(assignment),
        )
        .await?;
    }
    Ok(transaction.commit().await?)
}

/// Shows the results that waited for a refresh.
pub async fn reveal_for_refresh(
    app: &App,
    transaction: &mut PgConnection,
    course: CourseId,
) -> Result<()> {
    // Assignments are locked before their submissions, as in a regrade, or the two could deadlock.
    sqlx::query!(
        "select from assignments where course_id = $1 order by id for no key update",
        course.0
    )
    .execute(&mut *transaction)
    .await?;
    sqlx::query!(
        "update submissions set revealed = true from assignments
         where assignments.id = assignment_id and course_id = $1 and reveal = 'refresh'
               and result_id is not null and not revealed
               and place_in_day <= coalesce(secret_results_a_day, place_in_day)",
        course.0
    )
    .execute(&mut *transaction)
    .await?;
    super::daily_bound::reveal_counting(app, transaction, course).await
}
