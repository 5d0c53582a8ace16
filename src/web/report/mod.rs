//! A submission: its report, its source, and what its authors can do with it.

mod diff;
mod finding;
mod grade;
mod reason;
mod shown;
mod view;

use std::time::Duration;

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

pub use finding::Finding;
pub use grade::GradeView;
pub use shown::Shown;
pub use view::ReportView;

use super::source::SourceView;
use super::{Form, Page, Result, Visit, render};
use crate::api::attachment;
use crate::app::App;
use crate::assignments::{self, Brief};
use crate::grades;
use crate::ids::SubmissionId;
use crate::judgement::comments::{self, Comment};
use crate::judgement::requests::{self, RegradeRequest};
use crate::paging::Paging;
use crate::submissions::{self, Submission, Wanted};

/// Most grades come within this, and spare their reader the waiting page.
const FIRST_WAIT: Duration = Duration::from_millis(600);
/// Below the minute after which proxies give up.
const LONG_WAIT: Duration = Duration::from_secs(20);

pub fn routes() -> Router<App> {
    Router::new()
        .route("/submissions/{id}", get(show))
        .route("/submissions/{id}/choose", post(choose))
        .route("/submissions/{id}/download", get(download))
        .route("/submissions/{id}/regrade-requests", post(ask))
        .route("/submissions/{id}/source", get(show_source))
}

async fn reach(v: &Visit) -> Result<Submission> {
    let submission = submissions::reach(&v.app, v.caller()?, SubmissionId(v.parse("id")?)).await?;
    v.set_course(&submission.viewer);
    Ok(submission)
}

/// `wait` is what a page that is still filling in waits for: the `grade` or the `explanation`.
fn wanted(query: &Form) -> Wanted {
    let wait = query.text("wait");
    Wanted {
        wait: if wait.is_empty() {
            FIRST_WAIT
        } else {
            LONG_WAIT
        },
        explained: wait == "explanation",
        as_student: query.text("as_student") == "true",
    }
}

#[derive(Template)]
#[template(path = "report/show.html")]
struct ReportPage {
    v: Visit,
    submission: Submission,
    brief: Brief,
    view: ReportView,
    comments: Vec<Comment>,
    /// For the submission's authors.
    requests: Vec<RegradeRequest>,
}

impl ReportPage {
    fn may_ask(&self) -> bool {
        !self.submission.viewer.course.is_archived
            && self.requests.iter().all(|request| request.answer.is_some())
    }
}

async fn show(v: Visit, query: Form) -> Page {
    let submission = reach(&v).await?;
    let (app, member, slug) = (&v.app, &submission.viewer, &submission.assignment_slug);
    let view = ReportView::read(&v, &submission, &query).await?;
    let first = Paging {
        after: None,
        limit: Some(10),
    };
    let comments = comments::list(app, &member.caller, submission.id, &first)
        .await?
        .items;
    let mut requests = Vec::new();
    if !member.is_staff() {
        requests = requests::list(
            app,
            member,
            &requests::Filter::default(),
            &Paging::default(),
        )
        .await?
        .items;
        requests.retain(|request| request.assignment == *slug);
        requests.truncate(3);
    }
    let brief = view.brief.clone();
    render(ReportPage {
        v,
        submission,
        brief,
        view,
        comments,
        requests,
    })
}

#[derive(Template)]
#[template(path = "report/source_page.html")]
struct SourcePage {
    v: Visit,
    submission: Submission,
    brief: Brief,
    view: SourceView,
}

async fn show_source(v: Visit, query: Form) -> Page {
    let submission = reach(&v).await?;
    let brief = assignments::brief(&v.app, &submission.viewer, &submission.assignment_slug).await?;
    let view = SourceView::read(&v, &submission, &query).await?;
    render(SourcePage {
        v,
        submission,
        brief,
        view,
    })
}

async fn download(v: Visit) -> Result<Response> {
    let file = submissions::download(&v.app, v.caller()?, SubmissionId(v.parse("id")?)).await?;
    Ok(attachment(
        &file.name,
        "application/octet-stream",
        file.content,
    ))
}

async fn choose(v: Visit) -> Result<Response> {
    grades::choose(&v.app, v.caller()?, SubmissionId(v.parse("id")?)).await?;
    v.done("done-chosen")
}

async fn ask(v: Visit, form: Form) -> Result<Response> {
    let message = requests::Message {
        message: form.text("message").into(),
    };
    requests::ask(&v.app, v.caller()?, SubmissionId(v.parse("id")?), message).await?;
    v.done("done-asked")
}
