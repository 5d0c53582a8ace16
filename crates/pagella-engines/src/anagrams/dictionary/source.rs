//! Where a dictionary's words come from.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use xxhash_rust::xxh3::xxh3_128_with_seed;

use super::{DictionaryError, Words, hunspell, index, word_list};

/// The largest file that is read.
pub(super) const MAX_FILE_BYTES: u64 = 48 << 20;

/// A built-in dictionary, read where the system's package installs it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// `hunspell-it`, with its affixes expanded.
    #[default]
    Italian,
    /// `wamerican`.
    English,
}

impl Language {
    /// Every built-in dictionary.
    pub const ALL: [Self; 2] = [Self::Italian, Self::English];

    /// The language of a code such as `it`.
    pub fn from_code(code: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// `it` or `en`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Italian => "it",
            Self::English => "en",
        }
    }

    /// Its name in English.
    pub fn name(self) -> &'static str {
        match self {
            Self::Italian => "Italian",
            Self::English => "English",
        }
    }

    /// The Debian package that holds it.
    pub fn package(self) -> &'static str {
        match self {
            Self::Italian => "hunspell-it",
            Self::English => "wamerican",
        }
    }

    /// Its file on this host, or an error that says what to install.
    pub fn installed(self) -> Result<&'static Path, DictionaryError> {
        let places: &[&str] = match self {
            Self::Italian => &[
                "/usr/share/hunspell/it_IT.dic",
                "/usr/share/myspell/it_IT.dic",
            ],
            Self::English => &["/usr/share/dict/american-english"],
        };
        let found = places
            .iter()
            .map(|&place| Path::new(place))
            .find(|path| path.is_file());
        found.ok_or(DictionaryError::NotInstalled(self))
    }
}

/// A dictionary to open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// One of the system's.
    BuiltIn(Language),
    /// A word list, or either file of a hunspell pair.
    File(PathBuf),
    /// The text of a word list.
    List(String),
}

impl Source {
    /// `it` and `en` name the built-in dictionaries; anything else is a file.
    pub fn named(name: &Path) -> Self {
        match name.to_str().and_then(Language::from_code) {
            Some(language) => Self::BuiltIn(language),
            None => Self::File(name.to_owned()),
        }
    }

    pub(super) fn read(&self) -> Result<Files, DictionaryError> {
        let mut path = match self {
            Self::BuiltIn(language) => language.installed()?.to_owned(),
            Self::File(path) => path.clone(),
            Self::List(words) => {
                return Ok(Files {
                    path: "the list".into(),
                    entries: words.clone().into(),
                    affixes: None,
                });
            }
        };
        if path.extension().is_some_and(|extension| extension == "aff") {
            path.set_extension("dic");
        }
        let affixes = path.with_extension("aff");
        let paired =
            path.extension().is_some_and(|extension| extension == "dic") && affixes.exists();
        Ok(Files {
            entries: read_file(&path)?,
            affixes: paired.then(|| read_file(&affixes)).transpose()?,
            path,
        })
    }
}

/// A source's bytes, as yet unparsed.
pub(super) struct Files {
    path: PathBuf,
    entries: Vec<u8>,
    affixes: Option<Vec<u8>>,
}

impl Files {
    /// Names the index by content, so that no edit can leave an outdated one in use.
    pub fn fingerprint(&self) -> u128 {
        let hash = |bytes: &[u8]| xxh3_128_with_seed(bytes, index::VERSION);
        hash(&self.entries) ^ self.affixes.as_deref().map_or(0, hash).rotate_left(1)
    }

    /// Whether indexing takes about as long as opening a cached index would.
    pub fn is_small(&self) -> bool {
        self.affixes.is_none() && self.entries.len() < 16 << 10
    }

    pub fn words(&self) -> Result<Words, DictionaryError> {
        let words = match &self.affixes {
            Some(affixes) => hunspell::expand(&self.path, &self.entries, affixes)?,
            None => word_list::read(&self.path, &self.entries)?,
        };
        if words.is_empty() {
            return Err(DictionaryError::NoWords(self.path.clone()));
        }
        Ok(words)
    }
}

fn read_file(path: &Path) -> Result<Vec<u8>, DictionaryError> {
    let unreadable = |cause| DictionaryError::Unreadable {
        path: path.to_owned(),
        cause,
    };
    let file = File::open(path).map_err(unreadable)?;
    let size = file.metadata().map_err(unreadable)?.len();
    let mut bytes = Vec::new();
    // A pipe has no size, so the read is bounded as well.
    if size <= MAX_FILE_BYTES {
        bytes.reserve(size as usize);
        let mut bounded = file.take(MAX_FILE_BYTES + 1);
        bounded.read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if size.max(bytes.len() as u64) > MAX_FILE_BYTES {
        return Err(DictionaryError::FileTooLarge(path.to_owned()));
    }
    Ok(bytes)
}
