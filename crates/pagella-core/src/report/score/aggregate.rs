//! Works out an [`Aggregation`] from the outcomes of its tests.

use std::collections::HashMap;

use rust_decimal::Decimal;

use super::{Share, Shares};
use crate::report::TestReport;
use crate::spec::{Accepts, Aggregation, Combine, Part};
use crate::{Outcome, Spec, Verdict};

/// By whether the test is secret, and its name.
struct Outcomes<'a>(HashMap<(bool, &'a str), &'a Outcome>);

pub(super) fn shares<'a>(spec: &Spec, root: &'a Aggregation, tests: &[&TestReport]) -> Shares<'a> {
    let by_name = (tests.iter()).map(|test| ((test.secret, test.name.as_str()), &test.outcome));
    let outcomes = Outcomes(by_name.collect());
    // A `reject_score` is for a program that ran.
    let compiled = (tests.iter()).all(|test| test.outcome.verdict != Verdict::CompileError);
    let share = |folder: &Aggregation| -> Option<Share> {
        let scale = folder.scale?;
        let score = outcomes.of_folder(folder).filter(|_| compiled);
        let earned = score.map(|score| scale.earned(score));
        Some((earned.unwrap_or_default(), scale.total()))
    };
    let (mut groups, mut waiting) = (Vec::new(), vec![root]);
    while let Some(folder) = waiting.pop() {
        if spec.groups.contains_key(&folder.name) {
            groups.extend(share(folder).map(|share| (folder.name.as_str(), share)));
        }
        waiting.extend(folder.parts.iter().rev().filter_map(|part| match part {
            Part::Folder(inner) => Some(inner),
            Part::Test { .. } => None,
        }));
    }
    (share(root).unwrap_or_default(), groups)
}

impl Outcomes<'_> {
    /// Its score, or `None` if it is rejected.
    fn of_part(&self, part: &Part) -> Option<Decimal> {
        match part {
            Part::Folder(folder) => self.of_folder(folder),
            Part::Test {
                secret,
                name,
                accept_score,
            } => {
                let outcome = *self.0.get(&(*secret, name.as_str()))?;
                let score = outcome.score.unwrap_or(*accept_score * outcome.credit());
                outcome.verdict.passed().then_some(score)
            }
        }
    }

    fn of_folder(&self, folder: &Aggregation) -> Option<Decimal> {
        let mut results = Vec::new();
        for part in &folder.parts {
            let result = self.of_part(part);
            results.push(result);
            if result.is_none() && folder.stops_at_rejection {
                break;
            }
        }
        let is_accepted = match folder.accepts {
            Accepts::All => results.iter().all(Option::is_some),
            Accepts::Any => results.iter().any(Option::is_some),
            Accepts::Always => true,
        };
        let count = Decimal::from(results.len());
        let scores = (results.into_iter()).map(|score| score.unwrap_or(folder.reject_score));
        let score = match folder.combine {
            Combine::Sum => scores.sum(),
            Combine::Mean => scores.sum::<Decimal>().checked_div(count)?,
            Combine::Min => scores.min()?,
            Combine::Max => scores.max()?,
        };
        is_accepted.then(|| folder.scale.map_or(score, |scale| scale.cap(score)))
    }
}
