//! What else the class is compared with.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use crate::app::App;
use crate::similarity::{self, EarlierCourses, KnownSource};
use crate::web::staff::{Heading, enter_assignment};
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/sources", get(show).post(add))
        .route("/sources/remove", post(remove))
        .route("/earlier", post(choose_earlier))
}

#[derive(Template)]
#[template(path = "staff/similarity/sources.html")]
struct Sources {
    v: Visit,
    a: Heading,
    sources: Vec<KnownSource>,
    earlier: String,
}

async fn show(v: Visit) -> Page {
    let (member, a) = enter_assignment(&v).await?;
    render(Sources {
        sources: similarity::sources(&v.app, &member, v.param("slug")).await?,
        earlier: similarity::earlier_courses(&v.app, &member)
            .await?
            .courses
            .join(" "),
        a,
        v,
    })
}

async fn add(v: Visit, form: Form) -> Result<Response> {
    let (name, files) = (form.optional("name"), form.files("file")?);
    similarity::add_source(&v.app, &v.member().await?, v.param("slug"), name, files).await?;
    v.done("done-sim-changed")
}

async fn remove(v: Visit, form: Form) -> Result<Response> {
    let source = form.needed_number("source")?;
    similarity::remove_source(&v.app, &v.member().await?, v.param("slug"), source).await?;
    v.done("done-sim-changed")
}

async fn choose_earlier(v: Visit, form: Form) -> Result<Response> {
    let slugs = form
        .text("courses")
        .split([' ', ','])
        .filter(|slug| !slug.is_empty());
    let courses = slugs.map(String::from).collect();
    similarity::set_earlier_courses(&v.app, &v.member().await?, EarlierCourses { courses }).await?;
    v.done("done-sim-changed")
}
