//! What the assembler has to say about a line.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Whether a diagnostic stops the program from running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Severity {
    /// The program does not assemble.
    Error,
    /// The program assembles, though perhaps not as its author meant.
    Warning,
}

/// An error or a warning. It displays as a heading, the source line and a caret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// Error or warning.
    pub severity: Severity,
    /// The name of the [`Source`](crate::Source).
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// In characters, counted from 1.
    pub column: u32,
    /// The line as written, cut short if it is very long.
    pub source_line: String,
    /// What is wrong, and what to do about it.
    pub message: String,
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            file,
            line,
            column,
            source_line,
            message,
            ..
        } = self;
        let severity = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
        };
        write!(f, "{file}:{line}:{column}: {severity}: {message}")?;
        if source_line.is_empty() {
            return Ok(());
        }
        // Tabs stay tabs, so that the caret lines up at any tab width.
        let indent: String = source_line
            .chars()
            .take((*column as usize).saturating_sub(1))
            .map(|c| if c == '\t' { c } else { ' ' })
            .collect();
        write!(f, "\n    {source_line}\n    {indent}^")
    }
}

/// At most `limit` characters of a user's text, safe to print on a terminal.
pub(crate) fn excerpt(text: &str, limit: usize) -> String {
    let mut characters = text.chars();
    let mut shown: String = characters
        .by_ref()
        .take(limit)
        .map(|c| {
            if c.is_control() && c != '\t' {
                char::REPLACEMENT_CHARACTER
            } else {
                c
            }
        })
        .collect();
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}
