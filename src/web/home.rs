//! The first page: what Pagella is, or for someone logged in, their courses.

use askama::Template;
use axum::Router;
use axum::routing::get;

use super::{Page, Visit, render};
use crate::app::App;
use crate::courses::{self, CourseSummary};
use crate::demo;
use crate::paging::Paging;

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
    courses: Vec<CourseSummary>,
}

async fn show(v: Visit) -> Page {
    let Some(caller) = v.user() else {
        return render(Landing { v });
    };
    let courses = courses::list(&v.app, caller, &Paging::default())
        .await?
        .items;
    render(Home { v, courses })
}
