//! From what people upload to plain files. Nothing is written to disk, so an archive's names
//! never reach a file system before they are checked.

mod archive;
mod error;
mod folder;
mod names;
#[cfg(test)]
mod tests;

use std::io::{Cursor, Write};

pub use error::UploadError;
pub(crate) use folder::list_folder;
pub use folder::read_paths;
use names::Names;
pub use names::is_metadata;
use pagella_core::Files;

/// How much an upload may hold, packed and unpacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Files, metadata aside.
    pub files: usize,
    /// Bytes in all.
    pub bytes: usize,
}

/// The limits of a student's submission.
pub const SUBMISSION: Limits = Limits {
    files: 200,
    bytes: 8 << 20,
};

/// The limits of an assignment.
pub const ASSIGNMENT: Limits = Limits {
    files: 10_000,
    bytes: 256 << 20,
};

/// Joins named parts into one set of files, opening each zip, tar and tar.gz among them.
/// Metadata is dropped, and an archive's lone folder is unwrapped.
pub fn unpack(parts: Vec<(String, Vec<u8>)>, limits: Limits) -> Result<Files, UploadError> {
    let mut budget = Budget::new(limits);
    let mut taken = Names::default();
    let mut files = Files::new();
    for (name, bytes) in parts {
        if bytes.len() > limits.bytes {
            return Err(UploadError::too_many_bytes(&name, limits));
        }
        let entries = match archive::format_of(&name, &bytes)? {
            Some(format) => unwrap_lone_folder(format.read(&name, &bytes, &mut budget)?),
            None => {
                let Some(name) = names::clean(&name)? else {
                    continue;
                };
                budget.spend(&name, bytes.len() as u64)?;
                vec![(name, bytes)]
            }
        };
        for (name, bytes) in entries {
            taken.claim(&name)?;
            files.insert(name, bytes);
        }
    }
    if files.is_empty() {
        return Err(UploadError::Empty);
    }
    Ok(files)
}

/// Packs files so that the same files always give the same bytes.
pub fn zip(files: &Files) -> Vec<u8> {
    let pack = || -> zip::result::ZipResult<_> {
        let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let options = zip::write::SimpleFileOptions::default()
            .last_modified_time(zip::DateTime::default())
            .unix_permissions(0o644);
        for (name, bytes) in files.iter() {
            writer.start_file(name, options)?;
            writer.write_all(bytes)?;
        }
        Ok(writer.finish()?.into_inner())
    };
    pack().expect("names are distinct and memory can be written")
}

fn unwrap_lone_folder<T>(mut entries: Vec<(String, T)>) -> Vec<(String, T)> {
    while let Some((folder, _)) = entries.first().and_then(|(name, _)| name.split_once('/')) {
        let prefix = format!("{folder}/");
        if !entries.iter().all(|(name, _)| name.starts_with(&prefix)) {
            break;
        }
        for (name, _) in &mut entries {
            name.drain(..prefix.len());
        }
    }
    entries
}

/// What is left of the limits.
struct Budget {
    limits: Limits,
    files: usize,
    bytes: u64,
}

impl Budget {
    fn new(limits: Limits) -> Self {
        Self {
            limits,
            files: limits.files,
            bytes: limits.bytes as u64,
        }
    }

    fn spend(&mut self, name: &str, size: u64) -> Result<(), UploadError> {
        let too_many = || UploadError::TooManyFiles {
            name: error::shown(name),
            most: self.limits.files,
        };
        self.files = self.files.checked_sub(1).ok_or_else(too_many)?;
        let too_large = || UploadError::too_many_bytes(name, self.limits);
        self.bytes = self.bytes.checked_sub(size).ok_or_else(too_large)?;
        Ok(())
    }
}
