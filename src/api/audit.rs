use axum::Json;
use axum::extract::{Query, State};
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::InCourse;
use super::list::{Here, List};
use crate::app::App;
use crate::audit::{self, Filter, Logged};
use crate::courses::Member;
use crate::error::Result;
use crate::paging::Paging;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(list_audit_log))
}

/// Read the audit log
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/audit", tag = "grades",
    params(InCourse, Filter, Paging),
    responses((status = 200, description = "Newest first", body = List<Logged>)))]
async fn list_audit_log(
    State(app): State<App>,
    member: Member,
    here: Here,
    Query(paging): Query<Paging>,
    Query(filter): Query<Filter>,
) -> Result<Json<List<Logged>>> {
    Ok(here.list(audit::list(&app, &member, &filter, &paging).await?))
}
