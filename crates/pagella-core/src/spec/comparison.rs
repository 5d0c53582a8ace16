use serde::{Deserialize, Serialize};

/// The `[compare]` table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Comparison {
    /// What is compared, or who judges.
    pub mode: Mode,
    /// For `lines`: accepts output that differs only in blank lines.
    pub ignore_blank_lines: bool,
    /// For `lines` and `tokens`: treats ASCII letters of either case as equal.
    pub ignore_case: bool,
    /// For `tokens`: the space between them must match too.
    pub space_sensitive: bool,
    /// For `tokens`: how far a number may be from the expected one.
    pub absolute_tolerance: Option<f64>,
    /// For `tokens`: the same, as a share of the expected number. Either tolerance suffices.
    pub relative_tolerance: Option<f64>,
    /// For `checker` and `interactive`: the file or folder of the program that judges.
    pub program: Option<String>,
    /// Arguments for that program, after its three usual ones.
    pub args: Vec<String>,
}

/// How output is judged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// Line by line, ignoring line-end style, trailing blanks and blank lines at the end.
    #[default]
    Lines,
    /// Byte by byte.
    Exact,
    /// Word by word, numbers within a tolerance if one is given.
    Tokens,
    /// By a program that reads the output.
    Checker,
    /// By a program that talks with the submission.
    Interactive,
}

impl Mode {
    /// Whether a program judges, so that a test needs no expected output.
    pub fn needs_program(self) -> bool {
        matches!(self, Self::Checker | Self::Interactive)
    }
}
