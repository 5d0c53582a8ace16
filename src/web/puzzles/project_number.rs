//! The project that a name gives, with the working.

use askama::Template;
use axum::response::Response;
use pagella_engines::project_number::Working;

use crate::projects::{self, NumberRequest};
use crate::web::{Form, Result, Visit, respond};

#[derive(Template)]
#[template(path = "puzzles/project_number.html")]
struct NumberPage {
    v: Visit,
    query: Form,
    working: Option<Working>,
}

pub async fn show(mut v: Visit, query: Form) -> Result<Response> {
    let number = |name| Ok(projects::number(&NumberRequest { name })?);
    let working = query
        .optional("name")
        .and_then(|name| v.answer(number(name)));
    respond(v.status(), NumberPage { v, query, working })
}
