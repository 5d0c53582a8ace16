use axum::Json;
use axum::extract::{Path, State};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::Binary;
use crate::app::App;
use crate::auth::Caller;
use crate::error::Result;
use crate::exports::Export;
use crate::personal_data::{self, Erased};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(download_personal_data))
        .routes(routes!(erase_person))
}

/// Download all that is kept about a person
///
/// By that user or an admin. Reports and grades are as the person may see them.
#[utoipa::path(get, path = "/users/{username}/data.zip", tag = "people", params(("username" = String, Path)),
    responses((status = 200, description = "A zip", body = Binary, content_type = "application/zip")))]
async fn download_personal_data(
    State(app): State<App>,
    caller: Caller,
    Path(username): Path<String>,
) -> Result<Export> {
    personal_data::export(&app, &caller, &username).await
}

/// Erase a person
///
/// Admins only, and it cannot be undone. A partner keeps the work that they shared, and the audit
/// log keeps an opaque id.
#[utoipa::path(delete, path = "/users/{username}", tag = "people", params(("username" = String, Path)),
    responses((status = 200, description = "What was removed", body = Erased)))]
async fn erase_person(
    State(app): State<App>,
    caller: Caller,
    Path(username): Path<String>,
) -> Result<Json<Erased>> {
    Ok(Json(personal_data::erase(&app, &caller, &username).await?))
}
