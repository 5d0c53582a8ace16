//! Saving marks and line comments.

use std::collections::BTreeMap;

use axum::Router;
use axum::response::Response;
use axum::routing::post;

use crate::app::App;
use crate::ids::SubmissionId;
use crate::judgement::comments::{self, NewComment};
use crate::judgement::{self, Marks, NewMark};
use crate::web::{Form, Result, Visit};

pub fn routes() -> Router<App> {
    let work = Router::new()
        .route("/marks", post(mark))
        .route("/comments/{submission}", post(comment))
        .route("/comments/{submission}/remove", post(remove_comment));
    Router::new().nest("/assignments/{slug}/students/{username}", work)
}

async fn mark(v: Visit, form: Form) -> Result<Response> {
    let member = v.member().await?;
    let mut marks = BTreeMap::new();
    for item in form.all("item") {
        let (points, comment) = (format!("points-{item}"), format!("comment-{item}"));
        let is_blank = |name: &str| form.is_untouched(name) && form.text(name).is_empty();
        // A colleague may have removed an item that was left blank.
        if !(is_blank(&points) && is_blank(&comment)) {
            let mark = NewMark {
                points: Some(form.number(&points)?),
                comment: Some(form.optional(&comment)),
            };
            marks.insert(item.to_owned(), Some(mark));
        }
    }
    let another_counts = judgement::mark(
        &v.app,
        &member,
        v.param("slug"),
        v.param("username"),
        Marks(marks),
    )
    .await?;
    if another_counts {
        let counting = v.link().set("submission", "");
        return v.done_at(&counting.to_string(), "done-marked-another-counts");
    }
    v.done_at(
        &form.optional("onward").unwrap_or_else(|| v.address.clone()),
        "done-st-marked",
    )
}

async fn comment(v: Visit, form: Form) -> Result<Response> {
    let id = SubmissionId(v.parse("submission")?);
    let new = NewComment {
        file: form.text("file").into(),
        line: form.needed_number("line")?,
        text: form.text("text").into(),
    };
    let line = comments::add(&v.app, v.caller()?, id, new).await?.line;
    v.done_at(
        &format!("{}#L{line}", v.link().set("line", line)),
        "done-st-commented",
    )
}

async fn remove_comment(v: Visit, form: Form) -> Result<Response> {
    let id = SubmissionId(v.parse("submission")?);
    comments::remove(&v.app, v.caller()?, id, form.needed_number("comment")?).await?;
    v.done("done-st-uncommented")
}
