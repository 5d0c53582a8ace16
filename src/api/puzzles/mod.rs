//! The routes that need no login.

mod anagrams;
mod deals;
mod solutions;

use std::net::SocketAddr;

use anyhow::Context;
use axum::extract::{ConnectInfo, FromRequestParts};
use axum::http::request::Parts;
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::auth::Caller;
use crate::error::{Error, Result};
use crate::puzzles::{ClientAddress, Visitor};

pub fn routes() -> OpenApiRouter<App> {
    anagrams::routes()
        .merge(deals::routes())
        .merge(solutions::routes())
}

impl FromRequestParts<App> for ClientAddress {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let peer = parts.extensions.get::<ConnectInfo<SocketAddr>>();
        let peer = peer.context("the router is served without peer addresses")?;
        Ok(Self::of(
            peer.ip(),
            &parts.headers,
            &app.settings.public.trusted_proxies,
        ))
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let address = ClientAddress::from_request_parts(parts, app).await?;
        // Only the demo asks who is calling, so elsewhere a flood never reaches the database.
        let caller = match app.settings.demo {
            true => Caller::from_request_parts(parts, app).await.ok(),
            false => None,
        };
        Self::admit(app, address, caller.as_ref())
    }
}
