mod aggregate;

use std::collections::BTreeMap;
use std::fmt;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::TestReport;
use crate::spec::{NUMBER_GROUP, Scoring};
use crate::{Spec, decimal};

/// The grade is `max_grade` x `earned_weight` / `total_weight`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Score {
    /// The grade for passing every test.
    #[serde(with = "decimal")]
    pub max_grade: Decimal,
    /// The weight of the passed tests, to two places.
    #[serde(with = "decimal")]
    pub earned_weight: Decimal,
    /// The weight of all tests, to two places.
    #[serde(with = "decimal")]
    pub total_weight: Decimal,
    /// The groups whose failure made other tests be skipped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub failed_gates: Vec<String>,
    /// Whether that is because the student's function for the project number is wrong.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub wrong_project_number: bool,
}

/// What one group earned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct GroupScore {
    /// Its name.
    pub name: String,
    /// The weight earned, to two places.
    #[serde(with = "decimal")]
    pub earned_weight: Decimal,
    /// The weight of the whole group, to two places.
    #[serde(with = "decimal")]
    pub total_weight: Decimal,
}

/// The weight earned and the whole weight.
type Share = (Decimal, Decimal);

/// The share of all the tests, and that of each group.
type Shares<'a> = (Share, Vec<(&'a str, Share)>);

pub(super) fn derive(
    spec: &Spec,
    tests: &[&TestReport],
    failed_gates: Vec<String>,
) -> (Decimal, Score, Vec<GroupScore>) {
    let ((earned, total), groups) = match &spec.aggregation {
        Some(root) => aggregate::shares(spec, root, tests),
        None => weigh(spec, tests),
    };
    let grade = (spec.max_grade * earned)
        .checked_div(total)
        .unwrap_or_default();
    let score = Score {
        max_grade: spec.max_grade,
        earned_weight: round(earned),
        total_weight: round(total),
        wrong_project_number: spec.project.is_some()
            && failed_gates.iter().any(|group| group == NUMBER_GROUP),
        failed_gates,
    };
    let groups = groups.into_iter().map(|(name, share)| GroupScore {
        name: name.to_owned(),
        earned_weight: round(share.0),
        total_weight: round(share.1),
    });
    (round(grade), score, groups.collect())
}

fn weigh<'a>(spec: &Spec, tests: &[&'a TestReport]) -> Shares<'a> {
    let mut credits: BTreeMap<Option<&str>, Vec<Decimal>> = BTreeMap::new();
    for test in tests {
        credits
            .entry(test.group.as_deref())
            .or_default()
            .push(test.outcome.credit());
    }
    let (mut earned, mut total, mut groups) = (Decimal::ZERO, Decimal::ZERO, Vec::new());
    for (name, credits) in credits {
        let group = spec.group(name);
        let size = Decimal::from(credits.len());
        let weight = group.and_then(|group| group.weight).unwrap_or(size);
        let share = match group.map(|group| group.scoring).unwrap_or_default() {
            Scoring::Each => weight * credits.iter().sum::<Decimal>() / size,
            Scoring::All => weight * credits.into_iter().min().unwrap_or_default(),
        };
        earned += share;
        total += weight;
        groups.extend(name.map(|name| (name, (share, weight))));
    }
    ((earned, total), groups)
}

/// Thirds are cut at the 28th digit, which could leave an exact half just below itself.
fn round(value: Decimal) -> Decimal {
    decimal::round(value.round_dp(18))
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} x {} / {}",
            self.max_grade, self.earned_weight, self.total_weight
        )?;
        if self.wrong_project_number {
            return f.write_str(
                "; the function for the project number is wrong or missing, and without it \
                 the project earns nothing",
            );
        }
        for group in &self.failed_gates {
            write!(
                f,
                "; tests were skipped because \"{group}\" must pass first"
            )?;
        }
        Ok(())
    }
}
