//! Deciding the tests that the grader could not, and flagged bonuses.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;
use serde::Deserialize;

use super::{Heading, Pager, enter_assignment};
use crate::app::App;
use crate::ids::SubmissionId;
use crate::judgement::reviews::{self, BONUS, Decisions, Review, Reviews, Undecided};
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new().route("/assignments/{slug}/reviews", get(list).post(decide))
}

#[derive(Template)]
#[template(path = "staff/reviews.html")]
struct ReviewsPage {
    v: Visit,
    a: Heading,
    undecided: Vec<Undecided>,
    /// Whether the query names one earlier decision, as the audit log's links do.
    is_revising: bool,
    /// That decision.
    decided: Option<bool>,
    pager: Pager,
}

#[derive(Deserialize)]
struct Decision {
    submission: SubmissionId,
    test: String,
    /// Absent to withdraw it.
    passed: Option<bool>,
}

async fn list(v: Visit, query: Form) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    let mut decided = None;
    let (undecided, after, is_revising) = match query.read::<Decision>() {
        Ok(Decision {
            submission, test, ..
        }) => {
            let username = crate::submissions::reach(&v.app, &member.caller, submission)
                .await?
                .username;
            decided = Decisions::read(&v.app.db, submission).await?.of(&test);
            (
                vec![Undecided {
                    submission,
                    username,
                    bonus: test == BONUS,
                    tests: Vec::from_iter((test != BONUS).then_some(test)),
                }],
                None,
                true,
            )
        }
        Err(_) => {
            let page = reviews::list(&v.app, &member, &a.this.slug, &query.paging(10)).await?;
            (page.items, page.after, false)
        }
    };
    render(ReviewsPage {
        pager: Pager::keyed(&v, after),
        undecided,
        is_revising,
        decided,
        a,
        v,
    })
}

async fn decide(v: Visit, form: Form) -> Result<Response> {
    let Decision {
        submission,
        test,
        passed,
    } = form.read()?;
    let review = passed.map(|passed| Review {
        passed,
        reason: form.text("reason").into(),
    });
    let mut caller = v.caller()?.clone();
    let shown = form.was("passed").unwrap_or_default();
    caller.seen.set(format!("passed-{test}"), shown);
    reviews::decide(
        &v.app,
        &caller,
        submission,
        Reviews([(test, review)].into()),
    )
    .await?;
    v.done_at(&v.assignment("/reviews"), "done-st-reviewed")
}
