use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufWriter};
use std::path::Path;

use pagella_core::Files;
use zip::write::SimpleFileOptions;

use super::plain_text;
use crate::blob::{Blob, Pack};
use crate::{LoadError, upload};

/// The most that a source folder, a statement or a file of settings may hold.
const LARGEST_READ: u64 = upload::SUBMISSION.bytes as u64;

/// Named files, of which only a few small ones are in memory. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub struct Package {
    files: BTreeMap<String, Blob>,
    /// The names of the files that were [set aside](Self::set_aside).
    ignored: Vec<String>,
}

/// Makes a [`Package`] from files that arrive in pieces.
#[derive(Default)]
pub struct PackageWriter {
    package: Package,
    pack: Pack,
}

impl PackageWriter {
    /// Adds a piece to the end of a file. A file's pieces must come one after another.
    pub fn append(&mut self, name: &str, piece: &[u8]) -> io::Result<()> {
        let file = match self.package.files.get(name) {
            Some(start) => self.pack.extend(start, piece)?,
            None => self.pack.add(piece)?,
        };
        self.package.files.insert(name.to_owned(), file);
        Ok(())
    }

    /// The files so far.
    pub fn finish(self) -> Package {
        self.package
    }
}

impl FromIterator<(String, Blob)> for Package {
    fn from_iter<T: IntoIterator<Item = (String, Blob)>>(files: T) -> Self {
        Self {
            files: files.into_iter().collect(),
            ignored: Vec::new(),
        }
    }
}

impl Package {
    /// A copy of files that are in memory.
    pub fn from_files(files: &Files) -> io::Result<Self> {
        let mut writer = PackageWriter::default();
        for (name, bytes) in files.iter() {
            writer.append(name, bytes)?;
        }
        Ok(writer.finish())
    }

    pub(crate) fn from_folder(folder: &Path) -> Result<Self, LoadError> {
        // Tests are read from disk as streams, so their size needs no limit.
        let limits = upload::Limits {
            bytes: usize::MAX,
            ..upload::ASSIGNMENT
        };
        let listed = upload::list_folder(folder, limits)?.into_iter();
        Ok(listed
            .map(|(name, (path, size))| (name, Blob::Path(path, size)))
            .collect())
    }

    /// Every file, in order of name.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &Blob)> {
        self.files.iter().map(|(name, file)| (name.as_str(), file))
    }

    /// A zip of the files, on disk. The same files always give the same bytes.
    pub fn zip(&self) -> io::Result<Blob> {
        let mut writer = zip::ZipWriter::new(BufWriter::new(tempfile::tempfile()?));
        let options = SimpleFileOptions::default()
            .last_modified_time(zip::DateTime::default())
            .unix_permissions(0o644);
        for (name, file) in self.iter() {
            writer.start_file(name, options)?;
            io::copy(&mut file.reader()?, &mut writer)?;
        }
        let file = writer.finish()?.into_inner()?;
        let size = file.metadata()?.len();
        Ok(Blob::Spooled(file.into(), size))
    }

    pub(crate) fn get(&self, name: &str) -> Option<&Blob> {
        self.files.get(name)
    }

    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// Goes on as if these files were not there.
    pub(crate) fn set_aside(&mut self, is_ignored: impl Fn(&str) -> bool) {
        let ignored = self.files.extract_if(.., |name, _| is_ignored(name));
        self.ignored.extend(ignored.map(|(name, _)| name));
    }

    pub(crate) fn ignored(&self) -> impl Iterator<Item = &str> {
        self.ignored.iter().map(String::as_str)
    }

    /// The files below a folder, named from there.
    pub(crate) fn below<'a>(
        &'a self,
        folder: &str,
    ) -> impl Iterator<Item = (&'a str, &'a Blob)> + use<'a> {
        let prefix = format!("{}/", folder.trim_end_matches('/'));
        let rest = self.files.range(prefix.clone()..);
        rest.map_while(move |(name, blob)| Some((name.strip_prefix(&prefix)?, blob)))
    }

    /// The names of the files and folders directly in a folder.
    pub(crate) fn children(&self, folder: &str) -> BTreeSet<&str> {
        self.below(folder)
            .filter_map(|(name, _)| name.split('/').next())
            .collect()
    }

    pub(crate) fn text(&self, name: &str) -> Result<Option<String>, LoadError> {
        let Some(blob) = self.get(name) else {
            return Ok(None);
        };
        check_size(name, blob.size())?;
        Ok(Some(plain_text(&blob.bytes()?)))
    }

    /// Replaces each first text by its second, in a file that is UTF-8 and not large.
    pub(crate) fn replace_in(
        &mut self,
        name: &str,
        replacements: &[(String, String)],
    ) -> io::Result<()> {
        let Some(blob) = self
            .files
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
    pub(crate) fn files(&self, path: &str) -> Result<Files, LoadError> {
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
