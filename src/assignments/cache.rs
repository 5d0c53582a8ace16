//! Keeps what was made from a version, within a number of bytes.

use moka::ops::compute::Op;
use moka::policy::EvictionPolicy;

use super::Current;
use crate::error::Result;

/// What anything counts for, so that entries and their open files are few.
const LEAST_WEIGHT: u64 = 128 << 10;

/// A version, and how many times the toolchains had changed when it was read.
pub type Key = (Current, u64);

#[derive(Clone)]
pub struct Cache<T>(moka::future::Cache<Key, T>);

impl<T: Clone + Send + Sync + 'static> Cache<T> {
    pub fn new(bytes: u64, weight: fn(&T) -> u64) -> Self {
        // One that weighed more than the whole cache would be read again for every use.
        let weigher = move |_: &Key, value: &T| weight(value).clamp(LEAST_WEIGHT, bytes / 2) as u32;
        let builder = moka::future::Cache::builder()
            .max_capacity(bytes)
            .weigher(weigher)
            .eviction_policy(EvictionPolicy::lru());
        Self(builder.build())
    }

    /// Callers who arrive together make it once, and it is kept even if they all leave.
    pub async fn get_or_make<F>(&self, key: Key, make: impl FnOnce() -> F) -> Result<T>
    where
        F: Future<Output = Result<T>> + Send + 'static,
    {
        if let Some(value) = self.0.get(&key).await {
            return Ok(value);
        }
        let (cache, making) = (self.0.clone(), make());
        let task = tokio::spawn(async move {
            let entry = cache.entry(key).and_try_compute_with(|known| async move {
                match known {
                    Some(_) => Ok(Op::Nop),
                    None => making.await.map(Op::Put),
                }
            });
            let value = entry.await?.unwrap().into_value();
            cache.run_pending_tasks().await;
            Ok(value)
        });
        task.await?
    }

    pub async fn insert(&self, key: Key, value: T) {
        self.0.insert(key, value).await;
        self.0.run_pending_tasks().await;
    }
}
