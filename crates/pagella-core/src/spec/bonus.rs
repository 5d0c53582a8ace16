use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Points for executing few instructions, summed over the public tests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BonusScale {
    /// The best step that is reached counts.
    pub steps: Vec<BonusStep>,
}

/// One step of the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct BonusStep {
    /// The most instructions that reach it.
    pub at_most: u64,
    /// What it earns.
    #[serde(with = "crate::decimal")]
    pub points: Decimal,
}

/// One step of a group's bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScoreStep {
    /// The lowest score that reaches it, in per cent.
    #[serde(with = "crate::decimal")]
    pub at_least: Decimal,
    /// What it earns.
    #[serde(with = "crate::decimal")]
    pub points: Decimal,
}

impl BonusScale {
    /// The points of the best step.
    pub fn max(&self) -> Decimal {
        self.points(0)
    }

    /// The points for a count.
    pub fn points(&self, instructions: u64) -> Decimal {
        let reached = self
            .steps
            .iter()
            .filter(|step| instructions <= step.at_most);
        reached.map(|step| step.points).max().unwrap_or_default()
    }

    /// The nearest step that earns more than this count does.
    pub fn next_step(&self, instructions: u64) -> Option<BonusStep> {
        let earned = self.points(instructions);
        let better = self.steps.iter().filter(|step| step.points > earned);
        better.max_by_key(|step| step.at_most).copied()
    }
}
