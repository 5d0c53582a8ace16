//! Lists come in pages that continue after a key, so a page costs the same wherever it lies.

mod remainders;

use std::str::FromStr;

use serde::Deserialize;
use utoipa::IntoParams;

pub use remainders::Remainders;

use crate::error::{Error, Result};

const DEFAULT_LIMIT: u16 = 500;
const MAX_LIMIT: u16 = 1000;

/// Which page the caller wants.
#[derive(Debug, Default, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// Where to continue; `next` fills it in.
    pub after: Option<String>,
    /// Items a page: 500 by default.
    #[param(minimum = 1, maximum = 1000)]
    pub limit: Option<u16>,
}

/// Some items, and the key after which the rest follow.
#[derive(Debug)]
pub struct Page<T> {
    /// This page's items.
    pub items: Vec<T>,
    /// `None` on the last page.
    pub after: Option<String>,
}

impl Paging {
    /// How many rows to ask for: one more than the page holds shows whether another follows.
    pub fn rows(&self) -> Result<i64> {
        Ok(self.limit()? as i64 + 1)
    }

    fn limit(&self) -> Result<usize> {
        match self.limit.unwrap_or(DEFAULT_LIMIT) {
            limit @ 1..=MAX_LIMIT => Ok(limit.into()),
            _ => Err(Error::Invalid(format!(
                "`limit` goes from 1 to {MAX_LIMIT}."
            ))),
        }
    }

    /// The key to continue after, for lists whose key is not text.
    pub fn key<K: FromStr>(&self) -> Result<Option<K>> {
        let key = self.after.as_deref().map(str::parse).transpose();
        key.map_err(|_| foreign_key())
    }

    /// Cuts the rows that [`Self::rows`] asked for down to a page.
    pub fn page<T>(&self, mut items: Vec<T>, key: impl Fn(&T) -> String) -> Page<T> {
        let limit = usize::from(self.limit.unwrap_or(DEFAULT_LIMIT));
        let more = items.len() > limit;
        items.truncate(limit);
        let after = items.last().filter(|_| more).map(key);
        Page { items, after }
    }
}

fn foreign_key() -> Error {
    Error::Invalid("`after` is not from this list. Follow `next`.".into())
}

impl<T> Page<T> {
    /// The same page with each item converted.
    pub fn map<U>(self, convert: impl FnMut(T) -> U) -> Page<U> {
        Page {
            items: self.items.into_iter().map(convert).collect(),
            after: self.after,
        }
    }
}
