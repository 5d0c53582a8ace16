//! Changing an assignment after grading has begun: see who gains and who loses, then apply.

mod afresh;
mod apply;
mod history;
mod preview;
mod staging;
mod trial;

pub use afresh::{Requeued, regrade_assignment, regrade_submission};
pub use apply::{Applied, apply};
pub use history::{EarlierResult, Version, results, versions};
pub use preview::{Change, Preview, preview};
pub use staging::{discard, stage};
pub(crate) use staging::{lock, put_in_force, set_staged};
pub use trial::{give_up_trials, try_staged};
