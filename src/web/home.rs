//! The first page: what Pagella is, or for someone logged in, their courses.

use askama::Template;
use axum::Router;
use axum::routing::get;

use super::agenda::Agenda;
use super::news::NewsList;
use super::{Form, Page, Visit, render};
use crate::app::App;
use crate::courses::{self, CourseSummary, Member, Role};
use crate::demo;
use crate::notices::{self, Notice, NoticeFilter};
use crate::paging::Paging;

/// The most assignments of each course. Its own page has the rest.
const ASSIGNMENTS: usize = 12;

pub fn routes() -> Router<App> {
    Router::new().route("/", get(show))
}

#[derive(Template)]
#[template(path = "landing.html")]
struct Landing {
    v: Visit,
}

#[derive(Template)]
#[template(path = "home.html")]
struct Home {
    v: Visit,
    attended: Vec<Attended>,
    /// Those that one teaches, has finished, or waits to be let into.
    others: Vec<CourseSummary>,
    after: Option<String>,
}

impl Home {
    /// A copy of a course keeps its title unless it is given another.
    fn has_namesake(&self, course: &CourseSummary) -> bool {
        let attended = self.attended.iter().map(|it| &it.course);
        attended
            .chain(&self.others)
            .any(|other| other.title == course.title && other.slug != course.slug)
    }
}

struct Attended {
    course: CourseSummary,
    agenda: Agenda,
    notices: Vec<Notice>,
    news: Option<NewsList>,
}

async fn show(v: Visit, query: Form) -> Page {
    let Some(caller) = v.user() else {
        return render(Landing { v });
    };
    let page = courses::list(&v.app, caller, &query.paging(100)).await?;
    let (mut attended, mut others) = (Vec::new(), Vec::new());
    for course in page.items {
        if course.role != Role::Student || course.held || course.archived_at.is_some() {
            others.push(course);
            continue;
        }
        let member = Member::enter(&v.app, caller.clone(), &course.slug).await?;
        let newest = Paging {
            after: None,
            limit: Some(3),
        };
        let notices = notices::list(&v.app, &member, &NoticeFilter::default(), &newest)
            .await?
            .items;
        let mut agenda = Agenda::read(&v, &member).await?;
        agenda.keep_first(ASSIGNMENTS);
        attended.push(Attended {
            course,
            agenda,
            notices,
            news: NewsList::read(&v, &member).await?,
        });
    }
    others.sort_by_key(|course| course.archived_at.is_some());
    render(Home {
        v,
        attended,
        others,
        after: page.after,
    })
}
