use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A line of the student's program.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
pub struct SourceLine {
    /// The file's name in the submission.
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// How the line begins, safe to print.
    pub text: String,
}

/// Where a program was when an error or a limit stopped it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Trail {
    /// The loop that it was in at the step or output limit.
    pub stuck_in: Option<Loop>,
    /// The calls that had not returned, the innermost first.
    pub calls: Vec<Call>,
}

/// The lines that a program kept repeating.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Loop {
    /// The label at or before its first line.
    pub label: Option<String>,
    /// Its first line.
    pub first: SourceLine,
    /// Its last line.
    pub last: SourceLine,
}

/// A call that has not returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Call {
    /// The line that made it.
    pub from: SourceLine,
    /// The label that it called.
    pub callee: Option<String>,
    /// Above 1 in a recursion.
    pub times: u64,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}: {}", self.file, self.line, self.text)
    }
}

impl fmt::Display for Trail {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Loop { label, first, last }) = &self.stuck_in {
            match label {
                Some(label) => writeln!(f, "stuck in the loop at {label}")?,
                None => writeln!(f, "stuck in a loop")?,
            }
            writeln!(f, "    from {first}\n    to   {last}")?;
        }
        for call in &self.calls {
            let callee = call.callee.as_deref().unwrap_or("code with no label");
            match call.times {
                1 => writeln!(f, "in {callee}, called from {}", call.from)?,
                times => writeln!(f, "in {callee}, called {times} times from {}", call.from)?,
            }
        }
        Ok(())
    }
}
