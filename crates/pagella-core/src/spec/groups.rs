use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

use super::{ScoreStep, Spec};

/// A `[groups.NAME]` table. The group holds the tests in `tests/public/NAME/` and
/// `tests/secret/NAME/`, and those that `tests` matches.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Group {
    /// Patterns with `*`, such as `secret/big-*`.
    pub tests: Vec<String>,
    /// The weight of the whole group, shared equally. Without it each test weighs 1.
    #[serde(with = "crate::decimal::option")]
    pub weight: Option<Decimal>,
    /// How its tests add up.
    pub scoring: Scoring,
    /// Every test outside the gates is skipped unless this group passes.
    pub gate: bool,
    /// Groups that must pass before this one runs.
    pub requires: Vec<String>,
    /// A folder of `harnesses/` whose files are compiled with the submission for these tests.
    pub harness: Option<String>,
    /// Shows students what their program printed on the group's public tests. It may have printed
    /// the harness, so say this only of one that holds no secret.
    pub open_harness: bool,
    /// Takes the group out of the grade, and gives a bonus for its score on this scale.
    pub bonus: Vec<ScoreStep>,
}

/// How a group's tests add up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Scoring {
    /// Each test earns its share.
    #[default]
    Each,
    /// The group earns what its worst test does: nothing unless all pass.
    All,
}

impl Spec {
    /// The settings of a test's group, if it has one.
    pub fn group(&self, name: Option<&str>) -> Option<&Group> {
        self.groups.get(name?)
    }

    /// Whether the tests of `group` count for a bonus alone.
    pub fn is_extra(&self, group: Option<&str>) -> bool {
        self.group(group)
            .is_some_and(|group| !group.bonus.is_empty())
    }

    /// The groups that must pass just before a test of `group` runs.
    pub fn prerequisites(&self, group: Option<&str>) -> Vec<&str> {
        let settings = self.group(group);
        let behind_gates = !settings.is_some_and(|group| group.gate);
        let gates = self
            .groups
            .iter()
            .filter(|(_, group)| behind_gates && group.gate);
        let required = settings.into_iter().flat_map(|group| &group.requires);
        gates
            .map(|(name, _)| name)
            .chain(required)
            .map(String::as_str)
            .collect()
    }

    /// The groups in an order that puts prerequisites first. Those in a circle are left out.
    pub fn groups_in_order(&self) -> Vec<&str> {
        let mut order = Vec::new();
        loop {
            let is_ready = |name: &&str| {
                !order.contains(name)
                    && self
                        .prerequisites(Some(name))
                        .iter()
                        .all(|first| order.contains(first))
            };
            let ready: Vec<_> = self
                .groups
                .keys()
                .map(String::as_str)
                .filter(is_ready)
                .collect();
            if ready.is_empty() {
                return order;
            }
            order.extend(ready);
        }
    }
}

/// Whether `name` matches a pattern in which `*` stands for any characters.
pub fn matches_pattern(pattern: &str, name: &str) -> bool {
    let Some((first, rest)) = pattern.split_once('*') else {
        return pattern == name;
    };
    let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
    let inner = name
        .strip_prefix(first)
        .and_then(|name| name.strip_suffix(last));
    middle
        .split('*')
        .fold(inner, |inner, part| Some(inner?.split_once(part)?.1))
        .is_some()
}
