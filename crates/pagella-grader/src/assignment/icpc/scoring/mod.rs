//! What the tests of a package are worth.
//!
//! Whatever is refused here still gets the nearest meaning that it can have, because a version
//! that is already stored must open.

mod current;
mod legacy;

use pagella_core::spec::{Group, Part};
use rust_decimal::Decimal;

use super::{Folders, Settings};
use crate::assignment::draft::Draft;
use crate::assignment::test::{Scores, Test};

/// The keys of the legacy format that only a scoring problem may have.
const LEGACY_KEYS: [&str; 3] = ["accept_score", "reject_score", "range"];
/// Those of 2025-09, and the table that its draft had for them.
const CURRENT_KEYS: [&str; 4] = ["max_score", "score_aggregation", "require_pass", "scoring"];

impl Draft<'_> {
    pub(super) fn read_scoring(&mut self, problem: &Settings, folders: &Folders) {
        let first_with = |keys: &[&'static str]| {
            (folders.all()).find_map(|it| Some((it, *keys.iter().find(|key| it.has(key))?)))
        };
        if !problem.is_of_type("scoring") {
            if let Some((settings, key)) = first_with(&LEGACY_KEYS).or(first_with(&CURRENT_KEYS)) {
                self.refuse(settings.about(format_args!(
                    "`{key}` is for scoring problems; remove it, or add `type: scoring` to \
                     problem.yaml"
                )));
            }
            return self.read_pass_fail(folders);
        }
        let old = first_with(&LEGACY_KEYS).or(first_with(&["grader_flags", "on_reject"]));
        // The drafts took either set of keys.
        let is_legacy = problem.is_legacy() || old.is_some();
        let misplaced = match old {
            Some(found) if problem.is_current() => Some(found),
            _ => first_with(&CURRENT_KEYS).filter(|_| is_legacy),
        };
        if let Some((settings, key)) = misplaced {
            self.refuse(settings.about(format_args!(
                "`{key}` belongs to another version of the format; remove it, or correct \
                 `problem_format_version` in problem.yaml"
            )));
        }
        self.name_groups(|folder| is_legacy || folders.of(folder).is_some());
        if is_legacy {
            self.read_legacy_scoring(problem, folders);
        } else {
            self.read_current_scoring(folders);
        }
    }

    /// Each test earns an equal share, which leaves no room for flags that forgive a failure.
    fn read_pass_fail(&mut self, folders: &Folders) {
        for settings in folders.all() {
            let flags = settings.words(&["grader_flags"]);
            let forgives = |flag: &&String| legacy::FORGIVING.contains(&flag.as_str());
            if let Some(flag) = flags.iter().find(forgives) {
                self.refuse(settings.about(format_args!(
                    "`{flag}` is supported only in a scoring problem; remove it, or add \
                     `type: scoring` to problem.yaml"
                )));
            }
        }
        let tests = &self.assignment.tests;
        if legacy::ignores_sample(folders) && tests.iter().any(|test| test.secret) {
            self.name_groups(|_| false);
        }
    }

    /// Puts each test in `sample`, which weighs nothing, in its folder of `data/secret/` if that
    /// is a group, or else in `secret`.
    fn name_groups(&mut self, is_group: impl Fn(&str) -> bool) {
        for test in &mut self.assignment.tests {
            let folder = test.name.split_once('/');
            let name = match folder.map(|(folder, _)| format!("secret/{folder}")) {
                _ if !test.secret => "sample".into(),
                Some(name) if is_group(&format!("data/{name}")) => name,
                _ => "secret".into(),
            };
            let group = Group {
                weight: (!test.secret).then_some(Decimal::ZERO),
                ..Group::default()
            };
            self.assignment.spec.groups.insert(name.clone(), group);
            test.group = Some(name);
        }
    }
}

/// Makes a test part of a folder, with what its validator may write.
fn part(test: &mut Test, accept_score: Decimal, scores: Scores) -> Part {
    test.extras.scores = scores;
    Part::Test {
        secret: test.secret,
        name: test.name.clone(),
        accept_score,
    }
}
