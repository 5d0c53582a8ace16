//! Addresses with a query.

use std::fmt::{self, Display};

use super::Visit;

/// An address under construction. It displays with its query encoded.
#[derive(Clone)]
pub struct Link {
    path: String,
    query: Vec<(String, String)>,
}

impl Link {
    /// Starts from a path, with or without a query.
    pub fn to(address: impl Display) -> Self {
        let address = address.to_string();
        let (path, query) = address.split_once('?').unwrap_or((&address, ""));
        Self {
            path: path.into(),
            query: serde_urlencoded::from_str(query).unwrap_or_default(),
        }
    }

    /// Replaces a field. An empty value removes it.
    pub fn set(mut self, name: &str, value: impl Display) -> Self {
        self.query.retain(|field| field.0 != name);
        let value = value.to_string();
        if !value.is_empty() {
            self.query.push((name.into(), value));
        }
        self
    }
}

impl Display for Link {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let query = serde_urlencoded::to_string(&self.query).map_err(|_| fmt::Error)?;
        let mark = if query.is_empty() { "" } else { "?" };
        write!(formatter, "{}{mark}{query}", self.path)
    }
}

impl Visit {
    /// This page's address, to change a field of.
    pub fn link(&self) -> Link {
        Link::to(&self.address).set("wait", "")
    }
}
