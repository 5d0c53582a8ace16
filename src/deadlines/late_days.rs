use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Affected, Totals};

/// Days of lateness that each student may spend over the whole course, with no penalty.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LateDays {
    /// They are spent by themselves, in the order in which assignments fall due.
    pub days: u8,
}

/// The course's allowance.
pub async fn late_days(app: &App, member: &Member) -> Result<LateDays> {
    let days = sqlx::query_scalar!(
        "select late_days from courses where id = $1",
        member.course.id.0
    )
    .fetch_one(&app.db)
    .await?;
    Ok(LateDays {
        days: days.try_into().unwrap_or(u8::MAX),
    })
}

/// Sets the course's allowance. Grades follow at once.
pub async fn set_late_days(app: &App, member: &Member, allowance: LateDays) -> Result<LateDays> {
    member.require_instructor("set the late days")?;
    let mut transaction = app.db.begin().await?;
    let stored = sqlx::query_scalar!(
        "select late_days from courses where id = $1 for no key update",
        member.course.id.0
    )
    .fetch_one(&mut *transaction)
    .await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    let days = edit.field("days", stored, i32::from(allowance.days));
    member.caller.consent.require(edit.conflicts())?;
    if days != stored {
        let totals = Totals::read(&mut transaction, app, member, Affected::Course).await?;
        sqlx::query!(
            "update courses set late_days = $2 where id = $1",
            member.course.id.0,
            days
        )
        .execute(&mut *transaction)
        .await?;
        totals.confirm_losses(&mut transaction, app, member).await?;
        let entry = Entry::by(app, member, Event::LateDaysChanged { days });
        audit::record(&mut transaction, entry).await?;
    }
    transaction.commit().await?;
    late_days(app, member).await
}
