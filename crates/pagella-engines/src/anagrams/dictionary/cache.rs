//! The folder where indexes are kept between commands.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::index::Index;
use super::source::Files;
use super::{DictionaryError, Words};

/// How many indexes stay; those used longest ago go first.
const KEPT: usize = 16;

/// Where indexes are kept. Without a usable folder, each is built in memory.
#[derive(Clone, Debug)]
pub struct Cache {
    folder: Option<PathBuf>,
}

impl Cache {
    /// Keeps nothing.
    pub const NONE: Self = Self { folder: None };

    /// `$PAGELLA_CACHE_DIR`, else `$XDG_CACHE_HOME/pagella`, else `~/.cache/pagella`.
    pub fn from_environment() -> Self {
        let set = |name| {
            std::env::var_os(name)
                .filter(|value| !value.is_empty())
                .map(PathBuf::from)
        };
        let xdg = || set("XDG_CACHE_HOME").or_else(|| Some(std::env::home_dir()?.join(".cache")));
        match set("PAGELLA_CACHE_DIR").or_else(|| Some(xdg()?.join("pagella"))) {
            Some(folder) => Self::at(&folder),
            None => Self { folder: None },
        }
    }

    /// A cache under `folder`, which is made when first needed.
    pub fn at(folder: &Path) -> Self {
        Self {
            folder: Some(folder.join("anagrams")),
        }
    }

    /// The index of `files`: the cached one if `open` accepts it, else a new one. It comes
    /// with a warning if it could not be cached.
    pub(super) fn index(
        &self,
        files: &Files,
        open: fn(File, u128) -> io::Result<Index>,
    ) -> Result<(Index, Option<String>), DictionaryError> {
        let fingerprint = files.fingerprint();
        let sorted_words = || {
            let mut words = files.words()?;
            words.sort();
            Ok(words)
        };
        let uncached = |words: Words, cause: Option<String>| {
            let index = Index::in_memory(&words, fingerprint).map_err(DictionaryError::Index)?;
            let advice = "set PAGELLA_CACHE_DIR to a writable folder for a faster start";
            Ok((
                index,
                cause.map(|cause| {
                    format!("the dictionary's index is not cached ({cause}); {advice}")
                }),
            ))
        };
        if files.is_small() {
            return uncached(sorted_words()?, None);
        }
        let Some(folder) = &self.folder else {
            return uncached(sorted_words()?, Some("no home folder".to_owned()));
        };
        let path = folder.join(format!("{fingerprint:032x}.index"));
        let cached = || {
            let file = File::open(&path)?;
            // A read-only cache is still a cache.
            file.set_modified(SystemTime::now()).ok();
            open(file, fingerprint)
        };
        if let Ok(index) = cached() {
            return Ok((index, None));
        }
        let turn = wait_for_turn(folder);
        if let Ok(index) = cached() {
            return Ok((index, None));
        }
        let words = sorted_words()?;
        match turn.and_then(|_lock| store(&words, fingerprint, folder, &path)) {
            Ok(index) => Ok((index, None)),
            Err(cause) => uncached(words, Some(format!("{}: {cause}", folder.display()))),
        }
    }
}

/// One process builds at a time; the others then find its index.
fn wait_for_turn(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let lock = File::options()
        .create(true)
        .append(true)
        .open(folder.join("lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Readers see the whole index or none. There is no fsync: checksums catch a torn file.
fn store(words: &Words, fingerprint: u128, folder: &Path, path: &Path) -> io::Result<Index> {
    let draft = folder.join("draft");
    // One is left behind when a builder is killed.
    fs::remove_file(&draft).ok();
    let mut out = BufWriter::with_capacity(1 << 16, File::create_new(&draft)?);
    let stored = Index::write(words, fingerprint, &mut out)
        .and_then(|()| out.flush())
        .and_then(|()| fs::rename(&draft, path));
    if stored.is_err() {
        fs::remove_file(&draft).ok();
    }
    stored?;
    let index = Index::open(File::open(path)?, fingerprint)?;
    prune(folder).ok();
    Ok(index)
}

fn prune(folder: &Path) -> io::Result<()> {
    let mut indexes = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path
            .extension()
            .is_some_and(|extension| extension == "index")
        {
            indexes.push((Reverse(path.metadata()?.modified()?), path));
        }
    }
    indexes.sort();
    indexes
        .iter()
        .skip(KEPT)
        .try_for_each(|(_, path)| fs::remove_file(path))
}
