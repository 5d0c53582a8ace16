//! Overrides and annulments. Each concerns one student, never their partner.

use rust_decimal::Decimal;
use serde::Deserialize;
use sqlx::Postgres;
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use utoipa::ToSchema;

use super::points_within;
use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::error::Result;
use crate::grades::{Audience, Gradebook, Work};
use crate::names;

/// A total set by hand. It replaces tests, marks and penalties alike.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Override {
    /// From 0 to the most that the assignment can earn.
    #[serde(with = "pagella_core::decimal")]
    pub total: Decimal,
    /// The student reads it once grades are released.
    pub reason: String,
}

/// Why work earns nothing.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Annulment {
    /// The student reads it at once.
    pub reason: String,
}

/// Sets a student's total.
pub async fn override_total(
    app: &App,
    member: &Member,
    slug: &str,
    username: &str,
    new: Override,
) -> Result<()> {
    member.require_instructor("override a total")?;
    let work = Work::find(app, member, slug, username).await?;
    let book = Gradebook::open(app, member.course.id, Audience::Staff)
        .await?
        .only(work.assignment);
    let max = book.assignments.iter().map(|column| column.max_total).sum();
    let total = points_within("The total", new.total, max)?;
    let reason = names::paragraph("reason", &new.reason)?;
    let change = sqlx::query!(
        "insert into overrides (assignment_id, user_id, total, reason) values ($1, $2, $3, $4)
         on conflict (assignment_id, user_id) do update set total = $3, reason = $4",
        work.assignment.0,
        work.student.0,
        total,
        reason,
    );
    let entry = work
        .entry(app, member, Event::Overridden { total })
        .saying(reason.clone());
    apply(app, change, entry).await
}

/// Lets a student's total be derived again.
pub async fn withdraw_override(
    app: &App,
    member: &Member,
    slug: &str,
    username: &str,
) -> Result<()> {
    member.require_instructor("withdraw an override")?;
    let work = Work::find(app, member, slug, username).await?;
    let change = sqlx::query!(
        "delete from overrides where assignment_id = $1 and user_id = $2",
        work.assignment.0,
        work.student.0
    );
    apply(
        app,
        change,
        work.entry(app, member, Event::OverrideWithdrawn),
    )
    .await
}

/// Makes a student's total 0, whatever they upload afterwards.
pub async fn annul(
    app: &App,
    member: &Member,
    slug: &str,
    username: &str,
    new: Annulment,
) -> Result<()> {
    member.require_instructor("annul work")?;
    let work = Work::find(app, member, slug, username).await?;
    let reason = names::paragraph("reason", &new.reason)?;
    let change = sqlx::query!(
        "insert into annulments (assignment_id, user_id, reason) values ($1, $2, $3)
         on conflict (assignment_id, user_id) do update set reason = $3",
        work.assignment.0,
        work.student.0,
        reason,
    );
    apply(
        app,
        change,
        work.entry(app, member, Event::Annulled)
            .saying(reason.clone()),
    )
    .await
}

/// Reverses an annulment.
pub async fn reinstate(app: &App, member: &Member, slug: &str, username: &str) -> Result<()> {
    member.require_instructor("reverse an annulment")?;
    let work = Work::find(app, member, slug, username).await?;
    let change = sqlx::query!(
        "delete from annulments where assignment_id = $1 and user_id = $2",
        work.assignment.0,
        work.student.0
    );
    apply(app, change, work.entry(app, member, Event::Reinstated)).await
}

/// Makes a change and, if it changed anything, logs it.
async fn apply(app: &App, change: Query<'_, Postgres, PgArguments>, entry: Entry) -> Result<()> {
    let mut transaction = app.db.begin().await?;
    if change.execute(&mut *transaction).await?.rows_affected() > 0 {
        audit::record(&mut transaction, entry).await?;
    }
    Ok(transaction.commit().await?)
}
