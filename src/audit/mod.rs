//! The append-only record of everything that can move a grade.

mod event;
mod list;
mod record;

pub use event::Event;
pub use list::{Filter, Logged, list};
pub use record::{Entry, record};
