//! A course's settings, its exam sittings, and its life from year to year.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use crate::app::App;
use crate::courses::{self, CourseChange, CourseSummary};
use crate::deadlines::sittings::{self, Sitting, SittingTime};
use crate::deadlines::{self, LateDays};
use crate::paging::Paging;
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/settings", get(show).post(change))
        .route("/settings/late-days", post(set_late_days))
        .route("/settings/sittings", post(set_sitting))
        .route("/settings/sittings/remove", post(remove_sitting))
        .route("/settings/archive", post(archive))
        .route("/settings/unarchive", post(unarchive))
        .route("/settings/copy", post(copy))
}

#[derive(Template)]
#[template(path = "staff/course.html")]
struct SettingsPage {
    v: Visit,
    course: CourseSummary,
    late_days: u8,
    sittings: Vec<Sitting>,
}

async fn show(v: Visit) -> Page {
    let member = super::enter(&v).await?;
    render(SettingsPage {
        course: courses::show(&v.app, &member).await?,
        late_days: deadlines::late_days(&v.app, &member).await?.days,
        sittings: sittings::list(&v.app, &member, &Paging::default())
            .await?
            .items,
        v,
    })
}

async fn change(v: Visit, form: Form) -> Result<Response> {
    let change = CourseChange {
        route_projects: Some(form.optional("route_projects").is_some()),
        ..form.read()?
    };
    courses::change(&v.app, &v.member().await?, change).await?;
    v.done("done-st-saved")
}

async fn set_late_days(v: Visit, form: Form) -> Result<Response> {
    let allowance = LateDays {
        days: form.needed_number("days")?,
    };
    deadlines::set_late_days(&v.app, &v.member().await?, allowance).await?;
    v.done("done-st-terms")
}

async fn set_sitting(v: Visit, form: Form) -> Result<Response> {
    let time = SittingTime {
        starts_at: form.text("starts_at").into(),
    };
    let (mut member, slug) = (v.member().await?, form.text("sitting").trim());
    // The page listed every sitting that there was.
    let listed = form.was(&format!("starts_at-{slug}"));
    member
        .caller
        .seen
        .set("starts_at", listed.unwrap_or_default());
    sittings::set(&v.app, &member, slug, time).await?;
    v.done("done-st-terms")
}

async fn remove_sitting(v: Visit, form: Form) -> Result<Response> {
    sittings::remove(&v.app, &v.member().await?, form.text("sitting")).await?;
    v.done("done-st-deleted")
}

async fn archive(v: Visit) -> Result<Response> {
    courses::archive(&v.app, v.caller()?.clone(), v.param("course")).await?;
    v.done("done-st-archived")
}

async fn unarchive(v: Visit) -> Result<Response> {
    courses::unarchive(&v.app, v.caller()?.clone(), v.param("course")).await?;
    v.done("done-st-unarchived")
}

async fn copy(v: Visit, form: Form) -> Result<Response> {
    let copy = courses::copy(&v.app, v.caller()?.clone(), v.param("course"), form.read()?).await?;
    v.done_at(
        &format!("/courses/{}/assignments", copy.slug),
        "done-st-copied",
    )
}
