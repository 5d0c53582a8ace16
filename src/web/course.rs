//! A course's front page, and its notices.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::agenda::Agenda;
use super::{Form, Page, Result, Visit, render};
use crate::app::App;
use crate::courses::{self, CourseSummary};
use crate::deadlines::{self, sittings};
use crate::grades::Column;
use crate::notices::{self, Notice, NoticeFilter};
use crate::paging::{self, Paging};
use crate::projects;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/courses/{course}", get(show))
        .route("/courses/{course}/notices/{id}", get(show_notice))
        .route("/courses/{course}/sitting", post(choose_sitting))
}

#[derive(Template)]
#[template(path = "course/show.html")]
struct CoursePage {
    v: Visit,
    course: CourseSummary,
    is_staff: bool,
    agenda: Agenda,
    notices: paging::Page<Notice>,
    sittings: Vec<sittings::Sitting>,
    late_days: u8,
    /// Where a student can still go to pair with someone.
    projects_of_others: Vec<Column>,
}

async fn show(v: Visit, query: Form) -> Page {
    let (app, member) = (&v.app, v.member().await?);
    let mut sittings = sittings::list(app, &member, &Paging::default())
        .await?
        .items;
    sittings.retain(|sitting| sitting.chosen || sitting.starts_at >= app.now());
    sittings.sort_by_key(|sitting| sitting.starts_at);
    let of_others = projects::of_others(app, &member).await?;
    let mut projects_of_others = Column::read_all(&app.db, member.course.id).await?;
    projects_of_others.retain(|it| {
        of_others.contains(&it.id) && it.terms.pairs && it.terms.has_opened(app.now())
    });
    render(CoursePage {
        projects_of_others,
        course: courses::show(app, &member).await?,
        is_staff: member.is_staff(),
        agenda: Agenda::read(&v, &member).await?,
        notices: notices::list(app, &member, &NoticeFilter::default(), &query.paging(8)).await?,
        sittings,
        late_days: deadlines::late_days(app, &member).await?.days,
        v,
    })
}

#[derive(Template)]
#[template(path = "course/notice.html")]
struct NoticePage {
    v: Visit,
    notice: Notice,
}

async fn show_notice(v: Visit) -> Page {
    let notice = notices::show(&v.app, &v.member().await?, v.parse("id")?).await?;
    render(NoticePage { v, notice })
}

async fn choose_sitting(v: Visit, form: Form) -> Result<Response> {
    let member = v.member().await?;
    sittings::choose(&v.app, &member, &member.caller.username, form.read()?).await?;
    v.done("done-sitting")
}
