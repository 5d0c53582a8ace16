use std::fmt;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Report, TestReport};
use crate::feedback::StoredAnswers;
use crate::spec::{BonusScale, BonusStep};

/// How the bonus was reached. It holds nothing of a secret test but whether all passed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Efficiency {
    /// The assignment's scale.
    pub scale: BonusScale,
    /// Instructions executed on all public tests, once they all pass.
    pub instructions: Option<u64>,
    /// The nearest step that would earn more.
    pub next_step: Option<BonusStep>,
    /// Why no bonus is given, whatever the count.
    pub withheld: Option<Withheld>,
}

/// Why a bonus is withheld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Withheld {
    /// A public or secret test did not pass in full.
    TestsFailed,
    /// There is no count for this program, as for any in Python or Java.
    NotCounted,
    /// The program seems to hold the public tests' answers, and staff have yet to rule on it.
    UnderReview,
    /// Staff found that it does.
    Refused,
}

impl Report {
    /// Withholds the bonus of a program that seems to hold stored answers, until staff rule on it.
    pub fn flag(&mut self, signs: StoredAnswers) {
        if self.all_passed() {
            self.stored_answers = Some(signs);
            self.withhold(Some(Withheld::UnderReview));
        }
    }

    /// Applies staff's ruling on a flagged bonus. It does nothing to a report with no flag.
    pub fn rule_on_bonus(&mut self, granted: bool) {
        if self.stored_answers.is_some() {
            self.withhold((!granted).then_some(Withheld::Refused));
        }
    }

    /// Only for a report whose tests all passed.
    fn withhold(&mut self, why: Option<Withheld>) {
        let mut bonus = Decimal::ZERO;
        if let Some(efficiency) = &mut self.efficiency
            && let Some(count) = efficiency.instructions
        {
            efficiency.withheld = why;
            if why.is_none() {
                bonus += efficiency.scale.points(count);
            }
        }
        if let Some(extra) = &mut self.extra_credit {
            extra.withheld = why.is_some();
            bonus += extra.points();
        }
        self.withheld = why;
        self.bonus = bonus.normalize();
        self.total = (self.grade + bonus).normalize();
    }
}

impl fmt::Display for Withheld {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TestsFailed => "withheld until every test passes",
            Self::NotCounted => "this program's instructions could not be counted",
            Self::UnderReview => {
                "withheld until staff have checked that the program computes its answers"
            }
            Self::Refused => "refused by staff, since the program holds stored answers",
        })
    }
}

pub(super) fn derive(scale: &BonusScale, tests: &[&TestReport]) -> (Decimal, Option<Efficiency>) {
    let instructions = public_count(tests);
    let withheld = if !tests.iter().all(|test| test.outcome.passed_in_full()) {
        Some(Withheld::TestsFailed)
    } else {
        instructions.is_none().then_some(Withheld::NotCounted)
    };
    let points = instructions
        .filter(|_| withheld.is_none())
        .map(|count| scale.points(count));
    let efficiency = Efficiency {
        scale: scale.clone(),
        instructions,
        next_step: instructions.and_then(|count| scale.next_step(count)),
        withheld,
    };
    (points.unwrap_or_default(), Some(efficiency))
}

fn public_count(tests: &[&TestReport]) -> Option<u64> {
    let public = tests
        .iter()
        .filter(|test| !test.secret)
        .map(|test| &test.outcome);
    public
        .map(|outcome| {
            outcome
                .details
                .instructions
                .filter(|_| outcome.passed_in_full())
        })
        .reduce(|sum, count| Some(sum?.saturating_add(count?)))?
}

impl fmt::Display for Efficiency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        parts.extend(self.withheld.map(|withheld| withheld.to_string()));
        if let Some(count) = self.instructions {
            parts.push(format!("{count} instructions on the public tests"));
            parts.extend(self.next_step.map(|step| {
                format!(
                    "{} fewer would earn {}",
                    count.saturating_sub(step.at_most),
                    step.points
                )
            }));
        }
        f.write_str(&parts.join("; "))
    }
}
