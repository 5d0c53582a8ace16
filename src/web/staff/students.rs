//! The students behind a figure.

use askama::Template;
use axum::Router;
use axum::routing::get;

use super::charts::range;
use super::{Heading, Pager, enter_assignment, links};
use crate::app::App;
use crate::dashboard::{self, Selection, Student};
use crate::grades::{Column, Condition};
use crate::web::{Form, Page, Text, Visit, render};

pub fn routes() -> Router<App> {
    Router::new().route("/assignments/{slug}/students", get(show))
}

#[derive(Template)]
#[template(path = "staff/students.html")]
struct StudentsPage {
    v: Visit,
    a: Heading,
    students: Vec<Student>,
    pager: Pager,
    /// What a chart asked for, in words.
    chosen: Vec<Text>,
    /// The same as fields, which a search keeps.
    kept: Vec<(String, String)>,
    /// Ends each student's address, so that marking walks through this list.
    query: String,
}

async fn show(v: Visit, query: Form) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let selection: Selection = query.read()?;
    let mut students = dashboard::select(&v.app, &member, &a.this.slug, &selection).await?;
    let kept = links::query(&Selection {
        search: None,
        condition: None,
        ..selection.clone()
    });
    render(StudentsPage {
        pager: Pager::cut(&v, &mut students, 50),
        chosen: in_words(&v, &a.this, &selection),
        kept: serde_urlencoded::from_str(kept.trim_start_matches('?')).unwrap_or_default(),
        query: links::query(&selection),
        students,
        a,
        v,
    })
}

fn in_words(v: &Visit, assignment: &Column, it: &Selection) -> Vec<Text> {
    let time = |time: Option<_>| time.map_or("…".into(), |time| v.time_text(&time));
    let words = [
        (it.total_from.or(it.total_below)).map(|_| {
            v.t("st-chosen-total")
                .with("range", range(v, it.total_from, it.total_below))
        }),
        (it.instructions_from.or(it.instructions_below)).map(|_| {
            v.t("st-chosen-instructions").with(
                "range",
                range(v, it.instructions_from, it.instructions_below),
            )
        }),
        it.passing.map(|passing| {
            v.t(if passing {
                "st-passing"
            } else {
                "st-not-passing"
            })
        }),
        it.fails.as_ref().map(|test| {
            v.t("st-chosen-fails")
                .with("test", v.test_name(assignment, test))
        }),
        it.fails_like
            .as_ref()
            .map(|username| v.t("st-chosen-like").with("username", username)),
        (it.since.or(it.until)).map(|_| {
            v.t("st-chosen-period")
                .with("since", time(it.since))
                .with("until", time(it.until))
        }),
    ];
    words.into_iter().flatten().collect()
}
