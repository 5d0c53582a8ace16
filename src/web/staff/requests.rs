//! Answering regrade requests.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::get;

use super::{Pager, enter};
use crate::app::App;
use crate::grades::Column;
use crate::judgement::requests::{self, Filter, Message, RegradeRequest};
use crate::roster::members::{self, MemberDetails, MemberFilter};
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
    people: Vec<MemberDetails>,
    assignments: Vec<Column>,
    pager: Pager,
}

impl RequestsPage {
    /// Who asks, and about what. Someone who has left the course has only a username.
    fn heading(&self, request: &RegradeRequest) -> String {
        let (username, slug) = (&request.username, &request.assignment);
        let person = self.people.iter().find(|it| it.username == *username);
        let who = person.map_or_else(
            || username.clone(),
            |it| format!("{} ({username})", it.name),
        );
        let assignment = self.assignments.iter().find(|it| it.slug == *slug);
        let what = assignment.map_or_else(|| slug.clone(), |it| self.v.title(it));
        format!("{who} · {what}")
    }
}

async fn list(v: Visit, query: Form) -> Page {
    let are_open = query.optional("answered").is_none();
    let filter = Filter {
        open: Some(are_open),
    };
    let member = enter(&v).await?;
    let page = requests::list(&v.app, &member, &filter, &query.paging(10)).await?;
    let people = members::search(&v.app, &member, &MemberFilter::default()).await?;
    let assignments = Column::read_all(&v.app.db, member.course.id).await?;
    render(RequestsPage {
        pager: Pager::keyed(&v, page.after),
        requests: page.items,
        people,
        assignments,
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
