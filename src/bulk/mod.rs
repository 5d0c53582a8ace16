//! Grading a whole class at once, from the zip that Moodle's "Download all submissions" gives.

mod archive;
mod folders;
mod groups;
mod import;

pub use archive::{ClassArchive, MAX_BYTES};
pub use folders::Author;
pub use groups::authors_of_rows;
pub use import::{FolderOutcome, ImportedArchive, import};
