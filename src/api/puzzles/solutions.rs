use axum::Json;
use axum::body::Body;
use axum::extract::State;
use pagella_engines::klondike::{Deal, Decision, Move, parse_moves, parse_solution};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use utoipa::ToSchema;
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::api::extract::read_body;
use crate::app::App;
use crate::error::{Error, Result};
use crate::puzzles::{self, SolutionCheck, Visitor, invalid};

/// Room for the longest solution that the referee takes.
const MAX_BODY: usize = 256 << 10;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(solve_deal))
        .routes(routes!(check_solution))
}

/// Decide a Klondike deal
///
/// The body is the eight lines, or JSON. `unwinnable` comes only from a complete search; one
/// that meets a limit is `undecided`, and `stopped` says which.
#[utoipa::path(post, path = "/deals/solve", tag = "puzzles", security(()),
    request_body(content((Deal = "application/json"), (String = "text/plain"))),
    responses((status = 200, description = "The verdict", body = Decision)))]
async fn solve_deal(
    State(app): State<App>,
    visitor: Visitor,
    body: Body,
) -> Result<Json<Decision>> {
    let text = read_text(body).await?;
    let deal = json(&text).unwrap_or_else(|| text.parse().map_err(invalid))?;
    Ok(Json(puzzles::solve(&app, visitor, deal).await?))
}

#[derive(Deserialize, ToSchema)]
struct SolvedDeal {
    #[serde(flatten)]
    deal: Deal,
    /// Up to 10,000 moves.
    #[schema(value_type = Vec<Move>)]
    solution: Vec<String>,
}

/// Check a Klondike solution
///
/// The body is JSON, such as a served deal, or the eight lines followed by one move a line.
#[utoipa::path(post, path = "/deals/check", tag = "puzzles", security(()),
    request_body(content((SolvedDeal = "application/json"), (String = "text/plain"))),
    responses((status = 200, description = "Whether it wins, or its first illegal move", body = SolutionCheck)))]
async fn check_solution(
    State(app): State<App>,
    visitor: Visitor,
    body: Body,
) -> Result<Json<SolutionCheck>> {
    let text = read_text(body).await?;
    let (deal, solution) = match json(&text).transpose()? {
        Some(SolvedDeal { deal, solution }) => (deal, parse_moves(&solution).map_err(invalid)?),
        None => deal_then_moves(&text)?,
    };
    Ok(Json(
        puzzles::check_solution(&app, visitor, deal, solution).await?,
    ))
}

async fn read_text(body: Body) -> Result<String> {
    let bytes = read_body(body, MAX_BODY, "request")
        .await
        .map_err(|error| match error {
            Error::TooLarge(_) => Error::TooLarge(format!(
                "The request is too large: the limit is {} KiB.",
                MAX_BODY >> 10
            )),
            other => other,
        })?;
    Ok(pagella_core::text::unix_line_ends(&pagella_core::text::decode(&bytes)).into_owned())
}

/// `None` when the text is not JSON. The content type is no guide: `curl -d` calls both a form.
fn json<T: DeserializeOwned>(text: &str) -> Option<Result<T>> {
    let wrong = |cause| invalid(format!("the JSON body is wrong: {cause}"));
    text.trim_start()
        .starts_with('{')
        .then(|| serde_json::from_str(text).map_err(wrong))
}

fn deal_then_moves(text: &str) -> Result<(Deal, Vec<Move>)> {
    let lines: Vec<&str> = text.lines().collect();
    let ninth = (0..lines.len())
        .filter(|&line| !lines[line].trim().is_empty())
        .nth(8);
    let (deal, moves) = lines.split_at(ninth.unwrap_or(lines.len()));
    // Blank lines stand in for the deal, so that an error names the caller's own line.
    let moves = "\n".repeat(deal.len()) + &moves.join("\n");
    Ok((
        deal.join("\n").parse().map_err(invalid)?,
        parse_solution(&moves).map_err(invalid)?,
    ))
}
