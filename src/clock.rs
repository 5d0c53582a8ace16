//! The time by which uploads are stamped and schedules fall due.

use std::path::PathBuf;

use chrono::{DateTime, SubsecRound, Utc};

/// Where the time comes from.
#[derive(Clone, Debug)]
pub enum Clock {
    /// The host's clock.
    System,
    /// A file holding an RFC 3339 time, so that a test can live through a term in seconds.
    File(PathBuf),
}

impl Clock {
    /// The time, to the microsecond, which is all that Postgres keeps.
    pub fn now(&self) -> DateTime<Utc> {
        let now = match self {
            Self::System => Utc::now(),
            Self::File(path) => std::fs::read_to_string(path)
                .ok()
                .and_then(|text| text.trim().parse().ok())
                .expect("the clock file holds an RFC 3339 time"),
        };
        now.trunc_subsecs(6)
    }
}
