use std::collections::HashSet;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use utoipa::ToSchema;

use super::points_within;
use crate::app::App;
use crate::assignments;
use crate::audit::{self, Entry, Event};
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::ids::AssignmentId;
use crate::names;

const MAX_ITEMS: usize = 50;

/// What staff mark by hand. Its points add to those of the tests.
#[derive(Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rubric {
    /// In the order in which they are shown; at most 50.
    pub items: Vec<RubricItem>,
}

/// One thing to mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct RubricItem {
    /// Its name in marks.
    #[schema(example = "report")]
    pub slug: String,
    /// Its name for people.
    pub title: String,
    /// What it can earn, up to 1,000.
    #[serde(with = "pagella_core::decimal")]
    pub max_points: Decimal,
}

/// An assignment's rubric, which students may read too.
pub async fn rubric(app: &App, member: &Member, slug: &str) -> Result<Rubric> {
    let assignment = assignments::find(app, member, slug).await?;
    Ok(Rubric {
        items: items(&app.db, assignment.id).await?,
    })
}

pub(super) async fn items(
    db: impl PgExecutor<'_>,
    assignment: AssignmentId,
) -> Result<Vec<RubricItem>> {
    let query = sqlx::query_as!(
        RubricItem,
        "select slug, title, max_points from rubric_items where assignment_id = $1 order by position",
        assignment.0
    );
    Ok(query.fetch_all(db).await?)
}

/// Replaces the rubric, unless that would lose or cut a mark already given.
pub async fn set_rubric(app: &App, member: &Member, slug: &str, rubric: Rubric) -> Result<Rubric> {
    member.require_instructor("change the rubric")?;
    let assignment = assignments::find(app, member, slug).await?.id;
    let sent = checked(rubric.items)?;
    let mut transaction = app.db.begin().await?;
    assignments::lock(&mut transaction, assignment).await?;
    let stored = items(&mut *transaction, assignment).await?;
    let items = checked(merged(member, &stored, sent)?)?;
    let slugs: Vec<_> = items.iter().map(|item| item.slug.clone()).collect();
    let titles: Vec<_> = items.iter().map(|item| item.title.clone()).collect();
    let maxima: Vec<_> = items.iter().map(|item| item.max_points).collect();

    let harmed = sqlx::query!(
        "select item, points from marks
         left join unnest($2::text[], $3::numeric[]) as new (slug, max_points) on slug = item
         where assignment_id = $1 and (slug is null or points > max_points)
         order by points desc limit 1",
        assignment.0,
        &slugs,
        &maxima,
    )
    .fetch_optional(&mut *transaction)
    .await?;
    if let Some(mark) = harmed {
        let item = stored.iter().find(|item| item.slug == mark.item);
        return Err(Error::Conflict(format!(
            "Someone has {} for {:?}. Keep that item with at least those points, or change the marks first.",
            mark.points.normalize(),
            item.map_or(&mark.item, |item| &item.title)
        )));
    }
    sqlx::query!(
        "with dropped as (delete from rubric_items where assignment_id = $1 and slug <> all($2))
         insert into rubric_items (assignment_id, slug, title, max_points, position)
         select $1, * from unnest($2::text[], $3::text[], $4::numeric[]) with ordinality
         on conflict (assignment_id, slug) do update
         set title = excluded.title, max_points = excluded.max_points, position = excluded.position",
        assignment.0,
        &slugs,
        &titles,
        &maxima,
    )
    .execute(&mut *transaction)
    .await?;
    let event = Event::RubricChanged {
        items: items.clone(),
    };
    audit::record(
        &mut transaction,
        Entry::by(app, member, event).on(assignment),
    )
    .await?;
    transaction.commit().await?;
    Ok(Rubric { items })
}

/// The stored rubric with the sender's changes. An item that they never saw stays.
fn merged(
    member: &Member,
    stored: &[RubricItem],
    sent: Vec<RubricItem>,
) -> Result<Vec<RubricItem>> {
    let seen = &member.caller.seen;
    let mut edit = seen.edit(member.course.zone);
    let mut unseen = Vec::new();
    for old in stored {
        if sent.iter().any(|item| item.slug == old.slug) {
            continue;
        }
        edit.item(&old.slug, &old.title);
        edit.replace("title", Some(old.title.clone()), None);
        edit.replace("max_points", Some(old.max_points), None);
        if !seen.is_empty() && !edit.knows("title") {
            unseen.push(old.clone());
        }
    }
    let mut items = Vec::new();
    for item in sent {
        let old = stored.iter().find(|old| old.slug == item.slug);
        edit.item(&item.slug, &item.title);
        let old_title = old.map(|old| old.title.clone());
        let title = edit.field("title", old_title, Some(item.title.clone()));
        let old_points = old.map(|old| old.max_points);
        let points = edit.field("max_points", old_points, Some(item.max_points));
        // With neither, a colleague removed an item that the sender left alone.
        if title.is_some() || points.is_some() {
            items.push(RubricItem {
                title: title.unwrap_or(item.title),
                max_points: points.unwrap_or(item.max_points),
                slug: item.slug,
            });
        }
    }
    member.caller.consent.require(edit.conflicts())?;
    items.extend(unseen);
    Ok(items)
}

fn checked(items: Vec<RubricItem>) -> Result<Vec<RubricItem>> {
    if items.len() > MAX_ITEMS {
        return Err(Error::Invalid(format!(
            "A rubric has at most {MAX_ITEMS} items."
        )));
    }
    let mut seen = HashSet::new();
    let check = |item: RubricItem| {
        if !seen.insert(names::slug(&item.slug)?.to_owned()) {
            return Err(Error::Invalid(format!(
                "The item {:?} is there twice.",
                item.slug
            )));
        }
        Ok(RubricItem {
            title: names::line("title", &item.title)?,
            max_points: points_within(
                &format!("The maximum for {}", names::quoted(&item.title)),
                item.max_points,
                Decimal::ONE_THOUSAND,
            )?,
            slug: item.slug,
        })
    };
    items.into_iter().map(check).collect()
}
