//! The routes that need no login.

mod anagrams;
mod deals;
mod solutions;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::auth::Caller;
use crate::client_address::ClientAddress;
use crate::error::{Error, Result};
use crate::puzzles::Visitor;

pub fn routes() -> OpenApiRouter<App> {
    anagrams::routes()
        .merge(deals::routes())
        .merge(solutions::routes())
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let Ok(address) = ClientAddress::from_request_parts(parts, app).await;
        // Only the demo asks who is calling, so elsewhere a flood never reaches the database.
        let caller = match app.settings.demo {
            true => Caller::from_request_parts(parts, app).await.ok(),
            false => None,
        };
        Self::admit(app, address, caller.as_ref())
    }
}
