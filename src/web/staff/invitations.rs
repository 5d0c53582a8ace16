//! The ways into a course: invitations and the join code.

use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::enter;
use super::outcome::Outcome;
use crate::api::attachment;
use crate::app::App;
use crate::courses::join;
use crate::roster::invitations::{self, Invitees, Skipped};
use crate::web::{Form, Page, Result, Visit, render};

pub fn routes() -> Router<App> {
    Router::new()
        .route("/invitations", get(show))
        .route("/invitations/mail", post(mail))
        .route("/invitations/links", post(download_links))
        .route("/invitations/link", post(show_link))
        .route("/join-code", post(rotate_code))
        .route("/join-code/off", post(turn_off_code))
}

#[derive(Template)]
#[template(path = "staff/invitations.html")]
struct InvitationsPage {
    v: Visit,
    code: Option<String>,
}

async fn show(v: Visit) -> Page {
    let code = join::code(&v.app, &enter(&v).await?).await?.code;
    render(InvitationsPage { v, code })
}

fn invitees(form: &Form) -> Invitees {
    let names = |text: String| {
        text.replace([',', ';'], " ")
            .split_whitespace()
            .map(Into::into)
            .collect()
    };
    Invitees {
        usernames: form.optional("usernames").map(names),
    }
}

fn outcome(v: &Visit, invited: usize, skipped: Vec<Skipped>) -> Outcome {
    let mut outcome = Outcome::new(
        v,
        v.t("st-invitations"),
        v.t("st-invited").with("n", invited),
    );
    outcome.notes = skipped
        .into_iter()
        .map(|it| (it.username, it.reason.into()))
        .collect();
    outcome
}

async fn mail(v: Visit, form: Form) -> Page {
    let mailed = invitations::mail(&v.app, &v.member().await?, invitees(&form)).await?;
    outcome(&v, mailed.invited.len(), mailed.skipped).show()
}

async fn download_links(v: Visit, form: Form) -> Result<Response> {
    let exported = invitations::export(&v.app, &v.member().await?, invitees(&form)).await?;
    let name = format!("{}-invitations.csv", v.param("course"));
    Ok(attachment(
        &name,
        "text/csv; charset=utf-8",
        exported.to_csv()?,
    ))
}

async fn show_link(v: Visit, form: Form) -> Page {
    let one = Invitees {
        usernames: Some(vec![form.text("usernames").into()]),
    };
    let mut exported = invitations::export(&v.app, &v.member().await?, one).await?;
    let mut outcome = outcome(&v, exported.links.len(), exported.skipped);
    outcome.secret = exported.links.pop().map(|issued| issued.link.0);
    outcome.show()
}

async fn rotate_code(v: Visit) -> Result<Response> {
    join::rotate(&v.app, &v.member().await?).await?;
    v.done("done-st-code")
}

async fn turn_off_code(v: Visit) -> Result<Response> {
    join::turn_off(&v.app, &v.member().await?).await?;
    v.done("done-st-code-off")
}
