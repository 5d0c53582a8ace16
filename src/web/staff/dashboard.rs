//! An assignment's dashboard, and its statistics.

use askama::Template;
use axum::Router;
use axum::response::Redirect;
use axum::routing::get;

use super::charts::Columns;
use super::refreshes::Health;
use super::{Heading, Pager, enter, enter_assignment};
use crate::app::App;
use crate::dashboard::{self, Awaiting, Dashboard, Selection, TestRate};
use crate::exports::{self, Statistics, TestStatistics};
use crate::web::{Page, Result, Visit, render};

/// The statistics list the rest.
const CHARTED_TESTS: usize = 12;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/dashboard", get(busiest))
        .route("/assignments/{slug}/dashboard", get(show))
        .route("/assignments/{slug}/statistics", get(statistics))
}

async fn busiest(v: Visit) -> Result<Redirect> {
    let slug = dashboard::busiest(&v.app, &enter(&v).await?).await?;
    let rest = slug.map_or("/assignments".into(), |slug| {
        format!("/assignments/{slug}/dashboard")
    });
    Ok(Redirect::to(&v.course(rest)))
}

#[derive(Template)]
#[template(path = "staff/dashboard.html")]
struct DashboardPage {
    v: Visit,
    a: Heading,
    figures: Dashboard,
    awaiting: Awaiting,
    health: Health,
    totals: Columns,
    timeline: Columns,
    instructions: Columns,
}

async fn show(v: Visit) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    // First, so that a page that stops refreshing itself has the last result in it.
    let health = Health::read(&v, &member).await?;
    let figures = dashboard::figures(&v.app, &member, &a.this.slug).await?;
    render(DashboardPage {
        totals: Columns::of_totals(&v, &figures.totals),
        timeline: Columns::of_timeline(&v, &figures.timeline, a.this.terms.due_at),
        instructions: Columns::of_instructions(&v, &figures.instructions),
        awaiting: dashboard::awaiting(&v.app, &member).await?,
        health,
        figures,
        a,
        v,
    })
}

#[derive(Template)]
#[template(path = "staff/statistics.html")]
struct StatisticsPage {
    v: Visit,
    a: Heading,
    statistics: Statistics,
    pager: Pager,
}

async fn statistics(v: Visit) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let mut statistics = exports::statistics(&v.app, &member, &a.this.slug).await?;
    let pager = Pager::cut(&v, &mut statistics.tests, 50);
    render(StatisticsPage {
        v,
        a,
        statistics,
        pager,
    })
}

fn failing(v: &Visit, test: &str) -> String {
    v.selected(&Selection {
        fails: Some(test.into()),
        ..Selection::default()
    })
}

fn path(test: &TestStatistics) -> String {
    TestRate::path(test.secret, &test.name)
}

/// Rounded down, so that 100 means everyone.
fn percent(part: &usize, whole: &usize) -> usize {
    (100 * part).checked_div(*whole).unwrap_or(0)
}
