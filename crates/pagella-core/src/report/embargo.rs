use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::{PublicTest, Selection, StudentBuild, StudentReport, StudentTest};
use crate::feedback::StudentExplanation;
use crate::{Spec, Verdict};

/// A student's view while secret results are hidden.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct EmbargoedReport {
    /// Every test, the public ones first.
    pub tests: Vec<EmbargoedTest>,
    /// Errors and warnings of the compiler or assembler.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub builds: Vec<StudentBuild>,
    /// Which files were the program.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub selection: Option<Selection>,
    /// A failing input that was found. Only past the daily bound, and never under an embargo.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explanation: Option<StudentExplanation>,
}

/// One test of an [`EmbargoedReport`].
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[serde(untagged)]
pub enum EmbargoedTest {
    /// A public test.
    Shown(Box<PublicTest>),
    /// A secret test, or a public one that runs only if some secret test passes.
    Hidden {
        /// Its name, neutral if it is secret.
        name: String,
        /// Whether it is secret.
        secret: bool,
        /// Always null.
        verdict: Option<Verdict>,
    },
}

impl StudentReport {
    /// What is left of this view past the daily bound: every public test, and a counterexample.
    pub fn past_daily_bound(mut self) -> EmbargoedReport {
        // That a search ran and found nothing would say that a secret test failed.
        let explanation = self.explanation.take().filter(|explanation| {
            (explanation.search.as_ref()).is_some_and(|search| search.counterexample.is_some())
        });
        self.behind_secret_gates.clear();
        EmbargoedReport {
            explanation,
            ..self.embargoed()
        }
    }

    /// What is left of this view until secret results are revealed. It does not depend on them.
    pub fn embargoed(self) -> EmbargoedReport {
        let hidden = |name, secret| EmbargoedTest::Hidden {
            name,
            secret,
            verdict: None,
        };
        let tests = self.tests.into_iter().map(|test| match test {
            StudentTest::Secret(test) => hidden(test.name, true),
            StudentTest::Public(test) if self.behind_secret_gates.contains(&test.group) => {
                hidden(test.name, false)
            }
            StudentTest::Public(test) => EmbargoedTest::Shown(test),
        });
        let tests = tests.collect();
        EmbargoedReport {
            tests,
            builds: self
                .builds
                .into_iter()
                .filter(|build| !build.embargoed)
                .collect(),
            selection: self.selection,
            explanation: None,
        }
    }
}

/// The groups that run only if a secret test passes, given the group of each secret test.
/// `None` stands for the tests of no group.
pub fn behind_secret_gates<'a>(
    spec: &Spec,
    secret: impl Iterator<Item = Option<&'a str>>,
) -> Vec<Option<String>> {
    let mut telling: BTreeSet<_> = secret.flatten().map(str::to_owned).collect();
    let mut behind = Vec::new();
    for group in super::Gates::new(spec).order() {
        if spec
            .prerequisites(group)
            .iter()
            .any(|first| telling.contains(*first))
        {
            telling.extend(group.map(str::to_owned));
            behind.push(group.map(str::to_owned));
        }
    }
    behind
}
