use chrono_tz::Tz;
use rust_decimal::Decimal;
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{Counting, Edge, Reveal, Terms, read_time, terms};
use crate::app::App;
use crate::assignments;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::edit::given;
use crate::error::{Error, Result};
use crate::grades::{Affected, Totals};
use crate::ids::AssignmentId;
use crate::question::{Change, Question};

/// The terms to change. A field that is left out stays, and null clears it. Times are in the
/// course's zone, such as `2027-04-29 24:00`, unless they carry an offset.
#[derive(Clone, Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TermsChange {
    /// Until then students do not see the assignment.
    #[serde(deserialize_with = "given")]
    pub opens_at: Option<Option<String>>,
    /// Work that arrives after this is late.
    #[serde(deserialize_with = "given")]
    #[schema(example = "2027-04-29 24:00")]
    pub due_at: Option<Option<String>>,
    /// No uploads after this.
    #[serde(deserialize_with = "given")]
    pub closes_at: Option<Option<String>>,
    /// Instead of `due_at`: days before the student's exam sitting, up to 365.
    #[serde(deserialize_with = "given")]
    pub days_before_sitting: Option<Option<u16>>,
    /// From 0 to 100, for each day of lateness.
    #[serde(deserialize_with = "given")]
    pub late_penalty_percent: Option<Option<Decimal>>,
    /// At least 1.
    #[serde(deserialize_with = "given")]
    pub max_attempts: Option<Option<u16>>,
    /// Which submission counts.
    pub counts: Option<Counting>,
    /// When students see secret results.
    pub reveal: Option<Reveal>,
    /// How many of a student's uploads a day have their secret results shown: at least 1, or null
    /// for all of them.
    #[serde(deserialize_with = "given")]
    pub secret_results_a_day: Option<Option<u16>>,
    /// Whether students may work in pairs.
    pub pairs: Option<bool>,
}

impl TermsChange {
    /// The terms as their sender wants them.
    fn over(self, old: &Terms, zone: Tz) -> Result<Terms> {
        let time = |new: Option<Option<String>>, old, edge| match new {
            None => Ok(old),
            Some(text) => text.map(|text| read_time(&text, zone, edge)).transpose(),
        };
        let count = |new: Option<Option<u16>>, old| new.map_or(old, |count| count.map(i32::from));
        Ok(Terms {
            opens_at: time(self.opens_at, old.opens_at, Edge::Start)?,
            due_at: time(self.due_at, old.due_at, Edge::End)?,
            closes_at: time(self.closes_at, old.closes_at, Edge::End)?,
            days_before_sitting: count(self.days_before_sitting, old.days_before_sitting),
            late_penalty_percent: self
                .late_penalty_percent
                .unwrap_or(old.late_penalty_percent),
            max_attempts: count(self.max_attempts, old.max_attempts),
            counts: self.counts.unwrap_or(old.counts),
            reveal: self.reveal.unwrap_or(old.reveal),
            secret_results_a_day: count(self.secret_results_a_day, old.secret_results_a_day),
            pairs: self.pairs.unwrap_or(old.pairs),
            released_at: old.released_at,
        })
    }
}

/// The stored terms, with only the fields that the sender changed.
fn merged(member: &Member, old: &Terms, sent: Terms) -> Result<Terms> {
    let mut edit = member.caller.seen.edit(member.course.zone);
    let new = Terms {
        opens_at: edit.field("opens_at", old.opens_at, sent.opens_at),
        due_at: edit.field("due_at", old.due_at, sent.due_at),
        closes_at: edit.field("closes_at", old.closes_at, sent.closes_at),
        days_before_sitting: edit.field(
            "days_before_sitting",
            old.days_before_sitting,
            sent.days_before_sitting,
        ),
        late_penalty_percent: edit.field(
            "late_penalty_percent",
            old.late_penalty_percent,
            sent.late_penalty_percent,
        ),
        max_attempts: edit.field("max_attempts", old.max_attempts, sent.max_attempts),
        secret_results_a_day: edit.field(
            "secret_results_a_day",
            old.secret_results_a_day,
            sent.secret_results_a_day,
        ),
        counts: edit.field("counts", old.counts, sent.counts),
        reveal: edit.field("reveal", old.reveal, sent.reveal),
        pairs: edit.field("pairs", old.pairs, sent.pairs),
        released_at: old.released_at,
    };
    if let Some(mistake) = mistake(&new) {
        return Err(Error::Invalid(mistake.into()));
    }
    member.caller.consent.require(edit.conflicts())?;
    Ok(new)
}

fn mistake(terms: &Terms) -> Option<&'static str> {
    let percent = terms.late_penalty_percent.unwrap_or_default();
    if ![terms.opens_at, terms.due_at, terms.closes_at]
        .into_iter()
        .flatten()
        .is_sorted()
    {
        Some("The times must be in this order: `opens_at`, `due_at`, `closes_at`.")
    } else if terms.due_at.is_some() && terms.days_before_sitting.is_some() {
        Some("Set `due_at` or `days_before_sitting`, and clear the other with null.")
    } else if terms.days_before_sitting > Some(365) {
        Some("`days_before_sitting` goes from 0 to 365.")
    } else if !(Decimal::ZERO..=Decimal::ONE_HUNDRED).contains(&percent) {
        Some("`late_penalty_percent` goes from 0 to 100.")
    } else if terms.max_attempts == Some(0) {
        Some("`max_attempts` is at least 1, or null for no limit.")
    } else if terms.secret_results_a_day == Some(0) {
        Some("Show the secret results of at least 1 upload a day, or set no bound.")
    } else {
        None
    }
}

/// Changes an assignment's dates and rules. Grades follow at once, and nothing runs.
pub async fn change_terms(
    app: &App,
    member: &Member,
    slug: &str,
    change: TermsChange,
) -> Result<Terms> {
    member.require_instructor("change an assignment's terms")?;
    let assignment = assignments::find(app, member, slug).await?;
    let mut transaction = app.db.begin().await?;
    let terms = apply_terms(&mut transaction, app, member, assignment.id, change).await?;
    transaction.commit().await?;
    Ok(terms)
}

/// Changes the terms in the transaction that makes the assignment, so that it is never open by accident.
pub async fn apply_terms(
    transaction: &mut PgConnection,
    app: &App,
    member: &Member,
    assignment: AssignmentId,
    change: TermsChange,
) -> Result<Terms> {
    assignments::lock(transaction, assignment).await?;
    let old = terms(&mut *transaction, assignment).await?;
    let new = merged(member, &old, change.over(&old, member.course.zone)?)?;
    if new == old {
        return Ok(new);
    }
    let before = Totals::read(transaction, app, member, Affected::Assignment(assignment)).await?;
    let now = app.now();
    if old.has_opened(now) && !new.has_opened(now) && before.has_uploads(assignment) {
        let reason = "This would hide the assignment from students who have handed in work.";
        let opening = Change::new("", "opens_at", old.opens_at, new.opens_at);
        let question = Question::harm(reason, vec![opening]);
        member.caller.consent.require(question)?;
    }
    sqlx::query!(
        "update assignments
         set opens_at = $2, due_at = $3, closes_at = $4, days_before_sitting = $5,
             late_penalty_percent = $6, max_attempts = $7, counts = $8, reveal = $9, pairs = $10,
             secret_results_a_day = $11
         where id = $1",
        assignment.0,
        new.opens_at,
        new.due_at,
        new.closes_at,
        new.days_before_sitting,
        new.late_penalty_percent,
        new.max_attempts,
        new.counts as Counting,
        new.reveal as Reveal,
        new.pairs,
        new.secret_results_a_day,
    )
    .execute(&mut *transaction)
    .await?;
    before.confirm_losses(transaction, app, member).await?;
    let event = Event::TermsChanged { terms: new.clone() };
    audit::record(transaction, Entry::by(app, member, event).on(assignment)).await?;
    Ok(new)
}
