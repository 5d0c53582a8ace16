//! Importing a roster, with its preview, and adding one person.

use askama::Template;
use axum::Router;
use axum::http::StatusCode;
use axum::response::Response;
use axum::routing::{get, post};

use super::enter;
use crate::api::too_large;
use crate::app::App;
use crate::error::Error;
use crate::roster::members::AccountState;
use crate::roster::{self, ImportOptions, Imported, Layout};
use crate::web::{Form, Page, Refusal, Result, Visit, render, respond};

const ROWS_SHOWN: usize = 150;
/// A gradebook's export has a column for each assignment, after those about the person.
const HEADINGS_SHOWN: usize = 40;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/roster", get(show).post(import))
        .route("/roster/person", post(add))
}

#[derive(Template)]
#[template(path = "staff/roster.html")]
struct RosterPage {
    v: Visit,
    imported: Option<Imported>,
    /// Why a previewed file cannot be imported as it was read.
    fault: Option<String>,
    choices: Vec<Choice>,
}

/// A menu of the preview: which sheet to read, or which column holds something.
struct Choice {
    name: &'static str,
    chosen: String,
    /// Values and labels.
    options: Vec<(String, String)>,
}

impl RosterPage {
    fn empty(v: Visit) -> Self {
        Self {
            v,
            imported: None,
            fault: None,
            choices: Vec::new(),
        }
    }
}

async fn show(v: Visit) -> Page {
    v.member().await?.require_instructor("import a roster")?;
    render(RosterPage::empty(v))
}

async fn import(v: Visit, form: Form) -> Result<Response> {
    let (member, file) = (enter(&v).await?, form.file()?);
    if file.len() > roster::MAX_BYTES {
        return Err(too_large("roster", roster::MAX_BYTES).into());
    }
    let options: ImportOptions = form.read()?;
    let (mut page, is_preview) = (RosterPage::empty(v), options.dry_run);
    if is_preview {
        let layout = roster::layout(&member, file.clone(), options.sheet.clone()).await?;
        page.choices = choices(&page.v, &form, layout);
    }
    let mut status = StatusCode::OK;
    match roster::import(&page.v.app, &member, file, options).await {
        // Choosing other columns may mend it, so the menus stay on the page.
        Err(error @ Error::Invalid(_)) if is_preview => {
            page.fault = Some(Refusal::from(error).reason(&page.v));
            status = StatusCode::UNPROCESSABLE_ENTITY;
        }
        outcome => page.imported = Some(outcome?),
    }
    respond(status, page)
}

fn choices(v: &Visit, form: &Form, layout: Layout) -> Vec<Choice> {
    let menu = |name: &'static str, first: String, values: &[String]| {
        let values = values.iter().take(HEADINGS_SHOWN);
        let rest = values.map(|value| (value.clone(), value.chars().take(60).collect::<String>()));
        Choice {
            name,
            chosen: form.text(name).into(),
            options: [(String::new(), first)].into_iter().chain(rest).collect(),
        }
    };
    let mut choices = Vec::new();
    if layout.sheets.len() > 1 {
        choices.push(menu(
            "sheet",
            v.t("st-all-sheets").to_string(),
            &layout.sheets,
        ));
    }
    if layout.headings.is_empty() {
        return choices;
    }
    let usual = layout.usual;
    for (name, usual, is_needed) in [
        ("username_column", usual.username, true),
        ("name_column", usual.name, true),
        ("surname_column", usual.surname, false),
        ("email_column", usual.email, false),
        ("role_column", usual.role, false),
        ("number_column", usual.number, false),
    ] {
        let first = match usual {
            Some(heading) => v.t("st-found-as").with("heading", heading),
            None => v.t("st-not-found"),
        };
        let mut choice = menu(name, first.to_string(), &layout.headings);
        if !is_needed {
            (choice.options).push(("-".into(), v.t("st-no-column").to_string()));
        }
        choices.push(choice);
    }
    choices
}

async fn add(v: Visit, form: Form) -> Result<Response> {
    let person = roster::enrol(&v.app, &v.member().await?, form.read()?).await?;
    let done = match person.account {
        AccountState::Held => "done-st-enrolled-held",
        AccountState::Active => "done-st-enrolled-existing",
        _ => "done-st-enrolled",
    };
    v.done_at(&v.person(&person.username), done)
}
