//! The pages about copied work.

mod listing;
mod overview;
mod pair;
mod sources;

use axum::Router;

use crate::app::App;
use crate::web::Visit;

pub fn routes() -> Router<App> {
    let pages = overview::routes()
        .merge(pair::routes())
        .merge(sources::routes());
    Router::new().nest("/assignments/{slug}/similarity", pages)
}

impl Visit {
    /// A score as a whole percentage. Only a full match is 100.
    fn score(&self, score: impl std::borrow::Borrow<f64>) -> u32 {
        (score.borrow() * 100.0 + 1e-6) as u32
    }
}
