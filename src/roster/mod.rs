//! Who is enrolled in a course.

mod import;
mod list;
mod read;

pub use import::{Imported, import};
pub use list::{Person, list};

/// The largest roster file, in bytes.
pub const MAX_BYTES: usize = 8 << 20;
