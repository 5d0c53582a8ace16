//! Brings results up to date, on request and on each course's schedule.

mod schedule;
mod stale;

pub use schedule::{Schedule, keep_schedules};
pub use stale::{Refreshed, refresh, requeue_stale};
