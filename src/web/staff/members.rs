//! A course's people, and the page about each.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::{Pager, enter};
use crate::app::App;
use crate::courses::Role;
use crate::deadlines::sittings::{self, Sitting};
use crate::grades::{self, Column, Row};
use crate::paging::Paging;
use crate::roster::members::{self, AccountState, MailState, MemberDetails};
use crate::web::{Form, Page, Result, Visit, render};

pub(super) const ROLES: [Role; 3] = [Role::Student, Role::Assistant, Role::Instructor];
const ACCOUNT_STATES: [AccountState; 4] = [
    AccountState::Active,
    AccountState::Invited,
    AccountState::Uninvited,
    AccountState::Held,
];
const MAIL_STATES: [MailState; 3] = [MailState::Waiting, MailState::Sent, MailState::Refused];

pub fn routes() -> Router<App> {
    Router::new()
        .route("/members", get(list))
        .route("/members/{username}", get(show).post(change))
        .route("/members/{username}/details", post(correct))
        .route("/members/{username}/remove", post(remove))
        .route("/members/{username}/sitting", post(choose_sitting))
}

#[derive(Template)]
#[template(path = "staff/members.html")]
struct MembersPage {
    v: Visit,
    members: Vec<MemberDetails>,
    pager: Pager,
}

async fn list(v: Visit, query: Form) -> Page {
    let mut members = members::search(&v.app, &enter(&v).await?, &query.read()?).await?;
    render(MembersPage {
        pager: Pager::cut(&v, &mut members, 50),
        members,
        v,
    })
}

#[derive(Template)]
#[template(path = "staff/member.html")]
struct MemberPage {
    v: Visit,
    person: MemberDetails,
    studies: Option<Studies>,
}

/// What only a student has.
struct Studies {
    columns: Vec<Column>,
    grades: Row,
    sittings: Vec<Sitting>,
    sitting: Option<String>,
}

async fn show(v: Visit) -> Page {
    let (app, member) = (&v.app, enter(&v).await?);
    let person = members::show(app, &member, v.param("username")).await?;
    let studies = match person.role {
        Role::Student => Some(Studies {
            columns: Column::read_all(&app.db, member.course.id).await?,
            grades: grades::grades_of(app, &member, &person.username, false).await?,
            sittings: sittings::list(app, &member, &Paging::default())
                .await?
                .items,
            sitting: sittings::chosen_by(app, &member, &person.username).await?,
        }),
        _ => None,
    };
    render(MemberPage { v, person, studies })
}

async fn change(v: Visit, form: Form) -> Result<Response> {
    members::change(
        &v.app,
        &v.member().await?,
        v.param("username"),
        form.read()?,
    )
    .await?;
    v.done("done-st-saved")
}

async fn correct(v: Visit, form: Form) -> Result<Response> {
    let member = v.member().await?;
    crate::roster::correct(&v.app, &member, v.param("username"), form.read()?).await?;
    v.done("done-st-saved")
}

async fn remove(v: Visit) -> Result<Response> {
    members::remove(&v.app, &v.member().await?, v.param("username")).await?;
    v.done_at(&v.course("/members"), "done-st-removed")
}

async fn choose_sitting(v: Visit, form: Form) -> Result<Response> {
    sittings::choose(
        &v.app,
        &v.member().await?,
        v.param("username"),
        form.read()?,
    )
    .await?;
    v.done("done-st-saved")
}
