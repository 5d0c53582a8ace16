use axum::Json;
use axum::extract::{Query, State};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::api::list::Here;
use crate::app::App;
use crate::error::Result;
use crate::paging::Paging;
use crate::puzzles::{self, AnagramRequest, Comparison, PermutationRequest, PhrasePair, Visitor};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_anagrams))
        .routes(routes!(list_permutations))
        .routes(routes!(check_anagram))
}

#[derive(Serialize, ToSchema)]
struct AnagramList {
    /// Each anagram's words.
    items: Vec<Vec<String>>,
    /// The next page's URL; null once the search is complete.
    #[schema(required)]
    next: Option<String>,
    /// Whether the limit on work ended this page before it was full. `next` goes on from there.
    cut_short: bool,
}

/// List a phrase's anagrams
///
/// Sets of dictionary words that use exactly its letters, each set once.
#[utoipa::path(get, path = "/anagrams", tag = "puzzles", security(()), params(AnagramRequest, Paging),
    responses((status = 200, description = "A page of anagrams", body = AnagramList)))]
async fn list_anagrams(
    State(app): State<App>,
    visitor: Visitor,
    here: Here,
    Query(request): Query<AnagramRequest>,
    Query(paging): Query<Paging>,
) -> Result<Json<AnagramList>> {
    let found = puzzles::anagrams(&app, visitor, request, &paging).await?;
    Ok(Json(AnagramList {
        items: found.page.items,
        next: found.page.after.map(|key| here.after(&key)),
        cut_short: found.cut_short,
    }))
}

#[derive(Serialize, ToSchema)]
struct PermutationList {
    /// In alphabetical order.
    items: Vec<String>,
    /// The next page's URL; null on the last.
    #[schema(required)]
    next: Option<String>,
    /// How many there are on all pages: a string of digits, since it can have 90.
    #[schema(example = "24")]
    count: String,
}

/// List and count the distinct orders of a phrase's letters
#[utoipa::path(get, path = "/anagrams/permutations", tag = "puzzles", security(()),
    params(PermutationRequest, Paging),
    responses((status = 200, description = "A page of permutations", body = PermutationList)))]
async fn list_permutations(
    State(app): State<App>,
    visitor: Visitor,
    here: Here,
    Query(request): Query<PermutationRequest>,
    Query(paging): Query<Paging>,
) -> Result<Json<PermutationList>> {
    let found = puzzles::permutations(&app, visitor, request, &paging).await?;
    Ok(Json(PermutationList {
        items: found.page.items,
        next: found.page.after.map(|key| here.after(&key)),
        count: found.count,
    }))
}

/// Check whether two phrases are anagrams
#[utoipa::path(get, path = "/anagrams/check", tag = "puzzles", security(()), params(PhrasePair),
    responses((status = 200, description = "The answer, and any letters left over", body = Comparison)))]
async fn check_anagram(
    State(app): State<App>,
    visitor: Visitor,
    Query(pair): Query<PhrasePair>,
) -> Result<Json<Comparison>> {
    Ok(Json(puzzles::compare(&app, visitor, pair).await?))
}
