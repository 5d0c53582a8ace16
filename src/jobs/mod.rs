//! The job queue, which lives in Postgres beside the data that its jobs are about.

mod driver;
mod offer;
mod queue;
mod register;
pub mod saved;
mod tasks;
mod workers;

pub use offer::is_scratch_full;
pub use queue::{Priority, enqueue, migrate, release_all, withdraw, without_job};
pub use register::{Worker, live_workers, unmet_needs};
pub use tasks::{Explain, Grade, Mail, Refresh, TryStaged};
pub use workers::{Crew, work};
