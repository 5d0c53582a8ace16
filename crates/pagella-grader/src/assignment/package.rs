use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::Path;

use pagella_core::Files;

use super::plain_text;
use crate::blob::Blob;
use crate::{LoadError, upload};

/// The most that a source folder, a statement or a file of settings may hold.
const LARGEST_READ: u64 = upload::SUBMISSION.bytes as u64;

/// An assignment's files, wherever they are kept.
pub(super) struct Package(BTreeMap<String, Blob>);

impl Package {
    pub fn from_files(files: &Files) -> io::Result<Self> {
        let blobs = files
            .iter()
            .map(|(name, bytes)| Ok((name.to_owned(), Blob::spool(bytes)?)));
        blobs.collect::<io::Result<_>>().map(Self)
    }

    pub fn from_folder(folder: &Path) -> Result<Self, LoadError> {
        // Tests are read from disk as streams, so their size needs no limit.
        let limits = upload::Limits {
            bytes: usize::MAX,
            ..upload::ASSIGNMENT
        };
        let listed = upload::list_folder(folder, limits)?.into_iter();
        Ok(Self(
            listed
                .map(|(name, (path, size))| (name, Blob::Path(path, size)))
                .collect(),
        ))
    }

    pub fn get(&self, name: &str) -> Option<&Blob> {
        self.0.get(name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The files below a folder, named from there.
    pub fn below<'a>(
        &'a self,
        folder: &str,
    ) -> impl Iterator<Item = (&'a str, &'a Blob)> + use<'a> {
        let prefix = format!("{}/", folder.trim_end_matches('/'));
        let rest = self.0.range(prefix.clone()..);
        rest.map_while(move |(name, blob)| Some((name.strip_prefix(&prefix)?, blob)))
    }

    /// The names of the files and folders directly in a folder.
    pub fn children(&self, folder: &str) -> BTreeSet<&str> {
        self.below(folder)
            .filter_map(|(name, _)| name.split('/').next())
            .collect()
    }

    pub fn text(&self, name: &str) -> Result<Option<String>, LoadError> {
        let Some(blob) = self.get(name) else {
            return Ok(None);
        };
        check_size(name, blob.size())?;
        Ok(Some(plain_text(&blob.bytes()?)))
    }

    /// Replaces each first text by its second, in a file that is UTF-8 and not large.
    pub fn replace_in(&mut self, name: &str, replacements: &[(String, String)]) -> io::Result<()> {
        let Some(blob) = self
            .0
            .get_mut(name)
            .filter(|blob| blob.size() <= LARGEST_READ)
        else {
            return Ok(());
        };
        if let Ok(text) = String::from_utf8(blob.bytes()?.into_owned()) {
            *blob = Blob::new(
                replacements
                    .iter()
                    .fold(text, |text, (from, to)| text.replace(from, to)),
            );
        }
        Ok(())
    }

    /// One file, or all the files of a folder; none if there is neither.
    pub fn files(&self, path: &str) -> Result<Files, LoadError> {
        let path = path.trim_start_matches("./");
        let lone = self
            .get(path)
            .zip(path.rsplit('/').next())
            .map(|(blob, name)| (name, blob));
        let found: Vec<_> = lone.into_iter().chain(self.below(path)).collect();
        check_size(path, found.iter().map(|(_, blob)| blob.size()).sum())?;
        let read = |(name, blob): (&str, &Blob)| Ok((name.to_owned(), blob.bytes()?.into_owned()));
        found.into_iter().map(read).collect()
    }
}

fn check_size(path: &str, size: u64) -> Result<(), LoadError> {
    if size > LARGEST_READ {
        let most = LARGEST_READ >> 20;
        return Err(LoadError::Mistake(format!(
            "{path} holds more than {most} MiB; only tests may"
        )));
    }
    Ok(())
}
