//! Importing a roster, with its preview, and adding one person.

use anyhow::Context;
use askama::Template;
use axum::Router;
use axum::response::Response;
use axum::routing::{get, post};

use super::enter;
use crate::api::too_large;
use crate::app::App;
use crate::roster::{self, ImportOptions, Imported};
use crate::web::{Form, Page, Result, Visit, render};

const ROWS_SHOWN: usize = 150;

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
}

async fn show(v: Visit) -> Page {
    v.member().await?.require_instructor("import a roster")?;
    render(RosterPage { v, imported: None })
}

async fn import(v: Visit, form: Form) -> Page {
    let (member, file) = (enter(&v).await?, form.file()?);
    if file.len() > roster::MAX_BYTES {
        return Err(too_large("roster", roster::MAX_BYTES).into());
    }
    let imported = roster::import(&v.app, &member, file, form.read()?).await?;
    render(RosterPage {
        v,
        imported: Some(imported),
    })
}

/// A roster of one row, so that the same rules hold.
async fn add(v: Visit, form: Form) -> Result<Response> {
    let member = v.member().await?;
    let header = ["username", "name", "email", "role"];
    let mut sheet = csv::Writer::from_writer(Vec::new());
    for row in [header, header.map(|name| form.text(name))] {
        sheet.write_record(row).context("cannot write a roster")?;
    }
    let file = sheet.into_inner().context("cannot write a roster")?;
    let imported = roster::import(&v.app, &member, file, ImportOptions::default()).await?;
    match imported.changes.first() {
        Some(change) => v.done_at(&v.person(&change.username), "done-st-enrolled"),
        None => v.done("done-st-already-enrolled"),
    }
}
