//! From source text to a [`Program`], in MARS's order: splice includes, apply `.eqv`, expand
//! macros and lay out each file, then fill in labels.

mod advice;
mod data;
mod directive;
mod entry;
mod eqv;
mod include;
mod lexer;
mod line;
mod link;
mod macros;
mod mnemonic;
mod outline;
mod report;
mod statement;
mod symbols;
mod token;
mod unit;

use serde::{Deserialize, Serialize};

pub use include::includes;
pub use outline::Outline;

use crate::{Diagnostic, Program};
use report::Report;
use unit::Assembly;

/// The most source text that one program may have, over all its files.
pub const MAX_SOURCE_BYTES: usize = 4 << 20;
/// The most files that one program may have.
pub const MAX_SOURCES: usize = 1000;

/// One file of a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Source {
    /// Its path inside the submission, with `/` between folders.
    pub name: String,
    /// Its decoded text.
    pub text: String,
}

impl Source {
    /// A source from its name and text.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            text: text.into(),
        }
    }
}

/// MARS's settings. The default starts at `main` and has no delay slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// Start at `main` if it is `.globl`, and not at the first instruction: MARS's `sm`.
    pub start_at_main: bool,
    /// Run the instruction after a jump before jumping: MARS's `db`.
    pub delayed_branching: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            start_at_main: true,
            delayed_branching: false,
        }
    }
}

/// Assembles a submission's files, in any order. A file that another includes is assembled only
/// there, and the file that defines `main` goes first.
///
/// An `Err` holds at least one error, and then the warnings.
pub fn assemble(sources: &[Source], options: &Options) -> Result<Program, Vec<Diagnostic>> {
    build(sources, options, entry::main_first)
}

/// As [`assemble`], but keeps the files in the order given, as MARS's command line does.
pub fn assemble_in_order(
    sources: &[Source],
    options: &Options,
) -> Result<Program, Vec<Diagnostic>> {
    build(sources, options, entry::roots)
}

fn build(
    sources: &[Source],
    options: &Options,
    order: fn(&[Source]) -> Vec<usize>,
) -> Result<Program, Vec<Diagnostic>> {
    let mut report = Report::new(sources);
    let bytes: usize = sources.iter().map(|source| source.text.len()).sum();
    if sources.is_empty() {
        report.refuse("there is no source file; send a .asm or .s file");
    } else if bytes > MAX_SOURCE_BYTES || sources.len() > MAX_SOURCES {
        report.refuse("the source is too large; the limit is 4 MiB in 1,000 files");
    } else {
        let mut assembly = Assembly::new(report, *options);
        for file in order(sources) {
            assembly.add_file(file);
        }
        return assembly.link();
    }
    Err(report.into_diagnostics())
}
