//! Turns an assignment and a submission into a report.

pub mod languages;

/// Call first in `main`: when this process is a sandbox helper, does that work and exits.
pub fn run_helper_if_asked() {}
