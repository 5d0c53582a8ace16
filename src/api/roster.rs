use axum::Json;
use axum::extract::{FromRequest, Query, Request, State};
use axum::http::header;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Binary, InCourse, read_body, too_large};
use super::list::{Here, List};
use super::upload::Upload;
use crate::app::App;
use crate::courses::Member;
use crate::error::{Error, Result};
use crate::paging::Paging;
use crate::roster::{self, ImportOptions, Imported, Person};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_roster, import_roster))
}

/// List a course's people
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/roster", tag = "people", params(InCourse, Paging),
    responses((status = 200, description = "By username", body = List<Person>)))]
async fn list_roster(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Person>>> {
    Ok(here.list(roster::list(&app, &member, &paging).await?))
}

/// Import a roster
///
/// Instructors only. The body is a CSV, XLSX or ODS file, or a form with it as the field `file`.
/// The columns are `username`, `name`, `email` and optionally `role`, or their names in Italian,
/// Moodle or Canvas.
#[utoipa::path(post, path = "/courses/{course}/roster", tag = "people", params(InCourse, ImportOptions),
    request_body(content = Binary, content_type = "application/octet-stream"),
    responses((status = 200, description = "Every row was imported", body = Imported)))]
async fn import_roster(
    State(app): State<App>,
    member: Member,
    Query(options): Query<ImportOptions>,
    request: Request,
) -> Result<Json<Imported>> {
    let file = roster_file(request).await?;
    Ok(Json(roster::import(&app, &member, file, options).await?))
}

async fn roster_file(request: Request) -> Result<Vec<u8>> {
    let kind = request.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/form-data")) {
        return read_body(request.into_body(), roster::MAX_BYTES, "roster").await;
    }
    match <[_; 1]>::try_from(Upload::from_request(request, &()).await?.file) {
        Ok([(_, file)]) if file.len() <= roster::MAX_BYTES => Ok(file),
        Ok(_) => Err(too_large("roster", roster::MAX_BYTES)),
        Err(_) => Err(Error::Invalid("Send one roster at a time.".into())),
    }
}
