use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Search;

/// The feedback that takes further runs, and so comes after the grade. For staff only.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default)]
pub struct Explanation {
    /// Present when a test failed and the assignment allows counterexamples.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub search: Option<Search>,
    /// The same as the report's own `stored_answers`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stored_answers: Option<StoredAnswers>,
}

/// The part of an [`Explanation`] that its student sees.
#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
#[non_exhaustive]
pub struct StudentExplanation {
    /// Present when a test failed and the assignment allows counterexamples.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub search: Option<Search>,
}

impl Explanation {
    pub(crate) fn for_student(&self) -> StudentExplanation {
        StudentExplanation {
            search: self.search.clone(),
        }
    }
}

/// Signs that a program stores answers instead of computing them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct StoredAnswers {
    /// The public tests on which it is far cheaper than on fresh inputs like them.
    pub tests: Vec<CheapTest>,
    /// The public tests that it passes, though it fails every fresh input like them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unsolved: Vec<String>,
}

/// A public test beside fresh inputs of the same length.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct CheapTest {
    /// The test's name.
    pub name: String,
    /// Instructions executed on the test.
    pub instructions: u64,
    /// Instructions executed on the cheapest of the fresh inputs.
    pub fresh_instructions: u64,
}

impl fmt::Display for StoredAnswers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "For staff: this program may hold stored answers.")?;
        for test in &self.tests {
            writeln!(
                f,
                "    {}: {} instructions, but at least {} on fresh inputs of the same length",
                test.name, test.instructions, test.fresh_instructions
            )?;
        }
        (self.unsolved.iter())
            .try_for_each(|name| writeln!(f, "    {name}: passed, but no fresh input like it did"))
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.search
            .iter()
            .try_for_each(|search| write!(f, "\n{search}"))
    }
}
