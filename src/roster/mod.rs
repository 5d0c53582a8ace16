//! Who is enrolled in a course, and how they get in.

mod cells;
mod columns;
mod correct;
mod import;
pub mod invitations;
mod list;
mod matching;
pub mod members;
mod plan;
mod read;
mod remarks;
mod store;

pub use columns::{Layout, Mapping};
pub use correct::{Correction, correct};
pub use import::{ImportOptions, Imported, NewMember, enrol, import, layout};
pub use list::{Person, list};
pub use plan::{Action, Change};
pub use read::OutsideIds;

/// The largest roster file, in bytes.
pub const MAX_BYTES: usize = 8 << 20;
