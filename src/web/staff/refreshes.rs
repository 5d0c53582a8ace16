//! The health of grading: the queue, its failures, refreshes, and grading again.

use std::time::Duration;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};
use serde::Deserialize;

use super::{Pager, enter};
use crate::app::App;
use crate::courses::Member;
use crate::ids::SubmissionId;
use crate::paging::Paging;
use crate::refresh::{self, Refresh, RefreshStatus, Timetable};
use crate::regrades;
use crate::submissions::{self, Failure, QueueHealth};
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/refreshes", get(list).post(start))
        .route("/refreshes/retry", post(retry))
        .route("/assignments/{slug}/regrade", post(regrade))
}

/// The card that several pages show.
#[derive(Template)]
#[template(path = "staff/health.html")]
pub struct Health {
    v: Visit,
    queue: QueueHealth,
    timetable: Timetable,
}

impl Health {
    pub async fn read(v: &Visit, member: &Member) -> Result<Self> {
        Ok(Self {
            v: v.clone(),
            queue: submissions::queue_health(&v.app, member).await?,
            timetable: refresh::timetable(&v.app, member).await?,
        })
    }

    /// Whether figures are about to change by themselves.
    pub fn is_busy(&self) -> bool {
        let is_refreshing = self
            .timetable
            .last
            .as_ref()
            .is_some_and(|last| last.status == RefreshStatus::Running);
        is_refreshing || self.queue.waiting + self.queue.regrades + self.queue.running > 0
    }
}

#[derive(Template)]
#[template(path = "staff/refreshes.html")]
struct RefreshesPage {
    v: Visit,
    health: Health,
    failures: Vec<Failure>,
    refreshes: Vec<Refresh>,
    pager: Pager,
}

async fn list(v: Visit, query: Form) -> Page {
    let member = enter(&v).await?;
    let health = Health::read(&v, &member).await?;
    let latest = Paging {
        after: None,
        limit: Some(20),
    };
    let failures = submissions::failures(&v.app, &member, &latest).await?.items;
    let page = refresh::list(&v.app, &member, &query.paging(15)).await?;
    render(RefreshesPage {
        pager: Pager::keyed(&v, page.after),
        refreshes: page.items,
        health,
        failures,
        v,
    })
}

async fn start(v: Visit) -> Result<Response> {
    refresh::refresh(&v.app, &v.member().await?, Duration::ZERO).await?;
    v.done("done-st-refreshing")
}

#[derive(Deserialize)]
struct Retry {
    submission: Option<SubmissionId>,
}

async fn retry(v: Visit, form: Form) -> Result<Response> {
    let only = form.read::<Retry>()?.submission;
    let queued = submissions::retry(&v.app, &v.member().await?, only).await?;
    v.done(match queued {
        0 => "done-st-none-to-retry",
        _ => "done-st-retrying",
    })
}

async fn regrade(v: Visit, form: Form) -> Result<Response> {
    let member = v.member().await?;
    let requeued = match form.read::<Retry>()?.submission {
        Some(id) => regrades::regrade_submission(&v.app, &member.caller, id).await?,
        None => regrades::regrade_assignment(&v.app, &member, v.param("slug")).await?,
    };
    v.done(match requeued.queued {
        0 => "done-st-nothing-to-regrade",
        _ => "done-st-regrading",
    })
}

fn tone(status: &RefreshStatus) -> &'static str {
    match status {
        RefreshStatus::Running => "info",
        RefreshStatus::Finished => "good",
        RefreshStatus::Failed => "bad",
    }
}
