use axum::Json;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, header};
use axum::response::{AppendHeaders, IntoResponse, Response};
use pagella_engines::klondike::WinnableDeal;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::api::list::Here;
use crate::app::App;
use crate::error::Result;
use crate::puzzles::{self, DealRequest, Deals, Visitor};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_deals))
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum DealReply {
    One(WinnableDeal),
    Several(DealList),
}

#[derive(Serialize, ToSchema)]
struct DealList {
    /// In the order of their seeds.
    items: Vec<WinnableDeal>,
    /// The next page's URL; null on the last.
    #[schema(required)]
    next: Option<String>,
    /// Whether the limit on work ended this page early. `next` goes on from there.
    cut_short: bool,
    /// Seeds whose unbiased deal was too hard to find within the limits.
    skipped: Vec<u64>,
}

/// Get winnable Klondike deals
///
/// One Draw-3 deal with its solution, or with `count` a list of them. `Accept: text/plain` gives
/// each deal's eight lines, with a blank line between deals.
#[utoipa::path(get, path = "/deals", tag = "puzzles", security(()), params(DealRequest),
    responses((status = 200, description = "The deal, or a page of deals",
        content((DealReply = "application/json"), (String = "text/plain")),
        headers(
            ("Pagella-Seed" = u64, description = "With text: the first deal's seed"),
            ("Link" = String, description = "With text: the next page"),
            ("Pagella-Cut-Short" = bool, description = "With text: present when `cut_short` is true"),
            ("Pagella-Skipped" = String, description = "With text: `skipped`, parted by commas"),
        ))))]
async fn get_deals(
    State(app): State<App>,
    visitor: Visitor,
    here: Here,
    headers: HeaderMap,
    Query(request): Query<DealRequest>,
) -> Result<impl IntoResponse> {
    let reply = if request.count.is_none() {
        DealReply::One(puzzles::deal(&app, visitor, request).await?)
    } else {
        let Deals { found, skipped } = puzzles::deals(&app, visitor, request).await?;
        DealReply::Several(DealList {
            items: found.page.items,
            next: found.page.after.map(|key| here.after(&key)),
            cut_short: found.cut_short,
            skipped,
        })
    };
    let body = if prefers_text(&headers) {
        as_text(reply)
    } else {
        Json(reply).into_response()
    };
    Ok(([(header::VARY, "Accept")], body))
}

/// The eight lines have no room for anything else, so the rest goes in headers.
fn as_text(reply: DealReply) -> Response {
    let list = match reply {
        DealReply::One(deal) => DealList {
            items: vec![deal],
            next: None,
            cut_short: false,
            skipped: Vec::new(),
        },
        DealReply::Several(list) => list,
    };
    let skipped = Vec::from_iter(list.skipped.iter().map(u64::to_string));
    let headers = [
        list.items
            .first()
            .map(|first| ("pagella-seed", first.seed.to_string())),
        list.next
            .map(|next| ("link", format!("<{next}>; rel=\"next\""))),
        list.cut_short.then(|| ("pagella-cut-short", "true".into())),
        (!skipped.is_empty()).then(|| ("pagella-skipped", skipped.join(", "))),
    ];
    let deals = Vec::from_iter(list.items.iter().map(|item| item.deal.to_string()));
    (
        AppendHeaders(headers.into_iter().flatten()),
        deals.join("\n"),
    )
        .into_response()
}

/// Whether `Accept` names plain text, and ranks it above JSON.
fn prefers_text(headers: &HeaderMap) -> bool {
    let lines = headers
        .get_all(header::ACCEPT)
        .iter()
        .filter_map(|line| line.to_str().ok());
    let (mut text, mut json) = (0.0, 0.0);
    for range in lines.flat_map(|line| line.split(',')) {
        let mut parts = range.split(';').map(str::trim);
        let kind = parts.next().unwrap_or_default().to_ascii_lowercase();
        let quality = parts
            .find_map(|part| part.strip_prefix("q=")?.parse().ok())
            .unwrap_or(1.0);
        match kind.as_str() {
            "text/plain" | "text/*" => text = quality,
            "application/json" => json = quality,
            _ => {}
        }
    }
    text > json
}
