//! The scoring of 2025-09: `max_score`, `score_aggregation` and `require_pass`.

use std::collections::BTreeMap;

use pagella_core::spec::{Accepts, Aggregation, Combine, Part, Scale};
use rust_decimal::Decimal;

use super::{CURRENT_KEYS, part};
use crate::assignment::draft::Draft;
use crate::assignment::icpc::{Folders, Settings};
use crate::assignment::test::{Scores, read_score};

/// What `data/secret/` is worth unless it says otherwise.
const USUAL_MAX_SCORE: Decimal = Decimal::ONE_HUNDRED;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    PassFail,
    Sum,
    Min,
}

impl Draft<'_> {
    pub(super) fn read_current_scoring(&mut self, folders: &Folders) {
        self.refuse_misplaced_scoring(folders);
        let mut members: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for (index, test) in self.assignment.tests.iter().enumerate() {
            if let Some(group) = test.group.clone().filter(|_| test.secret) {
                members.entry(group).or_default().push(index);
            }
        }
        if members.is_empty() {
            return;
        }
        for name in members.keys() {
            self.read_requirements(folders, name);
        }
        let has_groups = members.keys().any(|name| name != "secret");
        if has_groups && members.contains_key("secret") {
            self.refuse(
                "data/secret/ holds both groups and tests outside them; put every test in a \
                 folder that has a test_group.yaml"
                    .into(),
            );
        }
        let mode = self.mode(folders, "secret");
        let root = if has_groups && mode != Mode::PassFail {
            self.of_groups(folders, mode, &members)
        } else {
            let tests: Vec<_> = members.into_values().flatten().collect();
            self.of_tests(folders, "secret", &tests)
        };
        if best(&root).is_zero() {
            return self.refuse("data/secret/ is worth nothing; give it a `max_score`".into());
        }
        self.assignment.spec.aggregation = Some(root);
    }

    fn of_groups(
        &mut self,
        folders: &Folders,
        mode: Mode,
        members: &BTreeMap<String, Vec<usize>>,
    ) -> Aggregation {
        let groups: Vec<_> = (members.iter())
            .map(|(name, tests)| self.of_tests(folders, name, tests))
            .collect();
        let reachable = match mode {
            Mode::Min => groups.iter().map(best).min().unwrap_or_default(),
            _ => groups.iter().map(best).sum(),
        };
        match self.max_score(folders, "secret") {
            Some(most) if reachable > most => self.refuse(format!(
                "the groups of data/secret/ can score {reachable}, above its `max_score` of \
                 {most}; correct one or the other"
            )),
            Some(most) if reachable < most => self.warn(format!(
                "the groups of data/secret/ can score only {reachable} of its `max_score` of \
                 {most}, so {reachable} earns the full grade"
            )),
            _ => {}
        }
        let parts = groups.into_iter().map(Part::Folder).collect();
        folder("secret", mode, reachable, parts)
    }

    fn of_tests(&mut self, folders: &Folders, name: &str, tests: &[usize]) -> Aggregation {
        let (mode, count) = (self.mode(folders, name), Decimal::from(tests.len()));
        let stated = self.max_score(folders, name);
        if stated.is_none() {
            self.refuse(format!(
                "data/{name}/ is unbounded, and a grade needs a highest score; give it a \
                 `max_score` in its test_group.yaml"
            ));
        }
        let most = stated.unwrap_or(count);
        let each = if mode == Mode::Sum {
            most / count
        } else {
            most
        };
        let scores = match mode {
            _ if stated.is_none() => Scores::Ignored,
            Mode::PassFail => Scores::Forbidden,
            Mode::Sum | Mode::Min => Scores::UpTo(each),
        };
        let parts = (tests.iter()).map(|at| part(&mut self.assignment.tests[*at], each, scores));
        folder(name, mode, most, parts.collect())
    }

    fn mode(&mut self, folders: &Folders, name: &str) -> Mode {
        let Some((settings, text)) = setting(folders, name, "score_aggregation", "aggregation")
        else {
            return if name == "secret" {
                Mode::Sum
            } else {
                Mode::PassFail
            };
        };
        match text.as_str() {
            "sum" => Mode::Sum,
            "min" => Mode::Min,
            "pass-fail" => Mode::PassFail,
            _ => {
                self.refuse(settings.about("`score_aggregation` must be pass-fail, sum or min"));
                Mode::PassFail
            }
        }
    }

    /// `None` when it is unbounded.
    fn max_score(&mut self, folders: &Folders, name: &str) -> Option<Decimal> {
        let Some((settings, text)) = setting(folders, name, "max_score", "score") else {
            return (name == "secret").then_some(USUAL_MAX_SCORE);
        };
        let score = read_score(&text).filter(|score| *score >= Decimal::ZERO);
        if score.is_none() && text != "unbounded" {
            self.refuse(settings.about("`max_score` must be a number, 0 or more"));
        }
        score
    }

    /// A group waits for what it requires, and for what `secret` does.
    fn read_requirements(&mut self, folders: &Folders, name: &str) {
        let mut requires = Vec::new();
        for settings in folders.above(&format!("data/{name}/")) {
            for first in settings.words(&["require_pass"]) {
                if first == name || !self.assignment.spec.groups.contains_key(&first) {
                    // A package need have no samples.
                    if first != "sample" {
                        self.refuse(settings.about(format_args!(
                            "`require_pass` names \"{first}\", which is no other group; write \
                             `sample`, or a name such as `secret/small`"
                        )));
                    }
                    continue;
                }
                let has_validator = self.assignment.spec.compare.program.is_some();
                let is_scored = first != "sample" && self.mode(folders, &first) != Mode::PassFail;
                if has_validator && is_scored {
                    self.refuse(settings.about(format_args!(
                        "`require_pass` names {first}, whose `score_aggregation` must then be \
                         pass-fail"
                    )));
                }
                requires.push(first);
            }
        }
        if let Some(group) = self.assignment.spec.groups.get_mut(name) {
            group.requires = requires;
        }
    }

    /// Only `data/secret/` and the folders directly in it are scored.
    fn refuse_misplaced_scoring(&mut self, folders: &Folders) {
        for (path, settings) in folders.iter() {
            let below = path.strip_prefix("data/secret/");
            let is_group = below.is_some_and(|name| !name.contains('/'));
            let has_tests = (self.package.below(path)).any(|(name, _)| name.ends_with(".in"));
            if is_group && !has_tests {
                self.refuse(settings.about("this group has no tests; add some, or remove it"));
            }
            let key = CURRENT_KEYS.iter().find(|key| settings.has(key));
            if let Some(key) = key.filter(|_| !is_group && path != "data/secret") {
                self.refuse(settings.about(format_args!(
                    "`{key}` may stand only in data/secret/ and in the folders directly in it; \
                     this format has no groups within groups"
                )));
            }
        }
    }
}

/// A key of a group's own file, or its name in the draft's `scoring` table.
fn setting<'a>(
    folders: &'a Folders,
    name: &str,
    key: &str,
    draft_key: &str,
) -> Option<(&'a Settings, String)> {
    let own = folders.of(&format!("data/{name}"))?;
    Some((own, own.text(&[key]).or(own.text(&["scoring", draft_key]))?))
}

fn folder(name: &str, mode: Mode, best: Decimal, parts: Vec<Part>) -> Aggregation {
    Aggregation {
        name: name.into(),
        parts,
        // Each test of a pass-fail group is worth the whole group, so the least is all or nothing.
        combine: if mode == Mode::Sum {
            Combine::Sum
        } else {
            Combine::Min
        },
        accepts: Accepts::Always,
        stops_at_rejection: false,
        reject_score: Decimal::ZERO,
        scale: Some(Scale {
            worst: Decimal::ZERO,
            best,
        }),
    }
}

fn best(folder: &Aggregation) -> Decimal {
    folder.scale.map(Scale::total).unwrap_or_default()
}
