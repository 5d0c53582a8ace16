//! The pages that need no login.

mod anagrams;
mod deals;
mod project_number;
mod table;

use axum::Router;
use axum::routing::get;

use super::{Result, Visit};
use crate::app::App;
use crate::client_address::ClientAddress;
use crate::puzzles::Visitor;

pub fn routes() -> Router<App> {
    Router::new()
        .route("/anagrams", get(anagrams::search))
        .route("/anagrams/check", get(anagrams::check))
        .route("/anagrams/permutations", get(anagrams::permute))
        .route("/deals", get(deals::draw))
        .route("/deals/own", get(deals::decide))
        .route("/project-number", get(project_number::show))
}

/// The pages spend the same allowance as the API.
fn admit(v: &Visit, address: ClientAddress) -> Result<Visitor> {
    Ok(Visitor::admit(&v.app, address, v.user())?)
}
