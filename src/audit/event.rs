use chrono::{DateTime, Utc};
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::courses::Role;
use crate::deadlines::{Extension, Terms};
use crate::judgement::RubricItem;

/// What happened. Events are stored for good, so they hold nothing that names a person, and a
/// variant is never renamed or removed.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = AuditEvent)]
pub enum Event {
    /// An upload was accepted.
    Submitted,
    /// A result was stored.
    Graded {
        /// Of the assignment.
        version: i32,
        /// The tests' grade plus the bonus.
        #[serde(with = "pagella_core::decimal")]
        total: Decimal,
    },
    /// Staff had a submission, or all of an assignment's, graded again from nothing.
    GradedAgain,
    /// A student picked the submission that counts.
    Chosen,
    /// An assignment's dates or rules changed.
    TermsChanged {
        /// As they are now.
        terms: Terms,
    },
    /// The course's allowance of late days changed.
    LateDaysChanged {
        /// For each student.
        days: i32,
    },
    /// An extension was granted, changed or withdrawn.
    Extended {
        /// Null when withdrawn.
        extension: Option<Extension>,
    },
    /// An exam sitting was added, moved or removed.
    SittingChanged {
        /// Its slug.
        sitting: String,
        /// Null when removed.
        starts_at: Option<DateTime<Utc>>,
    },
    /// A student's exam sitting was chosen.
    SittingChosen {
        /// Its slug.
        sitting: String,
    },
    /// A student joined a pair.
    Paired,
    /// A student's pair ended.
    Unpaired,
    /// The rubric changed.
    RubricChanged {
        /// As it is now.
        items: Vec<RubricItem>,
    },
    /// A rubric item was marked.
    Marked {
        /// Its slug.
        item: String,
        /// Null when the mark was taken away.
        #[serde(with = "pagella_core::decimal::option")]
        points: Option<Decimal>,
    },
    /// A test that needed review was decided.
    Reviewed {
        /// Its name.
        test: String,
        /// Null when the decision was withdrawn.
        passed: Option<bool>,
    },
    /// A bonus that was withheld for stored answers was given after all.
    BonusGranted,
    /// It was refused.
    BonusRefused,
    /// That ruling was withdrawn.
    BonusRulingWithdrawn,
    /// A total was set by hand.
    Overridden {
        /// The new total.
        #[serde(with = "pagella_core::decimal")]
        total: Decimal,
    },
    /// An override was withdrawn.
    OverrideWithdrawn,
    /// A student's work was annulled.
    Annulled,
    /// An annulment was reversed.
    Reinstated,
    /// A similar pair was found to be no copy.
    PairDismissed {
        /// Its id.
        pair: i64,
    },
    /// Work was annulled for a similar pair.
    PairUpheld {
        /// Its id.
        pair: i64,
    },
    /// A decision was taken off a similar pair.
    PairReopened {
        /// Its id.
        pair: i64,
    },
    /// A student asked for another look.
    RegradeRequested,
    /// Staff answered that request.
    RegradeAnswered,
    /// Students can now see the whole grade.
    Released,
    /// A release was taken back.
    ReleaseWithdrawn,
    /// A version of an assignment began to be previewed.
    VersionStaged {
        /// Which.
        version: i32,
    },
    /// Its preview ended, and it was not applied.
    VersionDiscarded {
        /// Which.
        version: i32,
    },
    /// A version came into force, for the first time or again.
    VersionApplied {
        /// Which.
        version: i32,
    },
    /// The course's time zone changed, and with it where days of lateness end.
    TimeZoneChanged {
        /// As it is now.
        zone: String,
    },
    /// A member's role changed, or they were removed or brought back.
    RoleChanged {
        /// Null when removed.
        role: Option<Role>,
    },
    /// An instructor confirmed a member's account, or kept it out.
    HoldChanged {
        /// False when confirmed.
        held: bool,
    },
    /// A person's data was erased.
    Erased,
}
