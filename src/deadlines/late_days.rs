use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::error::Result;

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
    let days = i32::from(allowance.days);
    let mut transaction = app.db.begin().await?;
    let changed = sqlx::query!(
        "update courses set late_days = $2 where id = $1 and late_days <> $2",
        member.course.id.0,
        days
    )
    .execute(&mut *transaction)
    .await?;
    if changed.rows_affected() > 0 {
        audit::record(
            &mut transaction,
            Entry::by(app, member, Event::LateDaysChanged { days }),
        )
        .await?;
    }
    transaction.commit().await?;
    Ok(allowance)
}
