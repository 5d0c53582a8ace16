//! When work may be handed in, how often, and how late it is.

mod calendar;
mod change;
mod deadline;
mod extensions;
mod late_days;
mod position;
pub mod sittings;
mod terms;

pub use calendar::{Edge, days_late, read_time, show_time};
pub use change::{TermsChange, apply_terms, change_terms};
pub use deadline::Deadline;
pub use extensions::{Extension, NewExtension, extend, extensions, withdraw_extension};
pub use late_days::{LateDays, late_days, set_late_days};
pub use position::{Position, position};
pub use terms::{Arrival, Counting, HiddenBy, Reveal, Terms, terms};
