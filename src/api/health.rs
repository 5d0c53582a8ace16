use axum::Json;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::app::App;
use crate::auth::Caller;
use crate::error::Result;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(health))
        .routes(routes!(readiness))
        .routes(routes!(metrics))
}

#[derive(Serialize, ToSchema)]
struct Health {
    /// Always `ok`.
    status: &'static str,
}

/// Answers 200 when requests can be served
#[utoipa::path(get, path = "/healthz", tag = "operations", security(()),
    responses((status = 200, description = "The database answers", body = Health)))]
async fn health(State(app): State<App>) -> Result<Json<Health>> {
    crate::db::ping(&app.db).await?;
    Ok(Json(Health { status: "ok" }))
}

/// Answers 200 when this process should be given work
///
/// Otherwise 503 with the reason, within two seconds.
#[utoipa::path(get, path = "/readyz", tag = "operations", security(()),
    responses((status = 200, description = "The database takes writes, and the workers take jobs", body = Health)))]
async fn readiness(State(app): State<App>) -> Result<Json<Health>> {
    app.require_ready().await?;
    Ok(Json(Health { status: "ok" }))
}

/// Read the metrics, for Prometheus
///
/// Admins only; a token with the scope `read` will do.
#[utoipa::path(get, path = "/metrics", tag = "operations",
    responses((status = 200, description = "OpenMetrics text", body = String, content_type = "application/openmetrics-text")))]
async fn metrics(State(app): State<App>, caller: Caller) -> Result<impl IntoResponse> {
    let text = crate::metrics::scrape(&app, &caller).await?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], text))
}
