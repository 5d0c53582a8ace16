//! Overrides and annulments. Each concerns one student, never their partner.

use rust_decimal::Decimal;
use serde::Deserialize;
use sqlx::postgres::PgArguments;
use sqlx::query::Query;
use sqlx::{PgExecutor, PgTransaction, Postgres};
use utoipa::ToSchema;

use super::points_within;
use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::error::{Error, Result};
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

/// What has been ruled about one student's work.
#[derive(Debug)]
pub struct Rulings {
    /// The total that was set by hand.
    pub total: Option<Decimal>,
    /// Why.
    pub why_overridden: Option<String>,
    /// Why the work is annulled, if it is.
    pub why_annulled: Option<String>,
}

/// The rulings on a student's work.
pub async fn rulings(app: &App, member: &Member, slug: &str, username: &str) -> Result<Rulings> {
    member.require_staff("mark work")?;
    read(&app.db, Work::find(app, member, slug, username).await?).await
}

async fn read(db: impl PgExecutor<'_>, work: Work) -> Result<Rulings> {
    let query = sqlx::query_as!(
        Rulings,
        r#"select (select total from overrides where assignment_id = $1 and user_id = $2) as "total?",
                  (select reason from overrides where assignment_id = $1 and user_id = $2) as "why_overridden?",
                  (select reason from annulments where assignment_id = $1 and user_id = $2) as "why_annulled?""#,
        work.assignment.0,
        work.student.0,
    );
    Ok(query.fetch_one(db).await?)
}

/// Reads the rulings in a transaction, in which nobody else can change them.
async fn begin(app: &App, work: Work) -> Result<(PgTransaction<'static>, Rulings)> {
    let mut transaction = app.db.begin().await?;
    work.with_partner(&mut transaction).await?;
    let stored = read(&mut *transaction, work).await?;
    Ok((transaction, stored))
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
    let (transaction, stored) = begin(app, work).await?;
    if stored.why_annulled.is_some() {
        return Err(Error::Conflict(
            "This work is annulled, so its total stays 0. Reverse the annulment first.".into(),
        ));
    }
    let mut edit = member.caller.seen.edit(member.course.zone);
    // If a colleague has withdrawn it, what was sent makes a new one.
    let total = edit
        .field("total", stored.total, Some(total))
        .unwrap_or(total);
    let reason =
        (edit.field("reason", stored.why_overridden, Some(reason.clone()))).unwrap_or(reason);
    member.caller.consent.require(edit.conflicts())?;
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
    apply(transaction, change, entry).await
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
    let (transaction, stored) = begin(app, work).await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    edit.replace("total", stored.total, None);
    member.caller.consent.require(edit.conflicts())?;
    let change = sqlx::query!(
        "delete from overrides where assignment_id = $1 and user_id = $2",
        work.assignment.0,
        work.student.0
    );
    apply(
        transaction,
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
    let (transaction, stored) = begin(app, work).await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    edit.replace("reason", stored.why_annulled, Some(reason.clone()));
    member.caller.consent.require(edit.conflicts())?;
    let change = sqlx::query!(
        "insert into annulments (assignment_id, user_id, reason) values ($1, $2, $3)
         on conflict (assignment_id, user_id) do update set reason = $3",
        work.assignment.0,
        work.student.0,
        reason,
    );
    apply(
        transaction,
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
    let (transaction, stored) = begin(app, work).await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    edit.replace("reason", stored.why_annulled, None);
    member.caller.consent.require(edit.conflicts())?;
    let change = sqlx::query!(
        "delete from annulments where assignment_id = $1 and user_id = $2",
        work.assignment.0,
        work.student.0
    );
    apply(
        transaction,
        change,
        work.entry(app, member, Event::Reinstated),
    )
    .await
}

/// Makes a change and, if it changed anything, logs it.
async fn apply(
    mut transaction: PgTransaction<'_>,
    change: Query<'_, Postgres, PgArguments>,
    entry: Entry,
) -> Result<()> {
    if change.execute(&mut *transaction).await?.rows_affected() > 0 {
        audit::record(&mut transaction, entry).await?;
    }
    Ok(transaction.commit().await?)
}
