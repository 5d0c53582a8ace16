use std::collections::HashMap;

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Status;
use crate::app::App;
use crate::courses::Member;
use crate::deadlines::Arrival;
use crate::error::Result;
use crate::grades::{self, Worth};
use crate::ids::{SubmissionId, UserId};
use crate::paging::{Page, Paging};
use crate::{assignments, db, deadlines};

/// Which submissions to list.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Filter {
    /// Only this person's. Students always get their own.
    pub username: Option<String>,
    /// Only those in this state.
    #[param(inline)]
    pub status: Option<Status>,
    /// Give `worth` in a list of everyone's too, which reads their grades as well.
    #[serde(default)]
    pub worth: bool,
}

/// A submission in a list.
#[derive(Debug, Serialize, ToSchema)]
pub struct SubmissionSummary {
    /// By which to ask for the report.
    pub id: SubmissionId,
    /// Who sent it.
    pub username: String,
    /// When it arrived.
    pub submitted_at: DateTime<Utc>,
    /// How far grading has come.
    pub status: Status,
    /// Null before the first result, and while it is hidden.
    #[serde(with = "pagella_core::decimal::option")]
    pub grade: Option<Decimal>,
    /// Null before the first result, and while it is hidden.
    #[serde(with = "pagella_core::decimal::option")]
    pub bonus: Option<Decimal>,
    /// The grade plus the bonus, before any penalty, mark or ruling.
    #[serde(with = "pagella_core::decimal::option")]
    pub total: Option<Decimal>,
    /// What it is worth to the student whose list this is, or else to its sender.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub worth: Option<Worth>,
}

impl SubmissionSummary {
    /// The number to show beside it: what it is worth, or its score if it enters no gradebook.
    pub fn points(&self) -> Option<Decimal> {
        self.worth.as_ref().map_or(self.total, |worth| worth.total)
    }
}

/// An assignment's submissions, newest first: a student's own, or everyone's for staff.
pub async fn list(
    app: &App,
    member: &Member,
    slug: &str,
    filter: &Filter,
    paging: &Paging,
) -> Result<Page<SubmissionSummary>> {
    let assignment = assignments::find(app, member, slug).await?;
    let own = &member.caller.username;
    let mut username = filter.username.as_deref().map(str::to_lowercase);
    if username.as_ref().is_some_and(|username| username != own) {
        member.require_staff("list another person's submissions")?;
    } else if !member.is_staff() {
        username = Some(own.clone());
    }
    let terms = deadlines::terms(&app.db, assignment.id).await?;
    let mut transaction = db::begin_page(&app.db).await?;
    let rows = sqlx::query!(
        r#"select id, (select username from users where id = user_id) as "username!",
                  coalesce((select id from users where username = $3), user_id) as "student!: UserId",
                  submitted_at, status, serial, revealed, place_in_day, result_grade, result_bonus
           from submissions
           where submissions.assignment_id = $1 and serial < $2
                 and ($3::text is null or submissions.id = any(array(
                     select submission_id from submission_authors join users on id = user_id
                     where assignment_id = $1 and username = $3
                 )))
                 and ($4::submission_status is null or status = $4)
           order by serial desc limit $5"#,
        assignment.id.0,
        paging.key::<i64>()?.unwrap_or(i64::MAX),
        username,
        filter.status as Option<Status>,
        paging.rows()?,
    )
    .fetch_all(&mut *transaction)
    .await?;
    transaction.commit().await?;

    let mut worths = HashMap::new();
    if filter.worth || username.is_some() {
        let wanted: Vec<_> = rows.iter().map(|row| (row.student, row.id)).collect();
        worths = grades::worths(app, member, assignment.id, &wanted).await?;
    }
    Ok(paging.page(rows, |row| row.serial.to_string()).map(|row| {
        let arrival = Arrival {
            submitted_at: row.submitted_at,
            place_in_day: row.place_in_day,
            revealed: row.revealed,
        };
        let is_shown = member.is_staff() || terms.hides(arrival).is_none();
        let points = row.result_grade.zip(row.result_bonus).filter(|_| is_shown);
        SubmissionSummary {
            id: row.id,
            username: row.username,
            submitted_at: row.submitted_at,
            status: row.status,
            grade: points.map(|(grade, _)| grade),
            bonus: points.map(|(_, bonus)| bonus),
            total: points.map(|(grade, bonus)| grade + bonus),
            worth: worths.remove(&(row.student, row.id)),
        }
    }))
}
