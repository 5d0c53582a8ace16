use axum::extract::{Path, State};
use axum::http::{HeaderValue, header};
use axum::response::Response;
use pagella_grader::markdown::picture_type;
use serde::Deserialize;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::attachment::attachment;
use super::extract::{Binary, InAssignment};
use crate::app::App;
use crate::assignments;
use crate::courses::Member;
use crate::error::Result;

/// An SVG may hold a script. Wherever it is opened, it gets its own styles and nothing else.
const POLICY: &str = "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:";

pub fn routes() -> OpenApiRouter<App> {
    // A parameter of OpenAPI cannot span folders, so a name with plain slashes has a second route.
    let (schemas, paths, handler) = routes!(download_statement_file);
    let below = "/courses/{course}/assignments/{slug}/statement/{name}/{*rest}";
    OpenApiRouter::new()
        .route(below, handler.clone())
        .routes((schemas, paths, handler))
}

#[derive(Deserialize)]
struct FileName {
    name: String,
    rest: Option<String>,
}

/// Download a picture, an attachment or a PDF of the statement
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/statement/{name}", tag = "assignments",
    params(InAssignment,
        ("name" = String, Path, description = "One of `statement_files`, such as `img/tree.png`")),
    responses((status = 200, description = "The file", body = Binary, content_type = "*/*")))]
async fn download_statement_file(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Path(file): Path<FileName>,
) -> Result<Response> {
    let name = match file.rest {
        Some(rest) => format!("{}/{rest}", file.name),
        None => file.name,
    };
    let content = assignments::statement_file(&app, &member, &path.slug, &name).await?;
    Ok(statement_file(&name, content))
}

/// A file that a page may show as a picture, and that otherwise is only saved.
pub fn statement_file(name: &str, content: Vec<u8>) -> Response {
    let other = match name.to_lowercase().rsplit('.').next() {
        Some("pdf") => "application/pdf",
        _ => "application/octet-stream",
    };
    let saved_as = name.rsplit('/').next().unwrap_or(name);
    let mut response = attachment(saved_as, picture_type(name).unwrap_or(other), content);
    let policy = HeaderValue::from_static(POLICY);
    (response.headers_mut()).insert(header::CONTENT_SECURITY_POLICY, policy);
    response
}
