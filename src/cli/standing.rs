//! What `pagella submit` says about the grade that counts, before an upload and after it.

use std::fmt::{self, Formatter};

use rust_decimal::Decimal;
use serde::Deserialize;

use crate::grades::NextUpload;

/// The `standing` of a report.
#[derive(Deserialize)]
pub struct Standing {
    #[serde(with = "pagella_core::decimal")]
    max_grade: Decimal,
    #[serde(flatten)]
    grade: Steps,
    this_submission: ThisSubmission,
}

#[derive(Deserialize)]
struct ThisSubmission {
    counts: Option<bool>,
    #[serde(flatten)]
    worth: Steps,
}

#[derive(Deserialize)]
struct Steps {
    #[serde(with = "pagella_core::decimal::option")]
    total: Option<Decimal>,
    provisional: bool,
    lines: Vec<Line>,
}

#[derive(Deserialize)]
struct Line {
    text: String,
    #[serde(with = "pagella_core::decimal")]
    points: Decimal,
}

impl Standing {
    /// Whether the grade is something other than this submission's score.
    pub fn differs_from(&self, score: Decimal) -> bool {
        self.this_submission.counts != Some(true) || self.grade.total != Some(score)
    }

    pub fn has_total(&self) -> bool {
        self.grade.total.is_some()
    }

    /// The grade in one line.
    pub fn headline(&self) -> String {
        match self.grade.total {
            Some(total) => format!("Your grade: {total} / {}", self.max_grade),
            None => "Your grade is not shown yet.".into(),
        }
    }
}

/// The headline, its steps, and whether it comes from this submission.
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline())?;
        for Line { text, points } in &self.grade.lines {
            writeln!(f, "  {:>7}  {text}", points.to_string())?;
        }
        if self.grade.provisional {
            writeln!(f, "Points given by hand are still to come.")?;
        }
        match (
            self.this_submission.counts,
            self.this_submission.worth.total,
        ) {
            (Some(true), _) => Ok(()),
            (None, _) => writeln!(
                f,
                "The best submission counts, and it is not known yet which that is."
            ),
            (Some(false), Some(total)) => {
                writeln!(f, "Another submission counts. This one would give {total}.")
            }
            (Some(false), None) => writeln!(f, "Another submission counts."),
        }
    }
}

/// What a late upload will cost, or `None` for one that is on time.
pub fn late_warning(next: &NextUpload) -> Option<String> {
    let days = |count: u32| format!("{count} day{}", if count == 1 { "" } else { "s" });
    let mut sentences = Vec::new();
    if next.days_late > 0 {
        let (late, percent) = (days(next.days_late), next.penalty_percent);
        sentences.push(format!(
            "An upload now is {late} late, and loses {percent}% of its points."
        ));
        if next.late_days_spent > 0 {
            sentences.push(format!(
                "It spends {} of your late days.",
                next.late_days_spent
            ));
        }
        if next.replaces {
            let what = (next.total_now).map_or("earlier submission".into(), |total| {
                format!("grade of {total}")
            });
            sentences.push(format!(
                "It will replace your {what}, even if it is worth less."
            ));
        }
    }
    if next.partner_days_late > next.days_late {
        let late = days(next.partner_days_late);
        sentences.push(format!(
            "For your partner it is {late} late, and can lower their grade."
        ));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}
