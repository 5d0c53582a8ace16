//! What a search may spend.

use serde::{Deserialize, Serialize};

/// Bounds on one search. They count work, not time, so the same call gives the same answer
/// on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// The most positions to open. The first pass, of up to 500, always runs.
    pub nodes: u64,
    /// The most bytes for remembered positions, itself capped at [`Limits::MAX_MEMORY`].
    /// A search that runs out forgets them and goes on, more slowly.
    pub memory: usize,
}

impl Limits {
    /// 512 MiB.
    pub const MAX_MEMORY: usize = 512 << 20;
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            nodes: 200_000_000,
            memory: Self::MAX_MEMORY,
        }
    }
}

/// Why a search ended without a verdict.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, utoipa::ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[schema(as = SearchStop)]
pub enum Stop {
    /// It opened as many positions as it was allowed.
    #[error("the search reached its limit of positions")]
    NodeLimit,
    /// Its caller no longer wanted the answer.
    #[error("the search was stopped")]
    Cancelled,
}

/// Counts the positions opened, and says when to stop.
pub(super) struct Budget<'a> {
    pub spent: u64,
    pub limit: u64,
    pub cancelled: &'a dyn Fn() -> bool,
}

impl Budget<'_> {
    pub fn spend(&mut self) -> Result<(), Stop> {
        if self.spent >= self.limit {
            return Err(Stop::NodeLimit);
        }
        self.spent += 1;
        if self.spent.is_multiple_of(1024) && (self.cancelled)() {
            return Err(Stop::Cancelled);
        }
        Ok(())
    }
}
