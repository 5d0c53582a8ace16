//! The students behind a figure.

use std::cmp::Reverse;

use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::class::{Class, Student};
use super::{timeline, walks};
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::grades::Condition;
use crate::names::Search;
use crate::paging::{Page, Paging};

/// Which students to list. They meet all that is given.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Selection {
    /// Words of their name or username.
    pub search: Option<String>,
    /// The state of their work.
    #[param(inline)]
    pub condition: Option<Condition>,
    /// The lowest total.
    pub total_from: Option<Decimal>,
    /// A total that they stay under.
    pub total_below: Option<Decimal>,
    /// The fewest instructions.
    pub instructions_from: Option<u64>,
    /// A count that they stay under.
    pub instructions_below: Option<u64>,
    /// Whether they pass every test.
    pub passing: Option<bool>,
    /// A test that they fail, as `public/NAME` or `secret/NAME`.
    pub fails: Option<String>,
    /// A student who fails exactly the same tests.
    pub fails_like: Option<String>,
    /// They uploaded at this time or later…
    pub since: Option<DateTime<Utc>>,
    /// …and before this one.
    pub until: Option<DateTime<Utc>>,
    /// By username, unless this says otherwise.
    #[param(inline)]
    pub order: Option<Order>,
}

/// How to sort students. Those who lack the value come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Order {
    /// The lowest total first.
    Total,
    /// The fewest instructions first.
    Instructions,
    /// The latest counting submission first.
    Time,
}

/// Where a student stands among those selected.
#[derive(Debug)]
pub struct Neighbours {
    /// The username before theirs.
    pub previous: Option<String>,
    /// The one after.
    pub next: Option<String>,
    /// How many come after.
    pub remaining: usize,
    /// For an order that marking would change: the id by which the next step keeps it.
    pub walk: Option<String>,
}

/// The students that a selection means, in its order.
pub async fn select(
    app: &App,
    member: &Member,
    slug: &str,
    selection: &Selection,
) -> Result<Vec<Student>> {
    selection
        .among(app, Class::read(app, member, slug).await?)
        .await
}

/// One page of them.
pub async fn page(
    app: &App,
    member: &Member,
    slug: &str,
    selection: &Selection,
    paging: &Paging,
) -> Result<Page<Student>> {
    if selection.order.is_none() && selection.fails_like.is_none() {
        return page_by_username(app, member, slug, selection, paging).await;
    }
    member.require_staff("see the dashboard")?;
    let list = format!("students {} {slug} {selection:?}", member.course.slug);
    let whole = select(app, member, slug, selection);
    paging.of_whole(app, member, list, whole).await
}

/// Reads only as far as the page goes, so that the whole list costs one reading of the class.
async fn page_by_username(
    app: &App,
    member: &Member,
    slug: &str,
    selection: &Selection,
    paging: &Paging,
) -> Result<Page<Student>> {
    let (rows, mut after) = (paging.rows()?, paging.after.clone().unwrap_or_default());
    let mut found = Vec::new();
    while found.len() < rows as usize {
        let part = Class::read_part(app, member, slug, after, rows).await?;
        let Some(last) = part.students.last() else {
            break;
        };
        after = last.username.clone();
        found.extend(selection.among(app, part).await?);
    }
    Ok(paging.page(found, |student| student.username.clone()))
}

/// The selected students on either side of one, who may have just dropped out of the selection.
pub async fn neighbours(
    app: &App,
    member: &Member,
    slug: &str,
    selection: &Selection,
    username: &str,
    walk: Option<String>,
) -> Result<Neighbours> {
    let mut class = Class::read(app, member, slug).await?;
    if selection.needs_reports() {
        class.read_reports(app).await?;
    }
    let mut sifted = selection.sift(app, class).await?;
    let walk = match selection.order {
        Some(Order::Total) => Some(walks::follow(app, walk, &mut sifted).await?),
        _ => None,
    };
    let mut sifted = sifted.into_iter();
    let meant = |(student, is_meant): (Student, bool)| is_meant.then_some(student.username);
    let previous = sifted
        .by_ref()
        .take_while(|(student, _)| student.username != username)
        .filter_map(meant)
        .last();
    let later: Vec<_> = sifted.filter_map(meant).collect();
    Ok(Neighbours {
        previous,
        walk,
        remaining: later.len(),
        next: later.into_iter().next(),
    })
}

impl Selection {
    async fn among(&self, app: &App, mut class: Class) -> Result<Vec<Student>> {
        class.read_reports(app).await?;
        let sifted = self.sift(app, class).await?.into_iter();
        Ok(sifted
            .filter_map(|(student, is_meant)| is_meant.then_some(student))
            .collect())
    }

    fn needs_reports(&self) -> bool {
        self.instructions_from.or(self.instructions_below).is_some()
            || self.fails.as_ref().or(self.fails_like.as_ref()).is_some()
            || self.passing.is_some()
            || self.order == Some(Order::Instructions)
    }

    /// The whole class in order, each with whether they are meant.
    async fn sift(&self, app: &App, mut class: Class) -> Result<Vec<(Student, bool)>> {
        let senders = match self.since.or(self.until) {
            Some(_) => Some(timeline::senders(app, class.column.id, self.since, self.until).await?),
            None => None,
        };
        let students = &mut class.students;
        match self.order {
            Some(Order::Total) => {
                students.sort_by_key(|it| (it.standing.total.is_none(), it.standing.total))
            }
            Some(Order::Instructions) => {
                students.sort_by_key(|it| (it.instructions.is_none(), it.instructions))
            }
            Some(Order::Time) => students.sort_by_key(|it| Reverse(it.standing.submitted_at)),
            None => {}
        }
        let model = self.fails_like.as_ref().map(|username| {
            let model = students
                .iter()
                .find(|it| it.username == *username && it.failed_tests.is_some());
            model.map(|model| model.failed.clone())
        });
        let search = Search::new(self.search.as_deref());
        let is_meant = |it: &Student| {
            let fails = |test: &String| {
                it.failed
                    .iter()
                    .any(|&failed| class.tests[failed].test == *test)
            };
            search.finds(&[&it.username, &it.name])
                && self
                    .condition
                    .is_none_or(|condition| it.standing.is(condition))
                && within(it.standing.total, self.total_from, self.total_below)
                && within(
                    it.instructions,
                    self.instructions_from,
                    self.instructions_below,
                )
                && self.passing.is_none_or(|passing| {
                    it.failed_tests
                        .is_some_and(|failed| (failed == 0) == passing)
                })
                && self.fails.as_ref().is_none_or(fails)
                && model.as_ref().is_none_or(|model| {
                    it.failed_tests.is_some() && model.as_ref() == Some(&it.failed)
                })
                && senders
                    .as_ref()
                    .is_none_or(|senders| senders.contains(&it.user))
        };
        let meant: Vec<_> = students.iter().map(is_meant).collect();
        Ok(class.students.into_iter().zip(meant).collect())
    }
}

fn within<T: Copy + Ord>(value: Option<T>, from: Option<T>, below: Option<T>) -> bool {
    from.is_none_or(|from| value >= Some(from))
        && below.is_none_or(|below| value.is_some_and(|value| value < below))
}
