//! An assembled program.

use serde::{Deserialize, Serialize};

use crate::diagnostic::excerpt;
use crate::isa::Basic;
use crate::layout::{self, Image};
use crate::{Diagnostic, Options};

/// A line of source. The instructions of a macro belong to the line that calls it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// The name of the [`Source`](crate::Source).
    pub file: String,
    /// Counted from 1.
    pub line: u32,
    /// The line as written, trimmed, and cut short if it is very long.
    pub text: String,
}

/// A basic instruction, after pseudo-instructions and macros are expanded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Instruction {
    /// Where it lies in memory.
    pub address: u32,
    /// Its name, in lower case.
    pub mnemonic: &'static str,
    /// Its encoding.
    pub word: u32,
    /// The line that it came from.
    pub location: Location,
}

/// A name for an address. One inside a macro has `_M` and the call's number appended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// The name, without its colon.
    pub name: String,
    /// The address that it stands for.
    pub address: u32,
    /// The line that defines it.
    pub location: Location,
}

/// A compact [`Location`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Position {
    pub file: u32,
    pub line: u32,
    /// The byte at which the line starts in its file.
    pub offset: u32,
}

/// A basic instruction at its address.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placed {
    pub address: u32,
    pub basic: Basic,
    pub position: Position,
}

#[derive(Clone, Debug)]
pub(crate) struct Symbol {
    pub name: String,
    pub address: u32,
    pub position: Position,
}

/// What [`assemble`](crate::assemble) makes, and a [`Machine`](crate::Machine) runs.
#[derive(Clone, Debug)]
pub struct Program {
    pub(crate) sources: Vec<crate::Source>,
    /// Sorted by address.
    pub(crate) text: Vec<Placed>,
    /// Sorted by address, then in order of definition.
    pub(crate) symbols: Vec<Symbol>,
    pub(crate) image: Image,
    pub(crate) entry: u32,
    pub(crate) options: Options,
    pub(crate) warnings: Vec<Diagnostic>,
}

impl Program {
    /// What the assembler accepted with a doubt.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }

    /// The basic instructions, by address.
    pub fn instructions(&self) -> impl ExactSizeIterator<Item = Instruction> {
        self.text.iter().map(|placed| Instruction {
            address: placed.address,
            mnemonic: placed.basic.form().mnemonic,
            word: placed.basic.encode(placed.address),
            location: self.locate(placed.position),
        })
    }

    /// The labels of text and data, by address.
    pub fn labels(&self) -> impl ExactSizeIterator<Item = Label> {
        self.symbols.iter().map(|symbol| Label {
            name: symbol.name.clone(),
            address: symbol.address,
            location: self.locate(symbol.position),
        })
    }

    pub(crate) fn locate(&self, position: Position) -> Location {
        let source = &self.sources[position.file as usize];
        let rest = source.text[position.offset as usize..].trim_start_matches([' ', '\t']);
        let shown = 200;
        let end = rest.floor_char_boundary(4 * (shown + 1));
        let line = rest[..end].split(['\n', '\r']).next().unwrap_or_default();
        Location {
            file: source.name.clone(),
            line: position.line,
            text: excerpt(line.trim(), shown),
        }
    }

    /// The index in `text` of the instruction at `address`.
    pub(crate) fn index_of(&self, address: u32) -> Option<usize> {
        // Text nearly always starts at its base and has no gaps.
        let guess = (address.wrapping_sub(layout::TEXT) / 4) as usize;
        if self
            .text
            .get(guess)
            .is_some_and(|placed| placed.address == address)
        {
            return Some(guess);
        }
        self.text
            .binary_search_by_key(&address, |placed| placed.address)
            .ok()
    }

    /// The index in `symbols` of the last label at or before `address`.
    pub(crate) fn label_over(&self, address: u32) -> Option<usize> {
        let index = self
            .symbols
            .partition_point(|symbol| symbol.address <= address)
            .checked_sub(1)?;
        let same_segment = (self.symbols[index].address ^ address) < layout::SEGMENT;
        same_segment.then_some(index)
    }
}
