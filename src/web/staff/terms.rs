//! An assignment's settings: dates and rules, the rubric, and the release of grades.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::{Heading, enter_assignment};
use crate::app::App;
use crate::deadlines::{self, Counting, Reveal, TermsChange};
use crate::edit::Seen;
use crate::grades;
use crate::judgement::{self, Rubric, RubricItem};
use crate::names;
use crate::refresh;
use crate::web::{Form, Page, Result, Visit, render};

const COUNTINGS: [Counting; 3] = [Counting::Last, Counting::Best, Counting::Chosen];
const REVEALS: [Reveal; 3] = [Reveal::AtOnce, Reveal::Refresh, Reveal::Release];
const BLANK_ITEMS: usize = 3;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/assignments/{slug}/settings", get(show).post(change))
        .route("/assignments/{slug}/settings/rubric", post(set_rubric))
        .route("/assignments/{slug}/settings/release", post(release))
        .route(
            "/assignments/{slug}/settings/withdraw-release",
            post(withdraw_release),
        )
}

#[derive(Template)]
#[template(path = "staff/terms.html")]
struct TermsPage {
    v: Visit,
    a: Heading,
    /// The rubric's rows as slug, title and points, and some blank ones to add to it.
    rows: Vec<(String, String, String)>,
}

async fn show(v: Visit) -> Page {
    let (_, a) = enter_assignment(&v).await?;
    let rubric = &a.this.rubric;
    // Fields are named by their row, so a refused form keeps its rows where they were.
    let mut slugs = v.sent("rubric").map_or(Vec::new(), |form| form.all("item"));
    let blanks = if slugs.is_empty() { BLANK_ITEMS } else { 0 };
    for item in rubric {
        if !slugs.contains(&item.slug.as_str()) {
            slugs.push(&item.slug);
        }
    }
    slugs.resize(slugs.len() + blanks, "");
    let row = |slug: &str| {
        let item = rubric.iter().find(|item| item.slug == slug);
        let shown = item.map(|item| (item.title.clone(), item.max_points.to_string()));
        let (title, points) = shown.unwrap_or_default();
        (slug.to_owned(), title, points)
    };
    let rows = slugs.into_iter().map(row).collect();
    render(TermsPage { v, a, rows })
}

#[derive(serde::Deserialize)]
struct Choices {
    counts: Counting,
    reveal: Reveal,
    #[serde(default)]
    pairs: bool,
}

async fn change(v: Visit, form: Form) -> Result<Response> {
    let member = v.member().await?;
    let Choices {
        counts,
        reveal,
        pairs,
    } = form.read()?;
    let time = |name| Some(form.optional(name));
    let change = TermsChange {
        opens_at: time("opens_at"),
        due_at: time("due_at"),
        closes_at: time("closes_at"),
        days_before_sitting: Some(form.number("days_before_sitting")?),
        late_penalty_percent: Some(form.number("late_penalty_percent")?),
        max_attempts: Some(form.number("max_attempts")?),
        counts: Some(counts),
        reveal: Some(reveal),
        secret_results_a_day: Some(form.number("secret_results_a_day")?),
        pairs: Some(pairs),
    };
    deadlines::change_terms(&v.app, &member, v.param("slug"), change).await?;
    v.done("done-st-terms")
}

async fn set_rubric(v: Visit, form: Form) -> Result<Response> {
    let mut member = v.member().await?;
    let old_slugs = form.all("item");
    let mut items = Vec::<RubricItem>::new();
    let mut seen = Seen::default();
    for (row, old_slug) in old_slugs.iter().enumerate() {
        let (title_field, points) = (format!("title-{row}"), format!("points-{row}"));
        let title = form.text(&title_field).trim();
        // An item keeps its slug, and so its marks, when its title changes.
        let is_free = |slug: &String| {
            !old_slugs.contains(&slug.as_str()) && items.iter().all(|item| item.slug != *slug)
        };
        let slug = match *old_slug {
            "" => slugs_for(title).find(is_free).unwrap_or_default(),
            kept => kept.into(),
        };
        let is_blank = title.is_empty() && form.optional(&points).is_none();
        let key = if is_blank { *old_slug } else { slug.as_str() };
        for (name, field) in [("title", &title_field), ("max_points", &points)] {
            seen.set(format!("{name}-{key}"), form.was(field).unwrap_or_default());
        }
        if is_blank {
            continue;
        }
        items.push(RubricItem {
            slug,
            title: title.into(),
            max_points: form.needed_number(&points)?,
        });
    }
    member.caller.seen = seen;
    judgement::set_rubric(&v.app, &member, v.param("slug"), Rubric { items }).await?;
    v.done("done-st-rubric")
}

fn slugs_for(title: &str) -> impl Iterator<Item = String> {
    let word = |word| names::folded(word).replace(|c: char| !c.is_ascii(), "");
    let words: Vec<_> = title
        .split_whitespace()
        .map(word)
        .filter(|word| !word.is_empty())
        .collect();
    let mut stem = if words.is_empty() {
        "item".into()
    } else {
        words.join("-")
    };
    stem.truncate(40);
    (1..100).map(move |number| {
        if number == 1 {
            stem.clone()
        } else {
            format!("{stem}-{number}")
        }
    })
}

async fn release(v: Visit) -> Result<Response> {
    let is_published = refresh::release(&v.app, &v.member().await?, v.param("slug")).await?;
    v.done(if is_published {
        "done-st-released"
    } else {
        "done-released-without-table"
    })
}

async fn withdraw_release(v: Visit) -> Result<Response> {
    grades::withdraw_release(&v.app, &v.member().await?, v.param("slug")).await?;
    v.done("done-st-unreleased")
}
