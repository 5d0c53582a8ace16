//! Pages of a list that must be worked out whole, such as a ranking. What follows a page is kept
//! for a while, so that the list is worked out once and no item moves between its pages.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard};

use chrono::{DateTime, TimeDelta, Utc};
use uuid::Uuid;

use super::{Page, Paging, foreign_key};
use crate::app::App;
use crate::courses::{Member, Role};
use crate::error::Result;
use crate::ids::UserId;

const KEPT_FOR: TimeDelta = TimeDelta::seconds(30);
/// Over all lists. Past it, the remainders that have waited longest go.
const MAX_ITEMS: usize = 20_000;

/// The lists that are being read. Losing one costs only time: it is worked out again.
#[derive(Default)]
pub struct Remainders(Mutex<VecDeque<Remainder>>);

/// A key alone gives nobody another's remainder, nor that of another list.
#[derive(PartialEq)]
struct Claim {
    reader: (UserId, Role),
    list: String,
    key: String,
}

struct Remainder {
    claim: Claim,
    read_at: DateTime<Utc>,
    room: usize,
    items: Box<dyn Any + Send>,
}

impl Remainders {
    fn lock(&self) -> MutexGuard<'_, VecDeque<Remainder>> {
        self.0.lock().expect("nothing panics while holding it")
    }

    fn take<T: 'static>(
        &self,
        claim: &Claim,
        now: DateTime<Utc>,
    ) -> Option<(VecDeque<T>, DateTime<Utc>)> {
        let mut kept = self.lock();
        kept.retain(|it| (now - it.read_at).abs() <= KEPT_FOR);
        let place = kept.iter().position(|it| it.claim == *claim)?;
        let Remainder { items, read_at, .. } = kept.remove(place)?;
        Some((*items.downcast().ok()?, read_at))
    }

    fn keep<T: Send + 'static>(&self, claim: Claim, items: VecDeque<T>, read_at: DateTime<Utc>) {
        let mut kept = self.lock();
        kept.push_back(Remainder {
            claim,
            read_at,
            room: items.capacity(),
            items: Box::new(items),
        });
        let mut total: usize = kept.iter().map(|it| it.room).sum();
        while total > MAX_ITEMS
            && let Some(oldest) = kept.pop_front()
        {
            total -= oldest.room;
        }
    }
}

impl Paging {
    /// A page of what `whole` returns. `list` names it, with all that selects and sorts it.
    pub(crate) async fn of_whole<T: Send + 'static>(
        &self,
        app: &App,
        member: &Member,
        list: String,
        whole: impl Future<Output = Result<Vec<T>>>,
    ) -> Result<Page<T>> {
        let limit = self.limit()?;
        let mut claim = Claim {
            reader: (member.caller.id, member.role),
            list,
            key: self.after.clone().unwrap_or_else(|| "0".into()),
        };
        let start = claim.key.split('.').next().unwrap_or_default();
        let start: usize = start.parse().map_err(|_| foreign_key())?;
        let now = app.now();
        let (mut rest, read_at) = match app.remainders.take(&claim, now) {
            Some(remainder) => remainder,
            None => (whole.await?.into_iter().skip(start).collect(), now),
        };
        let items: Vec<_> = rest.drain(..limit.min(rest.len())).collect();
        if rest.is_empty() {
            return Ok(Page { items, after: None });
        }
        claim.key = format!("{}.{}", start + limit, Uuid::new_v4().simple());
        let after = Some(claim.key.clone());
        app.remainders.keep(claim, rest, read_at);
        Ok(Page { items, after })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn past_the_limit_the_oldest_remainder_goes() {
        let claim = |key: &str| Claim {
            reader: (UserId(1), Role::Student),
            list: String::new(),
            key: key.into(),
        };
        let (remainders, now) = (Remainders::default(), DateTime::UNIX_EPOCH);
        for key in ["a", "b", "c"] {
            remainders.keep(claim(key), vec![0_u8; MAX_ITEMS / 2].into(), now);
        }
        let is_kept = ["a", "b", "c"].map(|key| remainders.take::<u8>(&claim(key), now).is_some());
        assert_eq!(is_kept, [false, true, true]);
    }
}
