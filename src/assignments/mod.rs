//! A course's assignments and their versions.

mod brief;
mod copy;
mod find;
mod loaded;
mod publish;
mod runs;
mod show;

pub use brief::{Brief, Sample, brief, public_test};
pub use copy::copy_all;
pub use find::{Current, find, lock, no_such_assignment};
pub use loaded::{LoadedAssignments, load};
pub use publish::{Published, Source, publish, publish_for_preview};
pub use runs::{RunRequest, RunSlots, custom_run, reference};
pub use show::{AssignmentDetails, AssignmentSummary, download, handout, list, show};
