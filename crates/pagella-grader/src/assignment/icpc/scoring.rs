//! A scoring problem's folders as our groups: each folder of `data/secret/` is one.

use std::collections::BTreeMap;

use pagella_core::spec::{Group, Scoring};
use rust_decimal::Decimal;

use super::Settings;
use super::test_data::settings_above;
use crate::LoadError;
use crate::assignment::draft::Draft;

/// What `data/secret/` is worth unless it says otherwise.
const USUAL_MAX_SCORE: u32 = 100;

impl Draft<'_> {
    pub(super) fn read_scoring(&mut self, problem: &Settings) -> Result<(), LoadError> {
        let mut members: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, test) in self.assignment.tests.iter().enumerate() {
            let folder = test
                .name
                .split_once('/')
                .map(|(folder, _)| format!("secret/{folder}"));
            let name = match folder {
                _ if !test.secret => "sample".into(),
                Some(name)
                    if problem.is_legacy()
                        || Settings::of_folder(self.package, &format!("data/{name}"))?
                            .is_some() =>
                {
                    name
                }
                _ => "secret".into(),
            };
            members.entry(name).or_default().push(index);
        }
        for (name, tests) in &members {
            let layers = settings_above(self.package, &format!("data/{name}/"))?;
            let own = Settings::of_folder(self.package, &format!("data/{name}"))?;
            let size = Decimal::from(tests.len());
            let (weight, scoring) = match name.as_str() {
                "sample" => (Some(Decimal::ZERO), Scoring::Each),
                _ if problem.is_legacy()
                    || layers.iter().any(|layer| layer.has("accept_score")) =>
                {
                    legacy(problem, &layers, size)
                }
                _ => current(own.as_ref(), name == "secret"),
            };
            if weight.is_none() {
                self.warn(format!(
                    "{name} has no maximum score, so each of its accepted tests earns 1"
                ));
            }
            let required = layers
                .iter()
                .flat_map(|layer| layer.words(&["require_pass"]));
            let requires = required
                .filter(|first| first != name && members.contains_key(first))
                .collect();
            let group = Group {
                weight,
                scoring,
                requires,
                ..Group::default()
            };
            self.assignment.spec.groups.insert(name.clone(), group);
            for index in tests {
                let test = &mut self.assignment.tests[*index];
                test.group = Some(name.clone());
                test.extras.full_score = weight.map(|weight| match scoring {
                    Scoring::Each => weight / size,
                    Scoring::All => weight,
                });
            }
        }
        Ok(())
    }
}

/// 2025-09's `max_score` and `score_aggregation`, or the draft's `scoring` table.
fn current(own: Option<&Settings>, is_whole: bool) -> (Option<Decimal>, Scoring) {
    let setting =
        |key, draft_key| own.and_then(|own| own.text(&[key]).or(own.text(&["scoring", draft_key])));
    let weight = match setting("max_score", "score") {
        None if is_whole => Some(USUAL_MAX_SCORE.into()),
        stated => stated.and_then(|score| score.parse().ok()),
    };
    let sums = setting("score_aggregation", "aggregation").map_or(is_whole, |how| how == "sum");
    (weight, if sums { Scoring::Each } else { Scoring::All })
}

/// `accept_score` is each test's, unless the validator scores, and then `range` is the group's.
fn legacy(problem: &Settings, layers: &[Settings], size: Decimal) -> (Option<Decimal>, Scoring) {
    let words = |key| {
        layers
            .iter()
            .find(|layer| layer.has(key))
            .map(|it| it.words(&[key]))
            .unwrap_or_default()
    };
    let last_number = |key| {
        words(key)
            .last()
            .and_then(|number| number.parse::<Decimal>().ok())
    };
    let mut flags = words("grader_flags").into_iter().rev();
    let aggregation = flags.find(|flag| ["sum", "avg", "min", "max"].contains(&flag.as_str()));
    let each = last_number("accept_score").unwrap_or(Decimal::ONE);
    let (weight, scoring) = match aggregation.as_deref() {
        Some("min") => (Some(each), Scoring::All),
        Some("avg" | "max") => (Some(each), Scoring::Each),
        _ => (each.checked_mul(size), Scoring::Each),
    };
    (
        if problem.is_of_type("score") {
            last_number("range")
        } else {
            weight
        },
        scoring,
    )
}
