//! Why a dictionary cannot be used.

use std::io;
use std::path::PathBuf;

use super::source::{Language, MAX_FILE_BYTES};
use super::words::{MAX_TEXT_BYTES, MAX_WORDS};

/// Why a dictionary cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum DictionaryError {
    /// A built-in dictionary's files are absent.
    #[error(
        "the {} dictionary is not installed; install the package {package} (apt-get install {package})",
        .0.name(),
        package = .0.package()
    )]
    NotInstalled(Language),
    /// A file cannot be opened or read.
    #[error("cannot read the dictionary {}: {cause}; give a word list, a hunspell .dic file, `it` or `en`", path.display())]
    Unreadable {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file is over the size limit.
    #[error("{} is larger than {} MiB; split it into several lists", .0.display(), MAX_FILE_BYTES >> 20)]
    FileTooLarge(PathBuf),
    /// A dictionary has, or expands to, too many words.
    #[error("{} holds more than {MAX_WORDS} words or {} MiB of them; split it", .0.display(), MAX_TEXT_BYTES >> 20)]
    TooManyWords(PathBuf),
    /// An `.aff` file's rules would take too long to try.
    #[error("{} has too many rules and flags to try on every word; split the dictionary, or give a word list", .0.display())]
    TooManyRules(PathBuf),
    /// A file is an archive, a document or something else that is not plain text.
    #[error("{} is not a text file; save it as plain text, one word a line", .0.display())]
    NotText(PathBuf),
    /// A file gives no usable word.
    #[error("{} has no words made of the letters a to z; write one word a line", .0.display())]
    NoWords(PathBuf),
    /// A hunspell `.dic` file came without its `.aff`.
    #[error("{} is a hunspell dictionary; put its .aff file beside it", .0.display())]
    NoAffixes(PathBuf),
    /// A line of an `.aff` file makes no sense.
    #[error("{}, line {line}: cannot read this affix rule; correct or remove it", path.display())]
    BadAffix {
        /// The `.aff` file.
        path: PathBuf,
        /// The line, counted from 1.
        line: usize,
    },
    /// An index could not be read back even after it was rebuilt.
    #[error("cannot read the dictionary's index: {0}; set PAGELLA_CACHE_DIR to another folder")]
    Index(io::Error),
}
