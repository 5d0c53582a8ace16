use chrono::{DateTime, Utc};
use chrono_tz::Tz;
use serde::Serialize;
use utoipa::ToSchema;

use super::calendar::{add_days, days_late};
use super::{Extension, Terms};

/// One student's own dates, after their exam sitting and any extension.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Deadline {
    /// Work that arrives after this is late.
    pub due_at: Option<DateTime<Utc>>,
    /// Work that arrives after this is refused, or does not count.
    pub closes_at: Option<DateTime<Utc>>,
    /// The dates depend on an exam sitting that is not chosen yet.
    pub needs_sitting: bool,
}

impl Deadline {
    /// Works out the dates. `sitting` is when the student's chosen sitting starts.
    pub fn new(
        terms: &Terms,
        extension: Option<&Extension>,
        sitting: Option<DateTime<Utc>>,
        zone: Tz,
    ) -> Self {
        let before_sitting = terms.days_before_sitting.zip(sitting);
        let before_sitting =
            before_sitting.map(|(days, starts)| add_days(starts, -i64::from(days), zone));
        let extended_due = extension.and_then(|extension| extension.due_at);
        let extended_close = extension.and_then(|extension| extension.closes_at);
        let needs_sitting =
            terms.days_before_sitting.is_some() && sitting.or(extended_due).is_none();

        // An extension only ever moves a date later: it sets none where the others have none.
        let usual_due = before_sitting.or(terms.due_at);
        let due_at = if terms.days_before_sitting.is_some() || usual_due.is_some() {
            usual_due.max(extended_due)
        } else {
            None
        };
        let takes_late_work = terms.late_penalty_percent.is_some();
        let usual_close = terms.closes_at.or(due_at.filter(|_| !takes_late_work));
        let closes_at =
            usual_close.and_then(|usual| Some(usual).max(extended_due).max(extended_close));
        Self {
            due_at,
            closes_at,
            needs_sitting,
        }
    }

    /// Whether `time` is past the close.
    pub fn is_closed(&self, time: DateTime<Utc>) -> bool {
        self.closes_at.is_some_and(|closes_at| time > closes_at)
    }

    /// How late work is that arrived at `time`.
    pub fn days_late(&self, time: DateTime<Utc>, zone: Tz) -> u32 {
        self.due_at
            .map_or(0, |due_at| days_late(due_at, time, zone))
    }
}
