//! Brings results up to date and publishes them, on request and on each course's schedule.

mod finish;
mod history;
mod pseudonyms;
mod publish;
mod release;
mod schedule;
mod stale;
mod start;
mod table;

pub use history::{Refresh, RefreshStatus, Timetable, list, show, timetable};
pub use release::release;
pub use schedule::{Schedule, keep_schedules};
pub use stale::requeue_assignment;
pub use start::{refresh, start_scheduled};
pub use table::{TableHead, TableRow, own_row, results_table};
