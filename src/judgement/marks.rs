use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::Deserialize;
use sqlx::PgConnection;
use utoipa::ToSchema;

use super::{RubricItem, points_within, rubric};
use crate::app::App;
use crate::assignments;
use crate::audit::{self, Event};
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::grades::Work;
use crate::names;

/// Marks by rubric item. An item that is left out stays, and null takes its mark away.
#[derive(Debug, Deserialize, ToSchema)]
#[schema(value_type = BTreeMap<String, NewMark>, example = json!({"report": {"points": 2.5, "comment": "Clear, but short."}}))]
pub struct Marks(pub BTreeMap<String, Option<NewMark>>);

/// One mark.
#[derive(Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewMark {
    /// From 0 to the item's maximum.
    #[serde(with = "pagella_core::decimal")]
    pub points: Decimal,
    /// For the student, once grades are released.
    pub comment: Option<String>,
}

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
    let query = sqlx::query_as!(
        MarkedItem,
        r#"select slug, title, max_points, points as "points?", comment from rubric_items items
           left join marks on marks.assignment_id = $1 and item = slug and user_id = $2
           where items.assignment_id = $1 order by position"#,
        work.assignment.0,
        work.student.0,
    );
    Ok(query.fetch_all(&app.db).await?)
}

/// Marks a student's work, and their partner's with it.
pub async fn mark(
    app: &App,
    member: &Member,
    slug: &str,
    username: &str,
    marks: Marks,
) -> Result<()> {
    member.require_staff("mark work")?;
    let work = Work::find(app, member, slug, username).await?;
    let mut transaction = app.db.begin().await?;
    // So that the rubric cannot shrink under these marks.
    assignments::lock(&mut transaction, work.assignment).await?;
    let items = rubric::items(&mut *transaction, work.assignment).await?;
    let pair = work.with_partner(&mut transaction).await?;

    for (item, mark) in marks.0 {
        let mark = checked(&items, &item, mark)?;
        for work in &pair {
            if store(&mut transaction, *work, &item, mark.as_ref()).await? {
                let event = Event::Marked {
                    item: item.clone(),
                    points: mark.as_ref().map(|mark| mark.points),
                };
                let comment = mark.as_ref().and_then(|mark| mark.comment.clone());
                audit::record(
                    &mut transaction,
                    work.entry(app, member, event).saying(comment),
                )
                .await?;
            }
        }
    }
    Ok(transaction.commit().await?)
}

fn checked(items: &[RubricItem], slug: &str, mark: Option<NewMark>) -> Result<Option<NewMark>> {
    let item = items.iter().find(|item| item.slug == slug);
    let item = item.ok_or_else(|| {
        Error::Invalid(format!("The rubric has no item {}.", names::quoted(slug)))
    })?;
    let Some(mark) = mark else {
        return Ok(None);
    };
    let comment = mark.comment.filter(|comment| !comment.trim().is_empty());
    Ok(Some(NewMark {
        points: points_within(
            &format!("The mark for {slug:?}"),
            mark.points,
            item.max_points,
        )?,
        comment: comment
            .map(|comment| names::paragraph("comment", &comment))
            .transpose()?,
    }))
}

/// Returns whether anything changed.
async fn store(
    transaction: &mut PgConnection,
    work: Work,
    item: &str,
    mark: Option<&NewMark>,
) -> Result<bool> {
    let (assignment, student) = (work.assignment.0, work.student.0);
    let query = match mark {
        Some(mark) => sqlx::query!(
            "insert into marks (assignment_id, user_id, item, points, comment) values ($1, $2, $3, $4, $5)
             on conflict (assignment_id, user_id, item) do update set points = $4, comment = $5
             where (marks.points, marks.comment) is distinct from ($4, $5)",
            assignment,
            student,
            item,
            mark.points,
            mark.comment,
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
