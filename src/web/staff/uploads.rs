//! Every upload to an assignment, and the differences between two.

use askama::Template;
use axum::Router;
use axum::routing::get;
use pagella_core::Verdict;
use pagella_core::report::TestReport;
use rust_decimal::Decimal;
use serde::Deserialize;

use super::{Heading, Pager, enter_assignment};
use crate::app::App;
use crate::courses::Member;
use crate::dashboard::TestRate;
use crate::ids::SubmissionId;
use crate::submissions::{
    self, Comparison, Filter, Status, SubmissionReport, SubmissionSummary, VisibleReport, Wanted,
};
use crate::web::{Form, Page, Visit, render};

const STATUSES: [Status; 4] = [
    Status::Queued,
    Status::Running,
    Status::Graded,
    Status::Failed,
];
const TESTS_NAMED: usize = 40;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/assignments/{slug}/uploads", get(list))
        .route("/assignments/{slug}/compare", get(compare))
}

#[derive(Template)]
#[template(path = "staff/uploads.html")]
struct UploadsPage {
    v: Visit,
    a: Heading,
    uploads: Vec<SubmissionSummary>,
    pager: Pager,
}

async fn list(v: Visit, query: Form) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let page = submissions::list(
        &v.app,
        &member,
        &a.this.slug,
        &Filter {
            worth: true,
            ..query.read()?
        },
        &query.paging(50),
    )
    .await?;
    render(UploadsPage {
        pager: Pager::keyed(&v, page.after),
        uploads: page.items,
        a,
        v,
    })
}

#[derive(Deserialize)]
struct Pair {
    before: SubmissionId,
    after: SubmissionId,
}

#[derive(Template)]
#[template(path = "staff/compare.html")]
struct ComparePage {
    v: Visit,
    a: Heading,
    before: SubmissionReport,
    after: SubmissionReport,
    /// The tests whose verdict changed: from what, and to what.
    verdicts: Vec<(String, Verdict, Verdict)>,
    comparison: Comparison,
}

async fn compare(v: Visit, query: Form) -> Page {
    let (Member { caller, .. }, a) = enter_assignment(&v).await?;
    let Pair { before, after } = query.read()?;
    let comparison = submissions::compare(&v.app, &caller, before, after).await?;
    let before = submissions::report(&v.app, &caller, before, Wanted::default()).await?;
    let after = submissions::report(&v.app, &caller, after, Wanted::default()).await?;
    let verdicts = tests(&after).iter().filter_map(|new| {
        let old = tests(&before)
            .iter()
            .find(|old| (old.secret, &old.name) == (new.secret, &new.name))?;
        let (old, now) = (old.outcome.verdict, new.outcome.verdict);
        (old != now).then(|| (TestRate::path(new.secret, &new.name), old, now))
    });
    render(ComparePage {
        verdicts: verdicts.collect(),
        v,
        a,
        before,
        after,
        comparison,
    })
}

fn tests(submission: &SubmissionReport) -> &[TestReport] {
    match &submission.report {
        Some(VisibleReport::Staff(report)) => &report.tests,
        _ => &[],
    }
}

/// What it is worth to its sender, or its score if it enters no gradebook.
fn total(submission: &SubmissionReport) -> Option<Decimal> {
    match (&submission.standing, &submission.report) {
        (Some(sender), _) => sender.this_submission.total,
        (None, Some(VisibleReport::Staff(report))) => Some(report.total),
        _ => None,
    }
}
