//! Gives each request an id, a line in the log and a place in the metrics.
//!
//! A request is known by its route alone: its address, headers and body may all hold secrets.

use std::time::Instant;

use axum::extract::{MatchedPath, Request, State};
use axum::http::HeaderValue;
use axum::middleware::Next;
use axum::response::Response;
use tracing::Instrument;

use crate::app::App;

const REQUEST_ID: &str = "x-request-id";
const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
/// Machines ask for these every few seconds.
const QUIET: [&str; 3] = ["/healthz", "/readyz", "/metrics"];

pub async fn observe(State(app): State<App>, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let id = request_id(&request);
    let method = METHODS.into_iter().find(|known| request.method() == known);
    let method = method.unwrap_or("other");
    let matched = request.extensions().get::<MatchedPath>().cloned();
    // At this level, the id stays on warnings and errors when nothing else is logged.
    let span = tracing::error_span!("request", request_id = id);
    let mut response = next.run(request).instrument(span.clone()).await;

    let route = matched.or_else(|| response.extensions_mut().remove());
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let (status, took) = (response.status().as_u16(), began.elapsed());
    app.metrics.request(method, route, status, took);
    if status != 200 || !QUIET.contains(&route) {
        let ms = took.as_millis() as u64;
        span.in_scope(|| tracing::info!(method, route, status, ms, "answered"));
    }
    let id = HeaderValue::try_from(id).expect("an id is plain ASCII");
    response.headers_mut().insert(REQUEST_ID, id);
    response
}

/// For a router that stands behind a fallback, where `observe` cannot see the route.
pub async fn name_route(route: MatchedPath, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    response.extensions_mut().insert(route);
    response
}

/// The proxy's, so that both logs can be joined; else a new one.
fn request_id(request: &Request) -> String {
    let is_plain = |id: &&str| {
        (1..=64).contains(&id.len())
            && (id.bytes()).all(|byte| byte.is_ascii_alphanumeric() || b"-_.".contains(&byte))
    };
    let given = request.headers().get(REQUEST_ID);
    match given.and_then(|id| id.to_str().ok()).filter(is_plain) {
        Some(id) => id.to_owned(),
        None => hex::encode(crate::auth::random_bytes::<8>()),
    }
}
