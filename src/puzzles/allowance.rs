//! How much one address may ask for: so many requests, and so much CPU time, a minute.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::busy;
use super::pool::Lane;
use crate::client_address::ClientAddress;
use crate::error::Result;

const MINUTE: Duration = Duration::from_secs(60);
/// The requests of one address that may wait while another of its own runs.
const WAITING_PER_ADDRESS: usize = 16;

/// The accounts of the addresses seen lately.
pub struct Allowances {
    requests: Option<(NonZeroU32, DefaultKeyedRateLimiter<ClientAddress>)>,
    seconds: u32,
    accounts: Mutex<Accounts>,
}

struct Accounts {
    by_address: HashMap<ClientAddress, Arc<Account>>,
    swept: Instant,
}

impl Allowances {
    /// Both figures are for a minute, and 0 lifts a limit.
    pub fn new(requests: u32, seconds: u32) -> Self {
        let limiter = |rate| (rate, RateLimiter::keyed(Quota::per_minute(rate)));
        Self {
            requests: NonZeroU32::new(requests).map(limiter),
            seconds,
            accounts: Mutex::new(Accounts {
                by_address: HashMap::new(),
                swept: Instant::now(),
            }),
        }
    }

    /// Counts a request, or refuses it as one too many.
    pub fn count_request(&self, address: ClientAddress) -> Result<()> {
        let Some((rate, limiter)) = &self.requests else {
            return Ok(());
        };
        limiter.check_key(&address).map_err(|refusal| {
            let reason = format!("One address may make {rate} requests a minute. Slow down.");
            busy(reason, refusal.wait_time_from(limiter.clock().now()))
        })
    }

    /// The address's account, opened if need be.
    pub fn account(&self, address: ClientAddress) -> Arc<Account> {
        let mut accounts = lock(&self.accounts);
        if accounts.swept.elapsed() > MINUTE {
            self.forget_idle_addresses(&mut accounts);
        }
        let account = accounts.by_address.entry(address).or_insert_with(|| {
            Arc::new(Account {
                lane: Lane::new(1, WAITING_PER_ADDRESS),
                seconds: self.seconds,
                repaid_at: Mutex::new(Instant::now()),
            })
        });
        Arc::clone(account)
    }

    fn forget_idle_addresses(&self, accounts: &mut Accounts) {
        accounts.swept = Instant::now();
        accounts
            .by_address
            .retain(|_, account| Arc::strong_count(account) > 1 || !account.debt().is_zero());
        accounts.by_address.shrink_to_fit();
        if let Some((_, limiter)) = &self.requests {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

/// One address's use of the pool. What a search costs is known only once it ends, so
/// unlike a request it is charged afterwards, and the account may be overdrawn.
pub struct Account {
    /// Runs one request at a time, so that no address can hold the whole pool.
    pub lane: Lane,
    seconds: u32,
    repaid_at: Mutex<Instant>,
}

impl Account {
    /// Refuses while more than a minute's allowance is owed.
    pub fn check(&self) -> Result<()> {
        let Some(wait) = self.debt().checked_sub(MINUTE) else {
            return Ok(());
        };
        let seconds = self.seconds;
        Err(busy(
            format!("One address may use {seconds} s of CPU a minute. Wait, or ask for less."),
            wait,
        ))
    }

    /// Records CPU time spent.
    pub fn charge(&self, spent: Duration) {
        let mut repaid_at = lock(&self.repaid_at);
        let owed = (spent * 60).checked_div(self.seconds).unwrap_or_default();
        *repaid_at = (*repaid_at).max(Instant::now()) + owed;
    }

    fn debt(&self) -> Duration {
        lock(&self.repaid_at).saturating_duration_since(Instant::now())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;

    fn address(last: u8) -> ClientAddress {
        ClientAddress::of([192, 0, 2, last].into(), &Default::default(), &[])
    }

    #[test]
    fn overdrawn_work_is_waited_off_at_the_allowed_rate() {
        let allowances = Allowances::new(0, 6);
        allowances
            .account(address(1))
            .charge(Duration::from_secs(5));
        assert!(allowances.account(address(1)).check().is_ok());
        allowances
            .account(address(1))
            .charge(Duration::from_secs(4));
        let refusal = allowances.account(address(1)).check();
        assert!(
            matches!(
                refusal,
                Err(Error::Busy {
                    retry_after_seconds: 25..=30,
                    ..
                })
            ),
            "{refusal:?}"
        );
        assert!(allowances.account(address(2)).check().is_ok());
    }

    #[test]
    fn an_address_is_forgotten_once_it_is_idle_and_owes_nothing() {
        let allowances = Allowances::new(1, 6);
        allowances.account(address(1));
        allowances
            .account(address(2))
            .charge(Duration::from_secs(5));
        let _in_use = allowances.account(address(3));
        let mut accounts = lock(&allowances.accounts);
        allowances.forget_idle_addresses(&mut accounts);
        let kept = [1, 2, 3].map(|last| accounts.by_address.contains_key(&address(last)));
        assert_eq!(kept, [false, true, true]);
    }
}
