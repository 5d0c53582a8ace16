//! From a submission's files to its [`Document`].

mod mips;
mod starter;
mod syntax;

use std::fmt;

use pagella_core::{Files, Language, text};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::document::{Document, Family, Seam, SourceFile};
use starter::Starter;

/// The largest file that is compared.
pub const MAX_FILE_BYTES: usize = 256 << 10;
/// The most source that is compared of one submission.
pub const MAX_WORK_BYTES: usize = 1 << 20;
const MAX_FILES: usize = 1000;
/// Two statements or so. Anyone could write less in the same way.
const FEWEST_TOKENS: usize = 12;

/// Why a file, or a whole submission, is not compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Omission {
    /// It has nothing but blanks.
    Empty,
    /// It is not text.
    Binary,
    /// It is past [`MAX_FILE_BYTES`], or past [`MAX_WORK_BYTES`] with the files before it.
    Huge,
    /// Its name does not end as those of a language that is compared.
    OtherLanguage,
    /// It has too little code.
    Tiny,
    /// It has too little code beyond the starter.
    OnlyStarter,
    /// Nearly the whole class has all of its code.
    AllCommon,
    /// Parsing it took too much time or memory.
    Unreadable,
}

impl fmt::Display for Omission {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "empty",
            Self::Binary => "binary, not source code",
            Self::Huge => "too large: the limits are 256 KiB a file and 1 MiB a submission",
            Self::OtherLanguage => "not named as a MIPS, C, C++, Python or Java file",
            Self::Tiny => "tiny: too little code to tell a copy from chance",
            Self::OnlyStarter => "too little code beyond the starter",
            Self::AllCommon => "nearly the whole class has all of its code",
            Self::Unreadable => "parsing it took too much time or memory",
        })
    }
}

/// Something that is not compared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct LeftOut {
    /// The file, or none for the whole submission.
    pub file: Option<String>,
    /// Why.
    pub reason: Omission,
}

/// What was made of a submission.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// What is compared. It is empty when all was left out.
    pub document: Document,
    /// What is not.
    pub left_out: Vec<LeftOut>,
}

impl Reading {
    /// A submission of which nothing is compared.
    pub fn of_nothing(reason: Omission) -> Self {
        Self {
            document: Document::default(),
            left_out: vec![LeftOut { file: None, reason }],
        }
    }
}

/// A file that is compared.
struct Source {
    name: String,
    text: String,
    language: Language,
}

/// Reads the submissions of one assignment.
pub struct Reader {
    parsers: syntax::Parsers,
    starter: Starter,
}

impl Reader {
    /// A reader that leaves out the code of `starter`, which may be empty.
    pub fn new(starter: &Files) -> Self {
        let mut parsers = syntax::Parsers::default();
        let (sources, _) = sources(starter);
        let starter = Starter::new(&document(&mut parsers, &sources), &sources);
        Self { parsers, starter }
    }

    /// Reads one submission, whether or not it compiles.
    pub fn read(&mut self, files: &Files) -> Reading {
        let (sources, mut left_out) = sources(files);
        let mut document = document(&mut self.parsers, &sources);
        let reason = match document.tokens.len() {
            ..FEWEST_TOKENS => Omission::Tiny,
            _ => Omission::OnlyStarter,
        };
        self.starter.remove_from(&mut document, &sources);
        if document.tokens.len() < FEWEST_TOKENS {
            document = Document::default();
            if !sources.is_empty() {
                left_out.push(LeftOut { file: None, reason });
            }
        }
        Reading { document, left_out }
    }
}

/// A file's text, with the lines that passages count.
pub fn source_text(bytes: &[u8]) -> String {
    text::unix_line_ends(&text::decode(bytes)).replace(['\0', '\u{a0}'], " ")
}

/// Whether a file is compared, as far as it alone tells.
pub fn is_code(name: &str, bytes: &[u8]) -> bool {
    is_source(name) && (1..=MAX_FILE_BYTES).contains(&bytes.len()) && !is_binary(bytes)
}

/// Compilers pass over a stray NUL, so one must not keep a program from being compared.
fn is_binary(bytes: &[u8]) -> bool {
    let nuls = bytes.iter().filter(|&&byte| byte == 0).count();
    match (1..bytes.len() / 50).contains(&nuls) {
        true => text::is_binary(source_text(bytes).as_bytes()),
        false => text::is_binary(bytes),
    }
}

fn sources(files: &Files) -> (Vec<Source>, Vec<LeftOut>) {
    let has_cpp = (files.names()).any(|name| Language::of_file(name) == Some(Language::Cpp));
    let (mut sources, mut left_out) = (Vec::new(), Vec::new());
    let mut room = MAX_WORK_BYTES;
    for (name, bytes) in files.iter() {
        let reason = match language(name, has_cpp) {
            _ if is_binary(bytes) => Omission::Binary,
            None => Omission::OtherLanguage,
            _ if bytes.len() > room.min(MAX_FILE_BYTES) || sources.len() == MAX_FILES => {
                Omission::Huge
            }
            Some(language) => match source_text(bytes) {
                text if text.trim().is_empty() => Omission::Empty,
                text => {
                    room -= bytes.len();
                    let name = name.to_owned();
                    sources.push(Source {
                        name,
                        text,
                        language,
                    });
                    continue;
                }
            },
        };
        let file = Some(name.to_owned());
        left_out.push(LeftOut { file, reason });
    }
    (sources, left_out)
}

/// Whether a file is named as one of a language that is compared.
pub fn is_source(name: &str) -> bool {
    language(name, false).is_some()
}

fn language(name: &str, has_cpp: bool) -> Option<Language> {
    Language::of_file(name).or_else(|| match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
        "h" if !has_cpp => Some(Language::C),
        "h" | "hh" | "hpp" | "hxx" | "tpp" => Some(Language::Cpp),
        _ => None,
    })
}

fn document(parsers: &mut syntax::Parsers, sources: &[Source]) -> Document {
    let numbered = (0..).zip(sources);
    let (assembly, others): (Vec<_>, Vec<_>) =
        numbered.partition(|(_, source)| source.language == Language::Mips);
    let mut tokens = mips::tokens(&assembly);
    tokens.extend(parsers.tokens(&others));
    for file in tokens.chunk_by_mut(|a, b| a.file == b.file) {
        file[0].seam = Seam::Gap;
    }
    let file = |source: &Source| SourceFile {
        name: source.name.clone(),
        family: match source.language {
            Language::Mips => Family::Mips,
            Language::C | Language::Cpp => Family::C,
            Language::Python => Family::Python,
            Language::Java => Family::Java,
        },
    };
    let files = sources.iter().map(file).collect();
    Document { files, tokens }
}
