//! Grading a whole class at once, from the zip of its work that Moodle or Canvas gives.

mod archive;
mod canvas;
mod folders;
mod groups;
mod identify;
mod import;

pub use archive::{ClassArchive, MAX_BYTES};
pub use folders::{Author, Origin};
pub use groups::authors_of_rows;
pub use import::{FolderOutcome, ImportedArchive, OwnWork, import};
