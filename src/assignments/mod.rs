//! A course's assignments and their versions.

mod brief;
mod cache;
mod copy;
mod find;
mod loaded;
mod publication;
mod publish;
mod runs;
mod show;
mod statement;
mod storage;
mod upkeep;

pub use brief::{Brief, Sample, brief, public_test};
pub use copy::copy_all;
pub use find::{Current, find, lock, no_such_assignment};
pub use loaded::{LoadedAssignments, load, outline};
pub use publication::{
    Publication, PublicationStatus, Publishing, publication, publish, start_publishing, under_way,
};
pub use publish::{Published, Purpose, Source};
pub use runs::{RunRequest, RunSlots, custom_run, reference};
pub use show::{
    AssignmentDetails, AssignmentSummary, Zip, download, handout, list, show, unsupported,
};
pub use statement::{ShownStatement, formula_warnings, statement, statement_file};
pub use upkeep::keep_publishing;
