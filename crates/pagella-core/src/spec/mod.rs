//! `assignment.toml`. Only `title` and `languages` have no default.

mod aggregation;
mod bonus;
mod build;
mod comparison;
mod error;
mod groups;
mod limits;
mod validate;

use std::collections::BTreeMap;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};

pub use aggregation::{Accepts, Aggregation, Combine, Part, Scale};
pub use bonus::{BonusScale, BonusStep, ScoreStep};
pub use build::{BuildSettings, MipsSettings};
pub use comparison::{Comparison, Mode};
pub use error::{SpecError, likeliest};
pub use groups::{Group, Scoring, matches_pattern};
pub use limits::Limits;

use crate::Language;

/// The gate that tests a student's own function for the project number.
pub const NUMBER_GROUP: &str = "number";

/// An assignment's settings.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spec {
    /// What students see it called.
    pub title: String,
    /// The languages that a submission may use.
    pub languages: Vec<Language>,
    /// The grade for passing every test, bonus aside.
    #[serde(default = "thirty", with = "crate::decimal")]
    pub max_grade: Decimal,
    /// Names, or patterns with `*`, that a submission must hold.
    #[serde(default)]
    pub required_files: Vec<String>,
    /// Shows students a secret test's verdict, where the default is only whether it passed.
    #[serde(default)]
    pub show_secret_verdicts: bool,
    /// Lets students run their program on inputs of their own.
    #[serde(default = "yes")]
    pub custom_runs: bool,
    /// Lets students see the reference's output for inputs of their own.
    #[serde(default = "yes")]
    pub show_reference: bool,
    /// Searches for the smallest case that a failing submission gets wrong, where an engine can.
    #[serde(default = "yes")]
    pub counterexamples: bool,
    /// Keeps test files byte for byte, where the default converts them to UTF-8 and LF.
    #[serde(default)]
    pub raw_tests: bool,
    /// Takes the number on an input's first line as the run's clock and source of chance.
    #[serde(default)]
    pub seeded: bool,
    /// Ranks the submissions that pass every test by their bytes.
    #[serde(default)]
    pub rank_by_size: bool,
    /// A built-in engine that is the reference and generates the secret tests.
    pub engine: Option<String>,
    /// Which of the projects 0 to 8 this is, that students are given by the sum of their name.
    pub project: Option<u8>,
    /// The file or folder of a solution that gives the expected outputs.
    pub reference: Option<String>,
    /// Programs that write tests from a seed.
    #[serde(default)]
    pub generators: Vec<Generator>,
    /// What one run may use.
    #[serde(default)]
    pub limits: Limits,
    /// How output is judged.
    #[serde(default)]
    pub compare: Comparison,
    /// How submissions are compiled.
    #[serde(default)]
    pub build: BuildSettings,
    /// The settings of MARS that change how a program runs.
    #[serde(default)]
    pub mips: MipsSettings,
    /// The efficiency bonus, if there is one.
    pub bonus: Option<BonusScale>,
    /// Groups of tests, by name.
    #[serde(default)]
    pub groups: BTreeMap<String, Group>,
    /// An ICPC scoring problem's own rules, which replace the weights of the groups.
    #[serde(skip)]
    pub aggregation: Option<Aggregation>,
    /// The most that the source of a submission may hold, where an ICPC package says.
    #[serde(skip)]
    pub code_kib: Option<u64>,
}

/// A program that prints one test's input, called as `PROGRAM SEED NUMBER ARGS...`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Generator {
    /// Its file or folder.
    pub program: String,
    /// How many tests it writes.
    pub count: u32,
    /// Arguments after the seed and the test's number.
    #[serde(default)]
    pub args: Vec<String>,
    /// The group of its tests.
    pub group: Option<String>,
    /// Makes public tests, from seeds that do not depend on the course's key.
    #[serde(default)]
    pub public: bool,
}

fn thirty() -> Decimal {
    Decimal::from(30)
}

fn yes() -> bool {
    true
}

impl Spec {
    /// Reads and validates the text of `assignment.toml`.
    pub fn parse(text: &str) -> Result<Self, SpecError> {
        let spec: Self =
            toml::from_str(text).map_err(|error| SpecError::from_toml(text, &error))?;
        spec.validate()
            .map_err(|(key, message)| SpecError::at_key(text, &key, message))?;
        Ok(spec)
    }

    /// The defaults, under a title.
    pub fn new(title: String, languages: Vec<Language>) -> Self {
        let defaults =
            Self::parse("title = '-'\nlanguages = ['c']").expect("the defaults are valid");
        Self {
            title,
            languages,
            ..defaults
        }
    }

    /// The most that the bonus can add.
    pub fn max_bonus(&self) -> Decimal {
        let best = |group: &Group| group.bonus.iter().map(|step| step.points).max();
        let efficiency = self.bonus.as_ref().map(BonusScale::max);
        self.groups
            .values()
            .filter_map(best)
            .chain(efficiency)
            .sum()
    }
}
