//! A winnable Klondike deal, or the visitor's own, with a solution to step through.

use askama::Template;
use axum::response::Response;
use pagella_engines::klondike::{Deal, Verdict, WinnableDeal, parse_solution};

use super::admit;
use super::table::Replay;
use crate::client_address::ClientAddress;
use crate::error::Error;
use crate::puzzles::{self, DealRequest, invalid};
use crate::web::{Form, Result, Visit, respond};

#[derive(Template)]
#[template(path = "puzzles/deals.html")]
struct DealPage {
    v: Visit,
    query: Form,
    drawn: Option<(WinnableDeal, Replay)>,
}

pub async fn draw(mut v: Visit, address: ClientAddress, query: Form) -> Result<Response> {
    let draw = async {
        if query
            .optional("seed")
            .is_some_and(|seed| seed.parse::<u64>().is_err())
        {
            return Err(Error::Invalid(
                "A seed is a whole number, 0 or more. Leave it blank to draw one.".into(),
            )
            .into());
        }
        let request: DealRequest = query.read()?;
        Ok(puzzles::deal(&v.app, admit(&v, address)?, request).await?)
    };
    let outcome = draw.await;
    let drawn = v.answer(outcome).map(|drawn| {
        let replay = Replay::new(
            &v,
            v.link().set("seed", drawn.seed),
            &drawn.deal,
            &drawn.solution,
            &query,
        );
        (drawn, replay)
    });
    respond(v.status(), DealPage { v, query, drawn })
}

#[derive(Template)]
#[template(path = "puzzles/own_deal.html")]
struct OwnDealPage {
    v: Visit,
    query: Form,
    decided: Option<Decided>,
}

struct Decided {
    wins: bool,
    outcome: String,
    replay: Replay,
}

pub async fn decide(mut v: Visit, address: ClientAddress, query: Form) -> Result<Response> {
    let mut decided = None;
    if query.optional("deal").is_some() {
        let outcome = solve_or_check(&v, address, &query).await;
        decided = v.answer(outcome);
    }
    respond(v.status(), OwnDealPage { v, query, decided })
}

/// Checks the visitor's moves if there are any, and otherwise looks for some.
async fn solve_or_check(v: &Visit, address: ClientAddress, query: &Form) -> Result<Decided> {
    let deal: Deal = query.text("deal").parse().map_err(invalid)?;
    let mut moves = parse_solution(query.text("moves")).map_err(invalid)?;
    let visitor = admit(v, address)?;
    let (wins, outcome) = if moves.is_empty() {
        let decision = puzzles::solve(&v.app, visitor, deal.clone()).await?;
        moves = decision.solution.unwrap_or_default();
        (
            decision.verdict == Verdict::Winnable,
            v.name("decision", decision.verdict).to_string(),
        )
    } else {
        let check = puzzles::check_solution(&v.app, visitor, deal.clone(), moves.clone()).await?;
        (check.wins, v.whole_sentence(&check.detail))
    };
    Ok(Decided {
        wins,
        outcome,
        replay: Replay::new(v, v.link(), &deal, &moves, query),
    })
}
