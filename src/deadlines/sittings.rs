//! Exam sittings. Work can be due some days before the one that a student chooses.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::calendar::add_days;
use super::{Edge, Position, read_time};
use crate::app::App;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::{Affected, Totals, Work, find_student};
use crate::ids::UserId;
use crate::names;
use crate::paging::{Page, Paging};

/// An exam sitting.
#[derive(Debug, Serialize, ToSchema)]
pub struct Sitting {
    /// Its name in addresses.
    pub slug: String,
    /// When it starts.
    pub starts_at: DateTime<Utc>,
    /// Whether the caller chose it.
    pub chosen: bool,
    /// The titles of the assignments that, with this sitting, would be past their due time already.
    pub overdue: Vec<String>,
}

/// When a sitting starts.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SittingTime {
    /// In the course's zone. With a bare date, work is due at 24:00 of its day.
    #[schema(example = "2027-06-15 09:00")]
    pub starts_at: String,
}

/// A student's choice.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct SittingChoice {
    /// The sitting's slug.
    pub sitting: String,
}

/// The course's sittings, by slug.
pub async fn list(app: &App, member: &Member, paging: &Paging) -> Result<Page<Sitting>> {
    let rows = sqlx::query!(
        r#"select slug, starts_at, user_id is not null as "chosen!"
           from sittings left join sitting_choices choices
                on choices.course_id = sittings.course_id and sitting = slug and user_id = $2
           where sittings.course_id = $1 and slug > coalesce($3, '') order by slug limit $4"#,
        member.course.id.0,
        member.caller.id.0,
        paging.after,
        paging.rows()?,
    )
    .fetch_all(&app.db)
    .await?;
    let (now, zone) = (app.now(), member.course.zone);
    let hanging = sqlx::query!(
        r#"select title, days_before_sitting as "days!", extensions.due_at as "extended?"
           from assignments
           join assignment_versions versions
                on versions.assignment_id = id and versions.version = assignments.version
           left join extensions on extensions.assignment_id = id and user_id = $2
           where course_id = $1 and days_before_sitting is not null and coalesce(opens_at <= $3, true)
           order by id"#,
        member.course.id.0,
        member.caller.id.0,
        now,
    )
    .fetch_all(&app.db)
    .await?;
    let page = paging.page(rows, |row| row.slug.clone());
    Ok(page.map(|row| {
        let overdue = hanging.iter().filter(|work| {
            let usual = add_days(row.starts_at, -i64::from(work.days), zone);
            Some(usual).max(work.extended) < Some(now)
        });
        Sitting {
            overdue: overdue.map(|work| work.title.clone()).collect(),
            slug: row.slug,
            starts_at: row.starts_at,
            chosen: row.chosen,
        }
    }))
}

/// The slug of the sitting that a student has chosen, for themselves or for staff.
pub async fn chosen_by(app: &App, member: &Member, username: &str) -> Result<Option<String>> {
    let query = sqlx::query_scalar!(
        "select sitting from sitting_choices where course_id = $1 and user_id = $2",
        member.course.id.0,
        find_student(app, member, username).await?.0,
    );
    Ok(query.fetch_optional(&app.db).await?)
}

/// Adds a sitting, or moves it with the deadlines that hang on it.
pub async fn set(app: &App, member: &Member, slug: &str, time: SittingTime) -> Result<Sitting> {
    member.require_instructor("set an exam sitting")?;
    let slug = names::slug(slug)?.to_owned();
    let starts_at = read_time(&time.starts_at, member.course.zone, Edge::End)?;
    let mut transaction = app.db.begin().await?;
    let stored = sqlx::query_scalar!(
        "select starts_at from sittings where course_id = $1 and slug = $2 for no key update",
        member.course.id.0,
        slug
    );
    let stored = stored.fetch_optional(&mut *transaction).await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    edit.replace("starts_at", stored, Some(starts_at));
    member.caller.consent.require(edit.conflicts())?;
    let totals = Totals::read(&mut transaction, app, member, Affected::Course).await?;
    sqlx::query!(
        "insert into sittings (course_id, slug, starts_at) values ($1, $2, $3)
         on conflict (course_id, slug) do update set starts_at = $3",
        member.course.id.0,
        slug,
        starts_at,
    )
    .execute(&mut *transaction)
    .await?;
    totals.confirm_losses(&mut transaction, app, member).await?;
    let event = Event::SittingChanged {
        sitting: slug.clone(),
        starts_at: Some(starts_at),
    };
    audit::record(&mut transaction, Entry::by(app, member, event)).await?;
    transaction.commit().await?;
    Ok(Sitting {
        slug,
        starts_at,
        chosen: false,
        overdue: Vec::new(),
    })
}

/// Removes a sitting that nobody has chosen.
pub async fn remove(app: &App, member: &Member, slug: &str) -> Result<()> {
    member.require_instructor("remove an exam sitting")?;
    let mut transaction = app.db.begin().await?;
    let removed = sqlx::query!(
        "delete from sittings where course_id = $1 and slug = $2",
        member.course.id.0,
        slug
    )
    .execute(&mut *transaction)
    .await
    .map_err(|error| {
        Error::if_in_use(error, "Students have chosen this sitting. Move it instead.")
    })?;
    if removed.rows_affected() > 0 {
        let event = Event::SittingChanged {
            sitting: slug.to_owned(),
            starts_at: None,
        };
        audit::record(&mut transaction, Entry::by(app, member, event)).await?;
    }
    Ok(transaction.commit().await?)
}

/// Chooses a student's sitting: any still to come for the student, any at all for an instructor.
/// Only an instructor can make work that was handed in late by it.
pub async fn choose(
    app: &App,
    member: &Member,
    username: &str,
    choice: SittingChoice,
) -> Result<()> {
    let student = find_student(app, member, username).await?;
    let course = member.course.id;
    let starts_at = sqlx::query_scalar!(
        "select starts_at from sittings where course_id = $1 and slug = $2",
        course.0,
        choice.sitting
    )
    .fetch_optional(&app.db)
    .await?
    .ok_or_else(|| {
        Error::NotFound(format!(
            "This course has no sitting {}.",
            names::quoted(&choice.sitting)
        ))
    })?;
    if student != member.caller.id {
        member.require_instructor("choose a sitting for someone else")?;
    } else if starts_at < app.now() {
        return Err(Error::Conflict(
            "That sitting is over. Choose a later one.".into(),
        ));
    }

    let mut transaction = app.db.begin().await?;
    let stored = sqlx::query_scalar!(
        "select sitting from sitting_choices where course_id = $1 and user_id = $2 for update",
        course.0,
        student.0
    );
    let stored = stored.fetch_optional(&mut *transaction).await?;
    let mut edit = member.caller.seen.edit(member.course.zone);
    let sitting = edit.field("sitting", stored.clone(), Some(choice.sitting.clone()));
    member.caller.consent.require(edit.conflicts())?;
    if sitting == stored {
        return Ok(());
    }
    // A student is refused, and never shown totals that may be hidden from them.
    let (guarded, totals) = if student == member.caller.id {
        (positions(&mut transaction, member, student).await?, None)
    } else {
        let totals = Totals::read(&mut transaction, app, member, Affected::Student(student));
        (Vec::new(), Some(totals.await?))
    };
    sqlx::query!(
        "insert into sitting_choices (course_id, user_id, sitting) values ($1, $2, $3)
         on conflict (course_id, user_id) do update set sitting = $3",
        course.0,
        student.0,
        choice.sitting,
    )
    .execute(&mut *transaction)
    .await?;
    for (work, before) in guarded {
        if before
            .is_set_back(&mut transaction, work, member.course.zone)
            .await?
        {
            return Err(Error::Conflict(
                "Work that you handed in would be late for that sitting. Ask an instructor to move you.".into(),
            ));
        }
    }
    if let Some(totals) = totals {
        totals.confirm_losses(&mut transaction, app, member).await?;
    }
    let event = Event::SittingChosen {
        sitting: choice.sitting,
    };
    audit::record(
        &mut transaction,
        Entry::by(app, member, event).about(student),
    )
    .await?;
    Ok(transaction.commit().await?)
}

/// Where a student stands with each assignment that hangs on their sitting.
async fn positions(
    db: &mut PgConnection,
    member: &Member,
    student: UserId,
) -> Result<Vec<(Work, Position)>> {
    let assignments = sqlx::query_scalar!(
        "select id from assignments where course_id = $1 and days_before_sitting is not null",
        member.course.id.0
    );
    let mut positions = Vec::new();
    for assignment in assignments.fetch_all(&mut *db).await? {
        let work = Work {
            assignment,
            student,
        };
        positions.push((
            work,
            Position::before_upload(db, work, member.course.zone).await?,
        ));
    }
    Ok(positions)
}
