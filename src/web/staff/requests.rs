//! Answering regrade requests.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use super::{Pager, enter};
use crate::app::App;
use crate::judgement::requests::{self, Filter, Message, RegradeRequest};
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new().route("/requests", get(list).post(answer))
}

#[derive(Template)]
#[template(path = "staff/requests.html")]
struct RequestsPage {
    v: Visit,
    are_open: bool,
    requests: Vec<RegradeRequest>,
    pager: Pager,
}

async fn list(v: Visit, query: Form) -> Page {
    let are_open = query.optional("answered").is_none();
    let filter = Filter {
        open: Some(are_open),
    };
    let page = requests::list(&v.app, &enter(&v).await?, &filter, &query.paging(10)).await?;
    render(RequestsPage {
        pager: Pager::keyed(&v, page.after),
        requests: page.items,
        are_open,
        v,
    })
}

async fn answer(v: Visit, form: Form) -> Result<Response> {
    let answer = Message {
        message: form.text("message").into(),
    };
    requests::answer(
        &v.app,
        &v.member().await?,
        form.needed_number("request")?,
        answer,
    )
    .await?;
    v.done("done-st-answered")
}
