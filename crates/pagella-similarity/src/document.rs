//! A submission as it is compared.

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

/// One submission's tokens.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Document {
    pub(crate) files: Vec<SourceFile>,
    pub(crate) tokens: Vec<Token>,
}

impl Document {
    /// The names of the files that were read.
    pub fn files(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(|file| file.name.as_str())
    }

    /// Whether there is nothing to compare.
    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// Whether every token lies in a file of the document, as the sandbox's word is not taken.
    pub fn is_well_formed(&self) -> bool {
        (self.tokens.iter()).all(|token| usize::from(token.file) < self.files.len())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SourceFile {
    pub name: String,
    pub family: Family,
}

/// Languages between which code can be pasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Family {
    Mips,
    C,
    Python,
    Java,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Token {
    pub kind: Kind,
    /// The hash of its spelling.
    pub text: u32,
    pub file: u16,
    pub line: u32,
    pub seam: Seam,
    /// In MIPS code that cannot run.
    pub unreached: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Kind {
    /// A keyword, an operator or a library's name: it cannot be respelled.
    Word,
    /// A variable, a register or anything else that the author named.
    Name,
    Number,
    Text,
}

/// What lies between a token and the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Seam {
    None,
    /// The edge of a routine, which can be moved as a whole.
    Routine,
    /// Starter code, or the edge of a file.
    Gap,
}

impl Token {
    pub fn new(kind: Kind, text: u32, file: u16, line: u32) -> Self {
        Self {
            kind,
            text,
            file,
            line,
            seam: Seam::None,
            unreached: false,
        }
    }

    /// What is left of it when names and constants are all alike.
    pub fn shape(&self) -> u32 {
        match self.kind {
            Kind::Word => self.text,
            kind => kind as u32,
        }
    }
}

pub(crate) fn spelling(text: impl AsRef<[u8]>) -> u32 {
    xxh3_64(text.as_ref()) as u32
}
