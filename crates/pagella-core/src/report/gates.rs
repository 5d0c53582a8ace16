use std::collections::BTreeSet;

use super::TestReport;
use crate::{Outcome, Reason, Spec, Verdict};

/// Which groups have failed so far. Running and scoring both ask it, so they skip the same tests.
#[derive(Debug)]
pub struct Gates<'a> {
    spec: &'a Spec,
    failed: BTreeSet<&'a str>,
}

impl<'a> Gates<'a> {
    /// Nothing has failed yet.
    pub fn new(spec: &'a Spec) -> Self {
        Self {
            spec,
            failed: BTreeSet::new(),
        }
    }

    /// Every group after those that it needs, then the tests of no group.
    pub fn order(&self) -> impl Iterator<Item = Option<&'a str>> + use<'a> {
        self.spec
            .groups_in_order()
            .into_iter()
            .map(Some)
            .chain([None])
    }

    /// The failed group that keeps the tests of `group` from running.
    pub fn blocking(&self, group: Option<&str>) -> Option<&'a str> {
        let prerequisites = self.spec.prerequisites(group);
        prerequisites
            .into_iter()
            .find(|first| self.failed.contains(first))
    }

    /// Notes that a test of `group` failed or was skipped.
    pub fn fail(&mut self, group: Option<&'a str>) {
        self.failed.extend(group);
    }
}

/// Marks the tests behind a failed group as skipped, and names the groups that caused it.
pub(super) fn apply(spec: &Spec, tests: &mut [TestReport]) -> Vec<String> {
    let mut gates = Gates::new(spec);
    let mut causes = BTreeSet::new();
    for group in gates.order() {
        let blocking = gates.blocking(group);
        for test in tests
            .iter_mut()
            .filter(|test| test.group.as_deref() == group)
        {
            if let Some(cause) = blocking.filter(|_| test.outcome.verdict != Verdict::CompileError)
            {
                let reason = Reason::Gate {
                    group: cause.to_owned(),
                };
                test.outcome = Outcome::from(Verdict::Skipped).because(reason);
                causes.insert(cause.to_owned());
            }
            if !test.outcome.passed_in_full() {
                gates.fail(group);
            }
        }
    }
    causes.into_iter().collect()
}
