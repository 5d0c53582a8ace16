//! Reads one student's work at a time, so that memory does not grow with the class.

use std::collections::BTreeMap;
use std::io::{Read, Seek};

use pagella_grader::Assignment;
use pagella_grader::upload::{ARRIVING, SUBMISSION};
use zip::ZipArchive;

use super::{Author, Origin, canvas, folders};
use crate::error::{Error, Result};
use crate::names;

/// The largest archive that a server takes, in bytes.
pub const MAX_BYTES: usize = 256 << 20;
const MAX_ENTRIES: usize = 200_000;
const MAX_AUTHORS: usize = 10_000;

/// A zip of many students' work.
pub struct ClassArchive<R> {
    zip: ZipArchive<R>,
    /// Each author's files: where in the zip, and under what name.
    work: BTreeMap<Author, Vec<(usize, String)>>,
    /// The names of files that the assignment asks for.
    expected: Vec<String>,
}

impl<R: Read + Seek> ClassArchive<R> {
    /// Reads the list of entries, and no file yet.
    pub fn open(reader: R) -> Result<Self> {
        let damaged = |cause| {
            Error::Invalid(format!(
                "This is not a whole zip ({cause}). Use Moodle's \"Download all submissions\"."
            ))
        };
        let mut zip = ZipArchive::new(reader).map_err(damaged)?;
        if zip.len() > MAX_ENTRIES {
            return Err(Error::TooLarge(format!(
                "The zip has more than {MAX_ENTRIES} entries."
            )));
        }
        let mut paths = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            // Some programs write UTF-8 without saying so.
            paths.push(match str::from_utf8(entry.name_raw()) {
                Ok(path) => path.to_owned(),
                Err(_) => entry.name().map_err(damaged)?.into_owned(),
            });
        }
        let mut work: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (index, assigned) in folders::assign(&paths).into_iter().enumerate() {
            if let Some((author, file)) = assigned {
                work.entry(author)
                    .or_default()
                    .extend(file.map(|name| (index, name)));
            }
        }
        match work.len() {
            0 => Err(Error::Invalid("The zip holds nobody's work.".into())),
            1..=MAX_AUTHORS => Ok(Self {
                zip,
                work,
                expected: Vec::new(),
            }),
            _ => Err(Error::TooLarge(format!(
                "The zip has more than {MAX_AUTHORS} students."
            ))),
        }
    }

    /// Says which assignment the work answers, so that a file which it asks for keeps its name.
    pub fn answering(self, assignment: &Assignment) -> Self {
        Self {
            expected: assignment.expected_names(),
            ..self
        }
    }

    /// Everyone in it, by name.
    pub fn authors(&self) -> Vec<Author> {
        self.work.keys().cloned().collect()
    }

    /// One author's files, as if they had uploaded them.
    pub fn parts(&mut self, author: &Author) -> Result<Vec<(String, Vec<u8>)>> {
        let files = self.work.get(author).map_or(&[][..], Vec::as_slice);
        if files.is_empty() {
            return Err(Error::Invalid("No file was handed in.".into()));
        }
        if files.len() > ARRIVING.files {
            return Err(Error::TooLarge(format!(
                "There are more than {} files.",
                ARRIVING.files
            )));
        }
        let mut left = ARRIVING.bytes;
        let mut parts = Vec::new();
        for (index, name) in files {
            let mut content = Vec::new();
            let read = self
                .zip
                .by_index(*index)
                .map_err(std::io::Error::from)
                .and_then(|entry| entry.take(left as u64 + 1).read_to_end(&mut content));
            read.map_err(|cause| {
                Error::Invalid(format!("{} cannot be read: {cause}.", names::quoted(name)))
            })?;
            left = left.checked_sub(content.len()).ok_or_else(|| {
                Error::TooLarge(format!(
                    "The files hold more than {} MiB.",
                    SUBMISSION.bytes >> 20
                ))
            })?;
            parts.push((name.clone(), content));
        }
        if matches!(author.origin, Origin::Canvas { .. }) {
            canvas::restore_names(&mut parts, &self.expected);
        }
        Ok(parts)
    }
}
