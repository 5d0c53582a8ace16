//! The files of `assets/`. Each address holds a hash of the content, so browsers keep them for good.

use std::collections::HashMap;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use sha2::{Digest, Sha256};

const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/assets.rs"));

static ASSETS: LazyLock<HashMap<&str, (String, &[u8])>> = LazyLock::new(|| {
    let hashed = |content| (hex::encode(&Sha256::digest(content)[..6]), content);
    FILES
        .iter()
        .map(|&(name, content)| (name, hashed(content)))
        .collect()
});

pub fn routes() -> Router {
    Router::new().route("/assets/{hash}/{name}", get(serve))
}

pub fn address(name: &str) -> String {
    let hash = ASSETS.get(name).map_or("missing", |(hash, _)| hash);
    format!("/assets/{hash}/{name}")
}

async fn serve(Path((asked, name)): Path<(String, String)>) -> Response {
    let Some((hash, content)) = ASSETS.get(name.as_str()) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    };
    // During an upgrade, a page of one version may ask a server of another.
    let life = if asked == *hash {
        "public, max-age=31536000, immutable"
    } else {
        "no-store"
    };
    (
        [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, life)],
        *content,
    )
        .into_response()
}
