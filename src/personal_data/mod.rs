//! All that is kept about one person: handing it over, and erasing it.

mod erase;
mod export;

pub use erase::{Erased, erase};
pub use export::export;

use crate::error::Error;

fn no_such_user(username: &str) -> Error {
    Error::NotFound(format!(
        "There is no user {}.",
        crate::names::quoted(username)
    ))
}
