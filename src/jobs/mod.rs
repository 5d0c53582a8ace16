//! The job queue, which lives in Postgres beside the data that its jobs are about.

mod driver;
mod offer;
mod queue;
mod register;
mod runner;
pub mod saved;
mod schedule;
mod slots;
mod taken;
mod tasks;
mod workers;

pub use offer::is_scratch_full;
pub use queue::{Priority, enqueue, migrate, release_all, withdraw, without_job};
pub use register::{Worker, live_workers, unmet_needs};
pub use schedule::{Owner, Urgency};
pub use slots::{Slots, Turn};
pub use tasks::{Explain, Grade, Mail, Refresh, Task, TryStaged};
pub use workers::{Crew, work};
