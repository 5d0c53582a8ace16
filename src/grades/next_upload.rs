//! What an upload would do to a grade, so that a student can be told before they make it.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::counting::Lateness;
use super::{Work, own_standing};
use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::deadlines::Position;
use crate::error::Result;

/// What an upload made now would cost.
#[derive(Debug, Default, Serialize, Deserialize, ToSchema)]
pub struct NextUpload {
    /// How late it would be.
    pub days_late: u32,
    /// How many of those days the allowance would cover.
    pub late_days_spent: u32,
    /// The share of its points that it would lose.
    #[serde(with = "pagella_core::decimal")]
    pub penalty_percent: Decimal,
    /// Whether it would count in place of an earlier upload, even if it were worth less.
    pub replaces: bool,
    /// The caller's grade now, if they may see one.
    #[serde(with = "pagella_core::decimal::option")]
    pub total_now: Option<Decimal>,
    /// How late it would be for their partner, for whom it would count too.
    pub partner_days_late: u32,
}

/// For the caller. It costs nothing for staff, nor once the work has closed and it would be refused.
pub async fn next_upload(app: &App, member: &Member, slug: &str) -> Result<NextUpload> {
    let assignment = assignments::find(app, member, slug).await?.id;
    let (now, zone) = (app.now(), member.course.zone);
    let standing = own_standing(app, member, slug).await?;
    let Some(standing) = standing.filter(|it| !it.deadline.is_closed(now)) else {
        return Ok(NextUpload::default());
    };
    let mut db = app.db.acquire().await?;
    let work = |student| Work {
        assignment,
        student,
    };
    let own = Position::before_upload(&mut db, work(member.caller.id), zone).await?;
    let mut partner_days_late = 0;
    if let Some(partner) = own.partner_id {
        let theirs = Position::before_upload(&mut db, work(partner), zone).await?;
        if !theirs.deadline.is_closed(now) {
            partner_days_late = theirs.deadline.days_late(now, zone);
        }
    }
    let days_late = standing.deadline.days_late(now, zone);
    let cost = Lateness::new(&own.terms, days_late, standing.late_days_left);
    Ok(NextUpload {
        days_late,
        late_days_spent: cost.late_days_spent,
        penalty_percent: cost.percent,
        replaces: standing.is_replaceable,
        total_now: standing.total,
        partner_days_late,
    })
}
