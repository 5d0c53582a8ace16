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
use crate::roster::members::{self, MailState, MemberDetails, MemberFilter};
use crate::web::{Form, Page, Result, Text, Visit, render};

const LETTERS_SHOWN: usize = 50;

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
    /// Those whose letter has not left, the refused first.
    unsent: Vec<MemberDetails>,
}

impl InvitationsPage {
    fn is_sending(&self) -> bool {
        (self.unsent.iter()).any(|it| it.mail == Some(MailState::Waiting))
    }
}

async fn show(v: Visit) -> Page {
    let member = enter(&v).await?;
    let code = join::code(&v.app, &member).await?.code;
    let mut unsent = members::search(&v.app, &member, &MemberFilter::default()).await?;
    unsent.retain(|it| it.mail.is_some_and(|mail| mail != MailState::Sent));
    unsent.sort_by_key(|it| it.mail != Some(MailState::Refused));
    render(InvitationsPage { v, code, unsent })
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

fn outcome(v: &Visit, lead: Text, skipped: Vec<Skipped>) -> Outcome {
    let mut outcome = Outcome::new(v, v.t("st-invitations"), lead);
    outcome.notes = skipped
        .into_iter()
        .map(|it| (it.username, it.reason.into()))
        .collect();
    outcome
}

async fn mail(v: Visit, form: Form) -> Page {
    let mailed = invitations::mail(&v.app, &v.member().await?, invitees(&form)).await?;
    let lead = v.t("st-mailing").with("n", mailed.invited.len());
    let mut outcome = outcome(&v, lead, mailed.skipped);
    outcome.next = v.course("/invitations");
    outcome.show()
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
    let made = exported.links.pop();
    let lead = made.as_ref().map_or(v.t("st-no-link"), |it| {
        (v.t("st-link-made").with("name", &it.name))
            .with("username", &it.issued.username)
            .with("time", v.time_text(&it.issued.expires_at))
    });
    let mut outcome = outcome(&v, lead, exported.skipped);
    outcome.secret = made.map(|it| it.issued.link.0);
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
