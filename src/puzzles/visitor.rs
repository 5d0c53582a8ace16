//! A caller who has been let in.

use std::sync::Arc;
use std::time::Duration;

use super::allowance::Account;
use super::busy;
use super::pool::Watch;
use crate::app::App;
use crate::auth::Caller;
use crate::client_address::ClientAddress;
use crate::error::Result;

/// The right to one puzzle.
pub struct Visitor {
    account: Arc<Account>,
    metered: bool,
}

impl Visitor {
    /// Counts a request against `address`. Under `--demo`, a known caller is not counted.
    pub fn admit(app: &App, address: ClientAddress, caller: Option<&Caller>) -> Result<Self> {
        let allowances = &app.puzzles.allowances;
        let visitor = Self {
            account: allowances.account(address),
            metered: !(app.settings.demo && caller.is_some()),
        };
        if visitor.metered {
            allowances.count_request(address)?;
            visitor.account.check()?;
        }
        Ok(visitor)
    }

    /// Runs `job` in the pool, after this address's earlier requests, and charges for it.
    pub(super) async fn work<T: Send + 'static>(
        self,
        app: &App,
        job: impl FnOnce(&Watch) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let Self { account, metered } = self;
        let crowded = "This address has too many requests under way. Send them one at a time.";
        let turn = account
            .lane
            .enter()
            .await
            .ok_or_else(|| busy(crowded, Duration::from_secs(1)))?;
        if metered {
            // The requests ahead of this one may have used up the allowance.
            account.check()?;
        }
        let charged = move |watch: &Watch| {
            let outcome = job(watch);
            if metered {
                account.charge(watch.cpu_time());
            }
            drop(turn);
            outcome
        };
        app.puzzles.pool.run(&app.stopping, charged).await?
    }
}
