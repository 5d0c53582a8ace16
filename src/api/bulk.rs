use axum::Json;
use axum::body::Body;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{Binary, InAssignment, read_body};
use crate::app::App;
use crate::bulk::{self, ImportedArchive, OwnWork};
use crate::courses::Member;
use crate::error::Result;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(import_archive))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Options {
    /// Also hand in the folders of students who have uploaded work themselves.
    #[serde(default)]
    replace: bool,
}

/// Hand in a whole class's work
///
/// Instructors only. The body is the zip of all submissions from Moodle or Canvas, or one with a
/// folder for each username. A folder that cannot be taken is reported, and does not stop the rest.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/bulk", tag = "submissions",
    params(InAssignment, Options), request_body(content = Binary, content_type = "application/zip"),
    responses((status = 202, description = "What became of each folder", body = ImportedArchive)))]
async fn import_archive(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(options): Query<Options>,
    body: Body,
) -> Result<(StatusCode, Json<ImportedArchive>)> {
    // Checked early too, so that only an instructor can make us read a body this large.
    member.require_instructor("hand in a class's work")?;
    let zip = read_body(body, bulk::MAX_BYTES, "zip").await?;
    let own_work = OwnWork::replaced_if(options.replace);
    let imported = bulk::import(&app, &member, &path.slug, zip, own_work).await?;
    Ok((StatusCode::ACCEPTED, Json(imported)))
}
