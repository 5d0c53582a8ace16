use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::Deserialize;
use sqlx::{PgConnection, PgExecutor};
use utoipa::ToSchema;
use uuid::Uuid;

use super::points_within;
use crate::app::App;
use crate::assignments;
use crate::audit::{self, Event};
use crate::courses::Member;
use crate::edit::{Edit, given};
use crate::error::{Error, Result};
use crate::grades::{Audience, Gradebook, Work};
use crate::ids::{AssignmentId, UserId};
use crate::names;
use crate::question::{Change, Question};

/// Marks by rubric item. An item that is left out stays, and null takes its mark away.
#[derive(Debug, Deserialize, ToSchema)]
#[schema(value_type = BTreeMap<String, NewMark>, example = json!({"report": {"points": 2.5, "comment": "Clear, but short."}}))]
pub struct Marks(pub BTreeMap<String, Option<NewMark>>);

/// One mark. A field that is left out stays, and null clears it.
#[derive(Debug, Default, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct NewMark {
    /// From 0 to the item's maximum.
    #[serde(deserialize_with = "given")]
    pub points: Option<Option<Decimal>>,
    /// For the student, once grades are released.
    #[serde(deserialize_with = "given")]
    pub comment: Option<Option<String>>,
}

/// Points, and a comment on them.
type Mark = (Decimal, Option<String>);

/// A rubric item, with one student's mark.
#[derive(Debug)]
pub struct MarkedItem {
    /// Its name in marks.
    pub slug: String,
    /// Its name for people.
    pub title: String,
    /// What it can earn.
    pub max_points: Decimal,
    /// What it was given.
    pub points: Option<Decimal>,
    /// What the marker wrote.
    pub comment: Option<String>,
    /// The uploads for which the mark was given or confirmed.
    pub read_for: Vec<Uuid>,
}

/// The rubric with a student's marks, also those that count for nothing yet.
pub async fn marks_of(
    app: &App,
    member: &Member,
    slug: &str,
    username: &str,
) -> Result<Vec<MarkedItem>> {
    member.require_staff("mark work")?;
    let work = Work::find(app, member, slug, username).await?;
    marked_items(&app.db, work).await
}

/// The same for a student's partner, who may have other marks from before they were a pair.
pub async fn partners_marks(
    app: &App,
    member: &Member,
    assignment: AssignmentId,
    partner: Option<UserId>,
) -> Result<Vec<MarkedItem>> {
    member.require_staff("mark work")?;
    match partner {
        Some(student) => {
            marked_items(
                &app.db,
                Work {
                    assignment,
                    student,
                },
            )
            .await
        }
        None => Ok(Vec::new()),
    }
}

async fn marked_items(db: impl PgExecutor<'_>, work: Work) -> Result<Vec<MarkedItem>> {
    let query = sqlx::query_as!(
        MarkedItem,
        r#"select slug, title, max_points, points as "points?", comment,
                  coalesce(read_for, '{}') as "read_for!"
           from rubric_items items
           left join marks on marks.assignment_id = $1 and item = slug and user_id = $2
           where items.assignment_id = $1 order by position"#,
        work.assignment.0,
        work.student.0,
    );
    Ok(query.fetch_all(db).await?)
}

/// Marks a student's work, and their partner's with it. A mark that is sent as it stands is
/// confirmed for the upload that the marker read. Returns whether another upload counts.
pub async fn mark(
    app: &App,
    member: &Member,
    slug: &str,
    username: &str,
    marks: Marks,
) -> Result<bool> {
    member.require_staff("mark work")?;
    let work = Work::find(app, member, slug, username).await?;
    let counting = counting_upload(app, member, work).await?;
    // The marker had before them the upload that they name, or else the one that counts.
    let read: Option<Uuid> = match member.caller.seen.get("submission") {
        Some(named) => named.parse().ok(),
        None => counting,
    };
    let mut transaction = app.db.begin().await?;
    // So that neither the rubric nor a colleague's marks can change under these.
    assignments::lock(&mut transaction, work.assignment).await?;
    let items = marked_items(&mut *transaction, work).await?;
    let pair = work.with_partner(&mut transaction).await?;
    let partner = pair.iter().copied().find(|it| *it != work);
    let partners_items = match partner {
        Some(partner) => marked_items(&mut *transaction, partner).await?,
        None => Vec::new(),
    };

    let mut edit = member.caller.seen.edit(member.course.zone);
    let mut sent_items = Vec::new();
    let mut unseen = Vec::new();
    for (slug, sent) in marks.0 {
        let item = items.iter().find(|item| item.slug == slug).ok_or_else(|| {
            Error::Invalid(format!("The rubric has no item {}.", names::quoted(&slug)))
        })?;
        let mark = merged(&mut edit, item, sent)?;
        // The partner may have a different mark, from before they were a pair.
        let is_untouched =
            edit.knows("points") && mark == item.points.map(|it| (it, item.comment.clone()));
        if !is_untouched {
            unseen.extend(partners_changes(&partners_items, item, mark.as_ref()));
        }
        for work in pair.iter().filter(|_| !is_untouched) {
            if store(&mut transaction, *work, &slug, mark.as_ref()).await? {
                let (points, comment) = mark.clone().unzip();
                let item = slug.clone();
                let entry = work.entry(app, member, Event::Marked { item, points });
                audit::record(&mut transaction, entry.saying(comment.flatten())).await?;
            }
        }
        sent_items.push(slug);
    }
    member.caller.consent.require(edit.conflicts())?;
    let reason = "This would replace a mark that their partner got before they were a pair.";
    member
        .caller
        .consent
        .require(Question::harm(reason, unseen))?;

    let students: Vec<_> = pair.iter().map(|work| work.student.0).collect();
    sqlx::query!(
        "update marks set read_for = read_for || $4::uuid
         where assignment_id = $1 and user_id = any($2) and item = any($3)
               and $4::uuid is not null and $4 <> all(read_for)",
        work.assignment.0,
        &students,
        &sent_items,
        read,
    )
    .execute(&mut *transaction)
    .await?;
    transaction.commit().await?;
    Ok(counting.is_some() && counting != read)
}

/// What a new mark would replace of the partner's. The marker saw only `own`.
fn partners_changes(
    partners_items: &[MarkedItem],
    own: &MarkedItem,
    mark: Option<&Mark>,
) -> Vec<Change> {
    let Some(theirs) = partners_items.iter().find(|it| it.slug == own.slug) else {
        return Vec::new();
    };
    let (points, comment) = mark.cloned().unzip();
    let comment = comment.flatten();
    let title = own.title.as_str();
    let mut changes = Vec::new();
    if theirs.points.is_some() && theirs.points != own.points && theirs.points != points {
        changes.push(Change::new(title, "points", theirs.points, points));
    }
    if theirs.comment.is_some() && theirs.comment != own.comment && theirs.comment != comment {
        changes.push(Change::new(
            title,
            "comment",
            theirs.comment.clone(),
            comment,
        ));
    }
    changes
}

async fn counting_upload(app: &App, member: &Member, work: Work) -> Result<Option<Uuid>> {
    let book = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    let mut book = book.only(work.assignment).only_student(work.student);
    let rows = book.next_rows().await?;
    let counting = rows
        .first()
        .and_then(|row| row.standings.first()?.submission);
    Ok(counting.map(|id| id.0))
}

/// An item's mark, with only what the sender changed.
fn merged(edit: &mut Edit, item: &MarkedItem, sent: Option<NewMark>) -> Result<Option<Mark>> {
    let (points, comment) = sent.map_or((None, None), |sent| {
        (
            sent.points.unwrap_or(item.points),
            sent.comment.unwrap_or_else(|| item.comment.clone()),
        )
    });
    let comment = comment.filter(|comment| !comment.trim().is_empty());
    let comment = comment.map(|comment| names::paragraph("comment", &comment));
    edit.item(&item.slug, &item.title);
    let points = edit.field("points", item.points, points);
    let comment = edit.field("comment", item.comment.clone(), comment.transpose()?);
    let title = names::quoted(&item.title);
    match (points, comment) {
        (None, None) => Ok(None),
        (None, Some(_)) => Err(Error::Invalid(format!(
            "The comment on {title} needs points beside it."
        ))),
        (Some(points), comment) => {
            let what = format!("The mark for {title}");
            Ok(Some((
                points_within(&what, points, item.max_points)?,
                comment,
            )))
        }
    }
}

/// Returns whether anything changed. New points hold for none of the uploads that the old ones did.
async fn store(
    transaction: &mut PgConnection,
    work: Work,
    item: &str,
    mark: Option<&Mark>,
) -> Result<bool> {
    let (assignment, student) = (work.assignment.0, work.student.0);
    let query = match mark {
        Some((points, comment)) => sqlx::query!(
            "insert into marks (assignment_id, user_id, item, points, comment) values ($1, $2, $3, $4, $5)
             on conflict (assignment_id, user_id, item) do update
             set points = $4, comment = $5,
                 read_for = case when marks.points = $4 then marks.read_for else '{}' end
             where (marks.points, marks.comment) is distinct from ($4, $5)",
            assignment,
            student,
            item,
            *points,
            comment.as_deref(),
        ),
        None => sqlx::query!(
            "delete from marks where assignment_id = $1 and user_id = $2 and item = $3",
            assignment,
            student,
            item
        ),
    };
    Ok(query.execute(transaction).await?.rows_affected() > 0)
}
