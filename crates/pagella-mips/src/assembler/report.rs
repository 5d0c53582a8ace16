//! Collects diagnostics, and bounds the assembler's work.

use super::Source;
use super::line::Statement;
use crate::diagnostic::excerpt;
use crate::program::Position;
use crate::{Diagnostic, Severity};

const MAX_ERRORS: usize = 50;
const MAX_WARNINGS: usize = 50;
/// Bytes of text read and of data written, however includes and macros multiply them.
const MAX_WORK: usize = 32 << 20;
/// What handling a line costs beyond its bytes.
const LINE_WORK: usize = 32;

pub struct Report<'a> {
    pub sources: &'a [Source],
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    work: usize,
    stopped: bool,
}

/// A word to point at, once its line is gone.
pub struct Mark {
    pub word: Box<str>,
    start: u32,
    pub position: Position,
    pub origin: Position,
}

impl Statement<'_> {
    /// The token at `index`, or the last one.
    pub fn mark(&self, index: usize) -> Mark {
        let token = self.tokens.get(index).or(self.tokens.last());
        Mark {
            word: token.map_or("", |token| token.text(self.text)).into(),
            start: token.map_or(0, |token| token.start),
            position: self.position,
            origin: self.origin,
        }
    }
}

impl Mark {
    /// The start of a line.
    pub fn line(position: Position) -> Self {
        Self {
            word: "".into(),
            start: 0,
            position,
            origin: position,
        }
    }
}

/// A user's word, ready to stand in a message.
pub fn quoted(word: &str) -> String {
    format!("`{}`", excerpt(word, 60))
}

impl<'a> Report<'a> {
    pub fn new(sources: &'a [Source]) -> Self {
        Self {
            sources,
            errors: Vec::new(),
            warnings: Vec::new(),
            work: 0,
            stopped: false,
        }
    }

    pub fn error(&mut self, mark: &Mark, message: impl Into<String>) {
        if !self.stopped {
            self.errors
                .push(self.diagnostic(Severity::Error, mark, message.into()));
            self.stopped = self.errors.len() == MAX_ERRORS;
        }
    }

    /// An error after which reading on would be slow or pointless.
    pub fn stop(&mut self, mark: &Mark, message: impl Into<String>) {
        self.error(mark, message);
        self.stopped = true;
    }

    /// An error about the submission as a whole.
    pub fn refuse(&mut self, message: &str) {
        self.errors.push(Diagnostic {
            severity: Severity::Error,
            file: self
                .sources
                .first()
                .map(|source| source.name.clone())
                .unwrap_or_default(),
            line: 1,
            column: 1,
            source_line: String::new(),
            message: message.into(),
        });
    }

    pub fn warn(&mut self, mark: &Mark, message: impl Into<String>) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings
                .push(self.diagnostic(Severity::Warning, mark, message.into()));
        }
    }

    /// Accounts for handling `bytes` at `position`, and says whether to go on.
    pub fn spend(&mut self, bytes: usize, position: Position) -> bool {
        self.work = self.work.saturating_add(bytes).saturating_add(LINE_WORK);
        if self.work > MAX_WORK {
            self.stop(
                &Mark::line(position),
                "the program grows past 32 MiB here; look for macros, includes, .eqv names or repeat counts that multiply",
            );
        }
        !self.stopped
    }

    pub fn stopped(&self) -> bool {
        self.stopped
    }

    pub fn failed(&self) -> bool {
        !self.errors.is_empty()
    }

    pub fn into_diagnostics(mut self) -> Vec<Diagnostic> {
        self.errors.append(&mut self.warnings);
        self.errors
    }

    /// How a message at `from` names the line at `position`.
    pub fn name_line(&self, position: Position, from: Position) -> String {
        if position.file == from.file {
            return format!("line {}", position.line);
        }
        format!(
            "line {} of {}",
            position.line, self.sources[position.file as usize].name
        )
    }

    fn diagnostic(&self, severity: Severity, mark: &Mark, mut message: String) -> Diagnostic {
        let source = &self.sources[mark.position.file as usize];
        let rest = &source.text[mark.position.offset as usize..];
        let line = rest.split(['\n', '\r']).next().unwrap_or_default();
        // A substitution may have moved the word, or brought it from elsewhere.
        let start = Some(mark.start as usize)
            .filter(|&start| {
                line.get(start..)
                    .is_some_and(|rest| rest.starts_with(&*mark.word))
            })
            .or_else(|| line.find(&*mark.word))
            .filter(|_| !mark.word.is_empty())
            .unwrap_or(line.len() - line.trim_start().len());
        if mark.origin != mark.position {
            message += &format!(
                " (in the macro called at {})",
                self.name_line(mark.origin, mark.position)
            );
        }
        Diagnostic {
            severity,
            file: source.name.clone(),
            line: mark.position.line,
            column: line[..start].chars().count() as u32 + 1,
            source_line: excerpt(line, 400),
            message,
        }
    }
}
