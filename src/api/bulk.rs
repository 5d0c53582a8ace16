use axum::Json;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Binary, InAssignment, read_body};
use crate::app::App;
use crate::bulk::{self, ImportedArchive};
use crate::courses::Member;
use crate::error::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(import_archive))
}

/// Hand in a whole class's work
///
/// Instructors only. The body is Moodle's "Download all submissions", or a zip with a folder
/// for each username. A folder that cannot be taken is reported, and does not stop the rest.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/bulk", tag = "submissions",
    params(InAssignment), request_body(content = Binary, content_type = "application/zip"),
    responses((status = 202, description = "What became of each folder", body = ImportedArchive)))]
async fn import_archive(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    body: Body,
) -> Result<(StatusCode, Json<ImportedArchive>)> {
    // Checked early too, so that only an instructor can make us read a body this large.
    member.require_instructor("hand in a class's work")?;
    let zip = read_body(body, bulk::MAX_BYTES, "zip").await?;
    let imported = bulk::import(&app, &member, &path.slug, zip).await?;
    Ok((StatusCode::ACCEPTED, Json(imported)))
}
