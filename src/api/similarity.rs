use axum::Json;
use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::{router::OpenApiRouter, routes};

use super::extract::{InAssignment, JsonBody};
use super::list::{Here, List};
use super::wait::Wait;
use crate::app::App;
use crate::courses::Member;
use crate::error::Result;
use crate::paging::{Page, Paging};
use crate::similarity::{
    self, Check, Cluster, Evidence, NewDecision, Omitted, PairFilter, SimilarPair,
};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(show_similarity, compare_work))
        .routes(routes!(list_similar_pairs))
        .routes(routes!(show_similar_pair))
        .routes(routes!(decide_pair, reopen_pair))
        .routes(routes!(list_clusters))
        .routes(routes!(list_left_out))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct InPair {
    /// The course's slug.
    #[allow(dead_code, reason = "`Member` reads it; it is here for the document")]
    course: String,
    /// The assignment's slug.
    slug: String,
    /// The pair's id.
    pair: i64,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Closeness {
    /// The lowest score that links two works, from 0 to 1: 0.5 by default.
    from: Option<f64>,
}

/// Look for copied work
///
/// Staff only. It runs in the background, as it also does in each scheduled refresh.
#[utoipa::path(post, path = "/courses/{course}/assignments/{slug}/similarity", tag = "similarity",
    params(InAssignment, Wait),
    responses((status = 202, description = "The comparison", body = Check)))]
async fn compare_work(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(wait): Query<Wait>,
) -> Result<(StatusCode, Json<Check>)> {
    let check = similarity::request(&app, &member, &path.slug, wait.duration()?).await?;
    Ok((StatusCode::ACCEPTED, Json(check)))
}

/// Read the latest comparison, with the class's distribution
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/similarity", tag = "similarity",
    params(InAssignment, Wait),
    responses((status = 200, description = "The comparison", body = Check)))]
async fn show_similarity(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InAssignment>,
    Query(wait): Query<Wait>,
) -> Result<Json<Check>> {
    Ok(Json(
        similarity::check(&app, &member, &path.slug, wait.duration()?).await?,
    ))
}

/// List similar pairs, the highest first
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/similarity/pairs", tag = "similarity",
    params(InAssignment, PairFilter, Paging),
    responses((status = 200, description = "A page of pairs", body = List<SimilarPair>)))]
async fn list_similar_pairs(
    State(app): State<App>,
    member: Member,
    here: Here,
    Path(path): Path<InAssignment>,
    Query(filter): Query<PairFilter>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<SimilarPair>>> {
    Ok(here.list(similarity::pairs(&app, &member, &path.slug, &filter, &paging).await?))
}

/// Read a pair, with its passages and both texts
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/similarity/pairs/{pair}", tag = "similarity",
    params(InPair),
    responses((status = 200, description = "The evidence", body = Evidence)))]
async fn show_similar_pair(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InPair>,
) -> Result<Json<Evidence>> {
    Ok(Json(
        similarity::evidence(&app, &member, &path.slug, path.pair).await?,
    ))
}

/// Dismiss a pair, or annul work for it
///
/// Staff dismiss, and instructors annul. Later comparisons keep the decision.
#[utoipa::path(put, path = "/courses/{course}/assignments/{slug}/similarity/pairs/{pair}/decision", tag = "similarity",
    params(InPair), request_body = NewDecision,
    responses((status = 204, description = "Decided")))]
async fn decide_pair(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InPair>,
    JsonBody(body): JsonBody<NewDecision>,
) -> Result<StatusCode> {
    similarity::decide(&app, &member, &path.slug, path.pair, body).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Take a decision off a pair
///
/// Staff only. Work that was annulled stays so until its annulment is reversed.
#[utoipa::path(delete, path = "/courses/{course}/assignments/{slug}/similarity/pairs/{pair}/decision", tag = "similarity",
    params(InPair),
    responses((status = 204, description = "The pair is open")))]
async fn reopen_pair(
    State(app): State<App>,
    member: Member,
    Path(path): Path<InPair>,
) -> Result<StatusCode> {
    similarity::reopen(&app, &member, &path.slug, path.pair).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List the groups of three or more that close pairs connect
///
/// Staff only. Dismissed pairs connect nothing.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/similarity/clusters", tag = "similarity",
    params(InAssignment, Closeness),
    responses((status = 200, description = "The clusters, the largest first", body = List<Cluster>)))]
async fn list_clusters(
    State(app): State<App>,
    member: Member,
    here: Here,
    Path(path): Path<InAssignment>,
    Query(Closeness { from }): Query<Closeness>,
) -> Result<Json<List<Cluster>>> {
    let items = similarity::clusters(&app, &member, &path.slug, from).await?;
    Ok(here.list(Page { items, after: None }))
}

/// List what the last comparison left out, and why
///
/// Staff only.
#[utoipa::path(get, path = "/courses/{course}/assignments/{slug}/similarity/left-out", tag = "similarity",
    params(InAssignment, Paging),
    responses((status = 200, description = "A page of files and submissions", body = List<Omitted>)))]
async fn list_left_out(
    State(app): State<App>,
    member: Member,
    here: Here,
    Path(path): Path<InAssignment>,
    Query(paging): Query<Paging>,
) -> Result<Json<List<Omitted>>> {
    Ok(here.list(similarity::omissions(&app, &member, &path.slug, &paging).await?))
}
