use std::fmt;

use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

/// One step toward a total. A standing's lines add up to it.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[schema(as = GradeLine)]
pub struct Line {
    /// Why.
    #[serde(flatten)]
    pub reason: Reason,
    /// The same in English.
    pub text: String,
    /// What it adds, or takes away.
    #[serde(with = "pagella_core::decimal")]
    pub points: Decimal,
}

/// Why points are added or taken away.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[schema(as = GradeReason)]
pub enum Reason {
    /// The tests that passed.
    Tests,
    /// The bonus.
    Bonus,
    /// A rubric item.
    Mark {
        /// Its slug.
        item: String,
        /// Its name for people.
        title: String,
        /// What it can earn.
        #[serde(with = "pagella_core::decimal")]
        max_points: Decimal,
        /// What the marker wrote.
        comment: Option<String>,
    },
    /// Lateness that the student's allowance covers.
    LateDays {
        /// How many were spent.
        days: u32,
    },
    /// Lateness beyond the allowance.
    LatePenalty {
        /// How many days.
        days: u32,
        /// The share of the points that is lost.
        #[serde(with = "pagella_core::decimal")]
        percent: Decimal,
    },
    /// Everything arrived after this student's close.
    AfterClose,
    /// An instructor set the total.
    Override {
        /// Why.
        reason: String,
    },
    /// An instructor annulled the work.
    Annulment {
        /// Why.
        reason: String,
    },
}

impl Line {
    pub(super) fn new(reason: Reason, points: Decimal) -> Self {
        Self {
            text: reason.to_string(),
            reason,
            points: points.normalize(),
        }
    }
}

/// Whether nothing but the tests and the bonus makes up the total.
pub fn is_score_alone(lines: &[Line]) -> bool {
    (lines.iter()).all(|line| matches!(line.reason, Reason::Tests | Reason::Bonus))
}

/// What the rubric's marks add, if there are any.
pub fn marks_among(lines: &[Line]) -> Option<Decimal> {
    let marks = (lines.iter()).filter(|line| matches!(line.reason, Reason::Mark { .. }));
    marks
        .map(|line| line.points)
        .reduce(|sum, points| sum + points)
}

impl fmt::Display for Reason {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let plural = |days: &u32| if *days == 1 { "" } else { "s" };
        match self {
            Self::Tests => write!(out, "Tests"),
            Self::Bonus => write!(out, "Bonus"),
            Self::Mark {
                title, max_points, ..
            } => write!(out, "{title}, out of {}", max_points.normalize()),
            Self::LateDays { days } => write!(out, "{days} late day{} spent", plural(days)),
            Self::LatePenalty { days, percent } => {
                write!(out, "{days} day{} late: {percent}% off", plural(days))
            }
            Self::AfterClose => write!(out, "It arrived after the close"),
            Self::Override { reason } => write!(out, "Set by an instructor: {reason}"),
            Self::Annulment { reason } => write!(out, "Annulled: {reason}"),
        }
    }
}
