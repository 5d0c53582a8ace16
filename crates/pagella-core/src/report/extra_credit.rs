use std::fmt;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::TestReport;
use crate::spec::ScoreStep;
use crate::{Outcome, Spec, decimal};

/// The bonus from groups of public tests that the grade does not count. It holds nothing of a
/// secret test but whether all passed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ExtraCredit {
    /// Their points add up.
    pub groups: Vec<GroupBonus>,
    /// Whether none of it is given, because a test outside these groups did not pass in full,
    /// or for the report's own `withheld`.
    pub withheld: bool,
}

/// What one group reached on its scale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct GroupBonus {
    /// The group's name.
    pub name: String,
    /// The mean over its tests, to two places. A match scores the share of its games won, a draw
    /// being half a win. A failed test scores 0.
    #[serde(with = "decimal")]
    pub percent: Decimal,
    /// Of the best step that it reaches, even when withheld.
    #[serde(with = "decimal")]
    pub points: Decimal,
    /// The group's scale.
    pub scale: Vec<ScoreStep>,
    /// The nearest step that would earn more.
    pub next_step: Option<ScoreStep>,
}

impl ExtraCredit {
    /// `None` when no group has a bonus.
    pub(super) fn derive(spec: &Spec, tests: &[TestReport]) -> Option<Self> {
        let scales = spec.groups.iter().filter(|(_, it)| !it.bonus.is_empty());
        let groups: Vec<_> = scales
            .map(|(name, group)| GroupBonus::derive(name, &group.bonus, tests))
            .collect();
        let costs_it = |test: &TestReport| {
            !test.outcome.passed_in_full() && !spec.is_extra(test.group.as_deref())
        };
        (!groups.is_empty()).then(|| Self {
            groups,
            withheld: tests.iter().any(costs_it),
        })
    }

    /// What it adds to the total.
    pub fn points(&self) -> Decimal {
        let given = self.groups.iter().filter(|_| !self.withheld);
        given.map(|group| group.points).sum()
    }
}

impl GroupBonus {
    fn derive(name: &str, scale: &[ScoreStep], tests: &[TestReport]) -> Self {
        let scores: Vec<_> = tests
            .iter()
            .filter(|test| !test.secret && test.group.as_deref() == Some(name))
            .map(|test| score(&test.outcome))
            .collect();
        let sum = scores.iter().sum::<Decimal>() * Decimal::ONE_HUNDRED;
        let percent = decimal::round(sum.checked_div(scores.len().into()).unwrap_or_default());
        let reached = scale.iter().filter(|step| percent >= step.at_least);
        let points = reached.map(|step| step.points).max().unwrap_or_default();
        let better = scale.iter().filter(|step| step.points > points);
        Self {
            name: name.to_owned(),
            percent,
            points,
            scale: scale.to_vec(),
            next_step: better.min_by_key(|step| step.at_least).copied(),
        }
    }
}

fn score(outcome: &Outcome) -> Decimal {
    let played = outcome.details.played.as_ref();
    outcome.credit() * played.map_or(Decimal::ONE, |played| played.share())
}

impl fmt::Display for ExtraCredit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.withheld {
            return f.write_str("withheld until every test of the grade passes");
        }
        let parts: Vec<_> = self.groups.iter().map(ToString::to_string).collect();
        f.write_str(&parts.join("; "))
    }
}

impl fmt::Display for GroupBonus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}% earns {}", self.name, self.percent, self.points)?;
        (self.next_step.iter())
            .try_for_each(|step| write!(f, ", {}% would earn {}", step.at_least, step.points))
    }
}
