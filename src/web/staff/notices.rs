//! Writing on the notice board.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::{Pager, enter};
use crate::app::App;
use crate::grades::Column;
use crate::notices::{self, Notice, NoticeChange, NoticeFilter};
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/board", get(list).post(write))
        .route("/board/{id}", get(show).post(change))
        .route("/board/{id}/delete", post(delete))
}

#[derive(Template)]
#[template(path = "staff/notices.html")]
struct BoardPage {
    v: Visit,
    notices: Vec<Notice>,
    assignments: Vec<Column>,
    pager: Pager,
}

#[derive(Template)]
#[template(path = "staff/notice.html")]
struct NoticePage {
    v: Visit,
    notice: Notice,
}

async fn list(v: Visit, query: Form) -> Page {
    let member = enter(&v).await?;
    let page = notices::list(&v.app, &member, &NoticeFilter::default(), &query.paging(20)).await?;
    let assignments = Column::read_all(&v.app.db, member.course.id).await?;
    render(BoardPage {
        pager: Pager::keyed(&v, page.after),
        notices: page.items,
        assignments,
        v,
    })
}

async fn show(v: Visit) -> Page {
    let notice = notices::show(&v.app, &enter(&v).await?, v.parse("id")?).await?;
    render(NoticePage { v, notice })
}

async fn write(v: Visit, form: Form) -> Result<Response> {
    notices::post(&v.app, &v.member().await?, form.read()?).await?;
    v.done("done-st-posted")
}

async fn change(v: Visit, form: Form) -> Result<Response> {
    let change = NoticeChange {
        title: Some(form.text("title").into()),
        body: Some(form.text("body").into()),
        pinned: Some(form.optional("pinned").is_some()),
    };
    notices::change(&v.app, &v.member().await?, v.parse("id")?, change).await?;
    v.done("done-st-saved")
}

async fn delete(v: Visit) -> Result<Response> {
    notices::delete(&v.app, &v.member().await?, v.parse("id")?).await?;
    v.done_at(&v.course("/board"), "done-st-deleted")
}
