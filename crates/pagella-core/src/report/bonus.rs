use std::fmt;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::TestReport;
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
        parts.extend(self.withheld.map(|withheld| match withheld {
            Withheld::TestsFailed => "withheld until every test passes".to_owned(),
            Withheld::NotCounted => "this program's instructions could not be counted".to_owned(),
        }));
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
