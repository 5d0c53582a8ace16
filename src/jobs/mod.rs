//! The job queue, which lives in Postgres beside the data that its jobs are about.

mod queue;
mod tasks;
mod workers;

pub use queue::{Priority, enqueue, migrate};
pub use tasks::{Explain, Grade, Mail, Refresh, TryStaged};
pub use workers::work;
