use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{Edge, Position, read_time};
use crate::app::App;
use crate::audit::{self, Event};
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::{Affected, Totals, Work};
use crate::names;

/// More time or more attempts for one student.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Extension {
    /// Their due time, where it is later than the usual one.
    pub due_at: Option<DateTime<Utc>>,
    /// Their close, where it is later than the usual one and than their due time.
    pub closes_at: Option<DateTime<Utc>>,
    /// Added to the assignment's limit.
    pub extra_attempts: i32,
}

/// What to grant. Times are in the course's zone, unless they carry an offset.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewExtension {
    /// The student's own due time.
    #[schema(example = "2027-05-02 24:00")]
    pub due_at: Option<String>,
    /// The student's own close.
    pub closes_at: Option<String>,
    /// Added to the assignment's limit.
    pub extra_attempts: u16,
    /// For the audit log.
    pub reason: Option<String>,
}

/// Who has an extension on an assignment, by username.
pub async fn extensions(
    app: &App,
    member: &Member,
    slug: &str,
) -> Result<Vec<(String, Extension)>> {
    member.require_staff("list the extensions")?;
    let rows = sqlx::query!(
        "select username, due_at, closes_at, extra_attempts
         from extensions join users on id = user_id where assignment_id = $1 order by username",
        crate::assignments::find(app, member, slug).await?.id.0
    );
    let granted = rows.fetch_all(&app.db).await?.into_iter().map(|row| {
        let (due_at, closes_at) = (row.due_at, row.closes_at);
        (
            row.username,
            Extension {
                due_at,
                closes_at,
                extra_attempts: row.extra_attempts,
            },
        )
    });
    Ok(granted.collect())
}

/// Grants an extension, in place of any earlier one. It applies to work already handed in too.
/// Returns it, and whether it differs from the one that the student had.
pub async fn extend(
    app: &App,
    member: &Member,
    slug: &str,
    username: &str,
    new: NewExtension,
) -> Result<(Extension, bool)> {
    member.require_instructor("grant an extension")?;
    let work = Work::find(app, member, slug, username).await?;
    let time = |text: Option<String>| {
        text.map(|text| read_time(&text, member.course.zone, Edge::End))
            .transpose()
    };
    let sent = Extension {
        due_at: time(new.due_at)?,
        closes_at: time(new.closes_at)?,
        extra_attempts: new.extra_attempts.into(),
    };
    let reason = new
        .reason
        .map(|reason| names::paragraph("reason", &reason))
        .transpose()?;

    let mut transaction = app.db.begin().await?;
    let zone = member.course.zone;
    work.with_partner(&mut transaction).await?;
    let before = Position::before_upload(&mut transaction, work, zone).await?;
    let old = before.extension.unwrap_or_default();
    let mut edit = member.caller.seen.edit(zone);
    let extension = Extension {
        due_at: edit.field("due_at", old.due_at, sent.due_at),
        closes_at: edit.field("closes_at", old.closes_at, sent.closes_at),
        extra_attempts: edit.field("extra_attempts", old.extra_attempts, sent.extra_attempts),
    };
    if let Some(mistake) = mistake(&extension, &before.terms) {
        return Err(Error::Invalid(mistake.into()));
    }
    member.caller.consent.require(edit.conflicts())?;
    if extension == old {
        return Ok((extension, false));
    }

    let totals = Totals::read(
        &mut transaction,
        app,
        member,
        Affected::Student(work.student),
    )
    .await?;
    remove(&mut transaction, work).await?;
    let usual = Position::before_upload(&mut transaction, work, zone).await?;
    sqlx::query!(
        "insert into extensions (assignment_id, user_id, due_at, closes_at, extra_attempts)
         values ($1, $2, $3, $4, $5)",
        work.assignment.0,
        work.student.0,
        extension.due_at,
        extension.closes_at,
        extension.extra_attempts,
    )
    .execute(&mut *transaction)
    .await?;
    let extended = Position::before_upload(&mut transaction, work, zone).await?;
    require_effect(&extension, &usual, &extended)?;
    totals.confirm_losses(&mut transaction, app, member).await?;
    let event = Event::Extended {
        extension: Some(extension.clone()),
    };
    audit::record(
        &mut transaction,
        work.entry(app, member, event).saying(reason),
    )
    .await?;
    transaction.commit().await?;
    Ok((extension, true))
}

/// Refuses an extension with which its student stands as they would without it.
fn require_effect(extension: &Extension, usual: &Position, extended: &Position) -> Result<()> {
    let has_attempts = extension.extra_attempts > 0;
    // Until a sitting is chosen, nobody knows what a close will be compared with.
    let may_move_a_date = usual.deadline != extended.deadline
        || (usual.deadline.needs_sitting && extension.closes_at.is_some());
    if may_move_a_date || (has_attempts && usual.terms.max_attempts.is_some()) {
        return Ok(());
    }
    let reason = if has_attempts {
        "This extension would change nothing: attempts are not limited."
    } else {
        "This extension would change nothing: the student has until then already."
    };
    Err(Error::Invalid(reason.into()))
}

fn mistake(extension: &Extension, terms: &super::Terms) -> Option<&'static str> {
    let Extension {
        due_at,
        closes_at,
        extra_attempts,
    } = *extension;
    let usual_due = terms.due_at.or(terms
        .closes_at
        .filter(|_| terms.days_before_sitting.is_none()));
    if due_at.is_none() && closes_at.is_none() && extra_attempts == 0 {
        Some("Give `due_at`, `closes_at` or `extra_attempts`.")
    } else if due_at.is_some() && usual_due.is_none() && terms.days_before_sitting.is_none() {
        Some("This assignment has no deadline to extend.")
    } else if ![usual_due, due_at, closes_at]
        .into_iter()
        .flatten()
        .is_sorted()
    {
        Some(
            "An extension's `due_at` comes after the assignment's, and its `closes_at` after both.",
        )
    } else {
        None
    }
}

/// Puts a student back on the usual terms.
pub async fn withdraw_extension(
    app: &App,
    member: &Member,
    slug: &str,
    username: &str,
) -> Result<()> {
    member.require_instructor("withdraw an extension")?;
    let work = Work::find(app, member, slug, username).await?;
    let mut transaction = app.db.begin().await?;
    work.with_partner(&mut transaction).await?;
    let zone = member.course.zone;
    let Some(old) = Position::before_upload(&mut transaction, work, zone)
        .await?
        .extension
    else {
        return Ok(());
    };
    let mut edit = member.caller.seen.edit(zone);
    edit.replace("due_at", old.due_at, None);
    edit.replace("closes_at", old.closes_at, None);
    edit.replace("extra_attempts", old.extra_attempts, 0);
    member.caller.consent.require(edit.conflicts())?;

    let totals = Totals::read(
        &mut transaction,
        app,
        member,
        Affected::Student(work.student),
    )
    .await?;
    remove(&mut transaction, work).await?;
    totals.confirm_losses(&mut transaction, app, member).await?;
    let event = Event::Extended { extension: None };
    audit::record(&mut transaction, work.entry(app, member, event)).await?;
    Ok(transaction.commit().await?)
}

async fn remove(transaction: &mut PgConnection, work: Work) -> Result<()> {
    sqlx::query!(
        "delete from extensions where assignment_id = $1 and user_id = $2",
        work.assignment.0,
        work.student.0
    )
    .execute(transaction)
    .await?;
    Ok(())
}
