//! Winnable Klondike deals.

use std::time::Duration;

use pagella_engines::klondike::{Mode, Stop, WinnableDeal, fresh_seed, winnable_deal};
use serde::Deserialize;
use utoipa::IntoParams;

use super::solutions::SEARCH_LIMITS;
use super::{Partial, Visitor, busy, invalid};
use crate::app::App;
use crate::error::Result;
use crate::paging::Page;

const MAX_COUNT: u64 = 1000;
/// Keeps a reply near 150 KB.
const DEALS_PER_PAGE: usize = 100;
/// A page starts no further deal after this much CPU time.
const TIME_PER_PAGE: Duration = Duration::from_secs(1);

/// Which deals the caller wants.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DealRequest {
    /// A seed always gives the same deal. Without one, a seed is drawn.
    pub seed: Option<u64>,
    /// Asks for a list: the deals of this many consecutive seeds, up to 100 a page.
    #[param(minimum = 1, maximum = 1000)]
    pub count: Option<u64>,
    /// `fast` (the default) favours easy deals; `unbiased` keeps the hard ones too.
    #[param(inline)]
    pub mode: Option<Mode>,
    /// Where a list continues; `next` fills it in.
    pub after: Option<String>,
}

impl DealRequest {
    fn first_seed(&self) -> Result<u64> {
        let drawn = || {
            getrandom::u64()
                .map(fresh_seed)
                .map_err(|cause| anyhow::anyhow!(cause).into())
        };
        self.seed.map_or_else(drawn, Ok)
    }

    /// The next seed, and how many are still wanted.
    fn remaining(&self) -> Result<(u64, u64)> {
        let parse = |key: &str| {
            let (seed, count) = key.split_once('x')?;
            seed.parse().ok().zip(count.parse().ok())
        };
        let (seed, count) = match &self.after {
            Some(key) => {
                parse(key).ok_or_else(|| invalid("`after` is not from this list; follow `next`"))?
            }
            None => (self.first_seed()?, self.count.unwrap_or(1)),
        };
        match count {
            1..=MAX_COUNT => Ok((seed, count)),
            _ => Err(invalid(format!("`count` goes from 1 to {MAX_COUNT}"))),
        }
    }
}

/// One deal, with its solution.
pub async fn deal(app: &App, visitor: Visitor, request: DealRequest) -> Result<WinnableDeal> {
    let mode = request.mode.unwrap_or_default();
    let job = visitor.work(app, move |watch| {
        loop {
            match winnable_deal(request.first_seed()?, mode, SEARCH_LIMITS, &|| {
                watch.is_over()
            }) {
                Ok(deal) => return Ok(deal),
                Err(unfinished) if unfinished.stop == Stop::Cancelled => {
                    return Err(busy(
                        "Time ran out before a deal was found. Try again.",
                        Duration::ZERO,
                    ));
                }
                Err(unfinished) if request.seed.is_some() => return Err(invalid(unfinished)),
                // The caller chose no seed, so another will do.
                Err(_) => {}
            }
        }
    });
    job.await
}

/// A page of deals.
#[derive(Debug)]
pub struct Deals {
    /// In the order of their seeds.
    pub found: Partial<WinnableDeal>,
    /// The seeds passed over because the search for their deal met a limit.
    pub skipped: Vec<u64>,
}

/// The next deals of `count` consecutive seeds.
pub async fn deals(app: &App, visitor: Visitor, request: DealRequest) -> Result<Deals> {
    let (mut seed, mut wanted) = request.remaining()?;
    let mode = request.mode.unwrap_or_default();
    let job = visitor.work(app, move |watch| {
        let (mut items, mut skipped, mut cut_short) = (Vec::new(), Vec::new(), false);
        while wanted > 0 && items.len() < DEALS_PER_PAGE && !cut_short {
            match winnable_deal(seed, mode, SEARCH_LIMITS, &|| watch.is_over()) {
                Ok(deal) => items.push(deal),
                // This seed had only the end of the page's time: the next page starts with it.
                Err(unfinished) if unfinished.stop == Stop::Cancelled && !items.is_empty() => {
                    cut_short = true;
                    break;
                }
                Err(_) => skipped.push(seed),
            }
            (seed, wanted) = (seed.wrapping_add(1), wanted - 1);
            cut_short = wanted > 0 && (watch.is_over() || watch.has_used(TIME_PER_PAGE));
        }
        let after = (wanted > 0).then(|| format!("{seed}x{wanted}"));
        Ok(Deals {
            found: Partial {
                page: Page { items, after },
                cut_short,
            },
            skipped,
        })
    });
    job.await
}
