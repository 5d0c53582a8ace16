//! The audit log.

use askama::Template;
use axum::Router;
use axum::routing::get;
use serde_json::Value;

use super::{Pager, enter};
use crate::app::App;
use crate::audit::{self, Event, Logged};
use crate::deadlines::Terms;
use crate::grades::Column;
use crate::judgement::reviews::BONUS;
use crate::web::{Form, Link, Page, Text, Visit, render};

pub fn routes() -> Router<App> {
    Router::new().route("/audit", get(list))
}

#[derive(Template)]
#[template(path = "staff/audit.html")]
struct AuditPage {
    v: Visit,
    entries: Vec<Logged>,
    assignments: Vec<Column>,
    pager: Pager,
}

async fn list(v: Visit, query: Form) -> Page {
    let member = enter(&v).await?;
    let page = audit::list(&v.app, &member, &query.read()?, &query.paging(40)).await?;
    let assignments = Column::read_all(&v.app.db, member.course.id).await?;
    render(AuditPage {
        pager: Pager::keyed(&v, page.after),
        entries: page.items,
        assignments,
        v,
    })
}

impl AuditPage {
    /// The event's message, whose variables are its fields as the API names them.
    fn what(&self, entry: &Logged) -> Text {
        let event = serde_json::to_value(&entry.event).unwrap_or_default();
        let fields = event.as_object().into_iter().flatten();
        fields.fold(
            self.v.name("st-event", &event["kind"]),
            |text, (name, value)| match value {
                Value::Null => text.with(name, "none"),
                Value::Bool(value) => text.with(name, value),
                Value::Number(number) => text.with(name, self.v.number(number)),
                other => text.with(name, other.as_str().unwrap_or("some")),
            },
        )
    }

    /// Where the decision on a test or a bonus can be changed.
    fn revision(&self, entry: &Logged) -> Option<String> {
        let test = match &entry.event.0 {
            Event::Reviewed { test, .. } => test.as_str(),
            Event::BonusGranted | Event::BonusRefused => BONUS,
            _ => return None,
        };
        let page = self.v.course(format!(
            "/assignments/{}/reviews",
            entry.assignment.as_ref()?
        ));
        Some(
            Link::to(page)
                .set("submission", entry.submission?)
                .set("test", test)
                .to_string(),
        )
    }

    /// The page of the similar pair that was decided.
    fn pair(&self, entry: &Logged) -> Option<String> {
        let (Event::PairDismissed { pair }
        | Event::PairUpheld { pair }
        | Event::PairReopened { pair }) = &entry.event.0
        else {
            return None;
        };
        let slug = entry.assignment.as_ref()?;
        Some(
            self.v
                .course(format!("/assignments/{slug}/similarity/pairs/{pair}")),
        )
    }

    /// The title of the assignment that an entry concerns.
    fn assignment_title(&self, entry: &Logged) -> String {
        let slug = entry.assignment.as_deref().unwrap_or_default();
        let found = self.assignments.iter().find(|it| it.slug == slug);
        found.map_or_else(|| slug.to_owned(), |it| self.v.title(it))
    }

    /// The terms that an entry replaced. An entry holds only the new ones, so these are known only
    /// if the page has the change before.
    fn earlier_terms(&self, entry: &Logged) -> Option<&Terms> {
        let slug = entry.assignment.as_ref()?;
        self.entries
            .iter()
            .filter(|it| it.id < entry.id && it.assignment.as_ref() == Some(slug))
            .find_map(|it| match &it.event.0 {
                Event::TermsChanged { terms } => Some(terms),
                _ => None,
            })
    }

    /// The values that an event set, each with its name.
    fn details(&self, entry: &Logged) -> Vec<String> {
        let v = &self.v;
        let time = |time: Option<_>| time.map(|time| v.time_text(&time));
        let deadline = |time: Option<_>| time.map(|time| v.deadline_text(&time));
        let values = match &entry.event.0 {
            Event::TermsChanged { terms } => match self.earlier_terms(entry) {
                Some(earlier) => terms_changes(v, earlier, terms),
                None => terms_values(v, terms),
            },
            Event::Extended {
                extension: Some(it),
            } => vec![
                ("st-due-at", deadline(it.due_at)),
                ("st-closes-at", deadline(it.closes_at)),
                (
                    "st-extra-attempts",
                    (it.extra_attempts > 0).then(|| v.number(it.extra_attempts)),
                ),
            ],
            Event::SittingChanged { starts_at, .. } => vec![("st-starts-at", time(*starts_at))],
            Event::RubricChanged { items } => {
                return items
                    .iter()
                    .map(|item| format!("{}: {}", item.title, v.number(item.max_points)))
                    .collect();
            }
            _ => Vec::new(),
        };
        values
            .into_iter()
            .filter_map(|(key, value)| Some(format!("{}: {}", v.t(key), value?)))
            .collect()
    }
}

/// The terms that differ, each as "before → after".
fn terms_changes(v: &Visit, old: &Terms, new: &Terms) -> Vec<(&'static str, Option<String>)> {
    let pairs = terms_values(v, old).into_iter().zip(terms_values(v, new));
    pairs
        .map(|((key, old), (_, new))| {
            let [old, new] = [old, new].map(|value| value.unwrap_or_else(|| "–".into()));
            (key, (old != new).then(|| format!("{old} → {new}")))
        })
        .collect()
}

fn terms_values(v: &Visit, terms: &Terms) -> Vec<(&'static str, Option<String>)> {
    let time = |time: Option<_>| time.map(|time| v.time_text(&time));
    let deadline = |time: Option<_>| time.map(|time| v.deadline_text(&time));
    vec![
        ("st-opens-at", time(terms.opens_at)),
        ("st-due-at", deadline(terms.due_at)),
        ("st-closes-at", deadline(terms.closes_at)),
        (
            "st-days-before",
            terms.days_before_sitting.map(|days| v.number(days)),
        ),
        (
            "st-penalty",
            terms.late_penalty_percent.map(|percent| v.number(percent)),
        ),
        (
            "st-max-attempts",
            terms.max_attempts.map(|attempts| v.number(attempts)),
        ),
        (
            "st-counts",
            Some(v.name("st-counting", terms.counts).to_string()),
        ),
        (
            "st-reveal",
            Some(v.name("st-revealing", terms.reveal).to_string()),
        ),
        (
            "st-daily-bound",
            terms.secret_results_a_day.map(|uploads| v.number(uploads)),
        ),
        ("st-pairs", terms.pairs.then(|| "✓".into())),
    ]
}
