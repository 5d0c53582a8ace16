//! The gradebook as staff browse it: searched, filtered and sorted.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Audience, Column, Gradebook, Row, Standing, State};
use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::Result;
use crate::names::{self, Search};

/// A state of a student's work that staff look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Condition {
    /// Something was submitted.
    Submitted,
    /// Nothing was.
    Missing,
    /// It has no result yet.
    Waiting,
    /// It is late.
    Late,
    /// It awaits marks by hand.
    Unmarked,
    /// It is annulled.
    Annulled,
}

/// Which part of the gradebook to show, and in what order.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct TableView {
    /// Words of a name, username or address.
    pub search: Option<String>,
    /// Only this assignment's column.
    pub assignment: Option<String>,
    /// Only students whose work in a shown column is in this state.
    pub condition: Option<Condition>,
    /// `name`, `sum` or `of-SLUG`; anything else is the username.
    pub sort: String,
    /// The greatest first. Students with no total stay last.
    pub descending: bool,
}

impl Condition {
    /// Every one.
    pub const ALL: [Self; 6] = [
        Self::Submitted,
        Self::Missing,
        Self::Waiting,
        Self::Late,
        Self::Unmarked,
        Self::Annulled,
    ];
}

impl Standing {
    /// Whether the work is in that state.
    pub fn is(&self, condition: Condition) -> bool {
        match condition {
            Condition::Submitted => self.attempts > 0,
            Condition::Missing => self.attempts == 0,
            Condition::Waiting => self.state == State::Waiting,
            Condition::Late => self.days_late > 0,
            Condition::Unmarked => self.provisional,
            Condition::Annulled => self.annulled,
        }
    }
}

impl Row {
    /// The sum of their totals, if they have any.
    pub fn sum(&self) -> Option<Decimal> {
        self.standings
            .iter()
            .filter_map(|standing| standing.total)
            .reduce(|sum, total| sum + total)
    }
}

/// The columns and all the rows of a view.
pub async fn table(
    app: &App,
    member: &Member,
    view: &TableView,
) -> Result<(Vec<Column>, Vec<Row>)> {
    member.require_staff("read everyone's grades")?;
    let mut book = Gradebook::open(app, member.course.id, Audience::Staff).await?;
    if let Some(slug) = &view.assignment {
        book = book.only(assignments::find(app, member, slug).await?.id);
    }
    let search = Search::new(view.search.as_deref());
    let mut rows = book.all_rows().await?;
    rows.retain(|row| {
        search.finds(&[
            &row.username,
            &row.name,
            row.email.as_deref().unwrap_or_default(),
        ]) && view
            .condition
            .is_none_or(|condition| row.standings.iter().any(|standing| standing.is(condition)))
    });

    let slug = view.sort.strip_prefix("of-");
    let column = book
        .assignments
        .iter()
        .position(|column| Some(column.slug.as_str()) == slug);
    if column.is_some() || view.sort == "sum" {
        rows.sort_by_cached_key(|row| {
            let points = column.map_or_else(|| row.sum(), |column| row.standings[column].total);
            (
                points.is_none(),
                points.map(|points| if view.descending { -points } else { points }),
            )
        });
        return Ok((book.assignments, rows));
    }
    if view.sort == "name" {
        rows.sort_by_cached_key(|row| names::folded(&row.name));
    }
    if view.descending {
        rows.reverse();
    }
    Ok((book.assignments, rows))
}
