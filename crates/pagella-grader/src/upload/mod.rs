//! From what people upload to plain files. Nothing is written to disk under a name, so an
//! archive's names never reach a file system before they are checked.

mod archive;
mod error;
mod folder;
mod names;
#[cfg(test)]
mod tests;
mod tool_output;

use std::collections::BTreeSet;
use std::io::{self, BufReader, Cursor, Read, Write};

pub use error::UploadError;
pub(crate) use folder::list_folder;
pub use folder::{read_paths, receive_paths};
use names::Names;
pub use names::is_metadata;
use pagella_core::Files;
pub use tool_output::ToolOutput;
pub(crate) use tool_output::is_handout;

use crate::Package;
use crate::blob::{Blob, Pack};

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

/// The limits of a submission as it arrives, while it still holds what tools wrote.
pub const ARRIVING: Limits = Limits {
    files: 50_000,
    bytes: 64 << 20,
};

/// How many dropped files and folders are named.
const MOST_NAMED: usize = 50;

/// The limits of an assignment.
pub const ASSIGNMENT: Limits = Limits {
    files: 25_000,
    bytes: 256 << 20,
};

/// Someone's work, without what their tools wrote.
#[derive(Debug)]
pub struct Received {
    /// What is kept.
    pub files: Files,
    /// The first files and folders that were dropped. A folder's name ends in `/`.
    pub dropped: Vec<String>,
}

/// Joins named parts into one set of files, opening each zip, tar and tar.gz among them.
/// Metadata is dropped, and an archive's lone folder is unwrapped.
pub fn unpack(parts: Vec<(String, Vec<u8>)>, limits: Limits) -> Result<Files, UploadError> {
    Ok(join(parts, Budget::new(limits))?.files)
}

/// The same for an assignment's archive, of which little is in memory at any time.
pub fn unpack_assignment(archive: &Blob) -> Result<Package, UploadError> {
    let is_gzip = archive.start(2).is_ok_and(|start| *start == *b"\x1f\x8b");
    let name = if is_gzip {
        "assignment.tar.gz"
    } else {
        "assignment.zip"
    };
    let start = archive.start(512);
    let start = start.map_err(|error| UploadError::archive(name, error))?;
    let format = archive::format_of(name, &start)?.ok_or(UploadError::Empty)?;
    let (mut budget, mut pack) = (Budget::new(ASSIGNMENT), Pack::default());
    let mut keep = |entry: &mut dyn Read, size: u64| -> io::Result<Blob> { pack.read(entry, size) };
    let open = || BufReader::new(archive.cursor());
    let entries = format.read_to(name, open, &mut budget, &mut keep)?;
    let entries = budget.unwrap_lone_folder(entries);
    let mut taken = Names::default();
    for (name, _) in &entries {
        taken.claim(name)?;
    }
    if entries.is_empty() {
        return Err(UploadError::Empty);
    }
    Ok(entries.into_iter().collect())
}

/// The same for a student's work, from which tools' output is dropped before `limits` are counted.
pub fn receive(parts: Vec<(String, Vec<u8>)>, limits: Limits) -> Result<Received, UploadError> {
    join(parts, Budget::of_work(limits))
}

fn join(parts: Vec<(String, Vec<u8>)>, mut budget: Budget) -> Result<Received, UploadError> {
    let mut taken = Names::default();
    let mut files = Files::new();
    let mut arriving = Budget::new(budget.arriving());
    let tools = budget.survey(parts.iter().map(|(name, _)| name));
    for (name, bytes) in parts {
        arriving.spend(&name, bytes.len() as u64)?;
        let Some(clean) = budget.admit(&tools, &name)? else {
            continue;
        };
        let entries = match archive::format_of(&name, &bytes)? {
            Some(format) => {
                let entries = format.read(&name, &bytes, &mut budget)?;
                budget.unwrap_lone_folder(entries)
            }
            None => {
                budget.spend(&clean, bytes.len() as u64)?;
                vec![(clean, bytes)]
            }
        };
        for (name, bytes) in entries {
            // A folder often holds the zip that was made of it.
            if budget.dropped.is_some() && files.get(&name) == Some(&bytes[..]) {
                continue;
            }
            taken.claim(&name)?;
            files.insert(name, bytes);
        }
    }
    if files.is_empty() {
        return Err(UploadError::Empty);
    }
    let dropped = budget.dropped.into_iter().flatten().collect();
    Ok(Received { files, dropped })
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

/// What is left of the limits.
struct Budget {
    limits: Limits,
    files: usize,
    bytes: u64,
    /// Absent for an author's files, among which nothing is taken for a tool's.
    dropped: Option<BTreeSet<String>>,
}

impl Budget {
    fn new(limits: Limits) -> Self {
        Self {
            limits,
            files: limits.files,
            bytes: limits.bytes as u64,
            dropped: None,
        }
    }

    fn of_work(limits: Limits) -> Self {
        Self {
            dropped: Some(BTreeSet::new()),
            ..Self::new(limits)
        }
    }

    fn arriving(&self) -> Limits {
        match self.dropped {
            Some(_) => ARRIVING,
            None => self.limits,
        }
    }

    /// What tools wrote among the names of one folder or archive.
    fn survey<'a>(&self, names: impl Iterator<Item = &'a String>) -> ToolOutput {
        if self.dropped.is_none() {
            return ToolOutput::default();
        }
        let names: Vec<_> = names.map(|name| names::with_slashes(name)).collect();
        ToolOutput::among(names.iter().map(String::as_str))
    }

    /// The clean name of a file that is kept.
    fn admit(&mut self, tools: &ToolOutput, name: &str) -> Result<Option<String>, UploadError> {
        let clean = names::clean(name);
        let path = names::with_slashes(name);
        match (&mut self.dropped, tools.root_of(&path)) {
            (Some(dropped), Some(root)) if !matches!(clean, Err(UploadError::Escapes(_))) => {
                if dropped.len() < MOST_NAMED {
                    dropped.insert(error::shown(root));
                }
                Ok(None)
            }
            _ => clean,
        }
    }

    fn unwrap_lone_folder<T>(&mut self, mut entries: Vec<(String, T)>) -> Vec<(String, T)> {
        while let Some((folder, _)) = entries.first().and_then(|(name, _)| name.split_once('/')) {
            let prefix = format!("{folder}/");
            // A Python package is imported by the name of its folder.
            let is_wrapped = |name: &str| {
                let inner = name.strip_prefix(&prefix);
                inner.is_some_and(|inner| inner != "__init__.py" || self.dropped.is_none())
            };
            if !entries.iter().all(|(name, _)| is_wrapped(name)) {
                break;
            }
            for (name, _) in &mut entries {
                name.drain(..prefix.len());
            }
            if let Some(dropped) = &mut self.dropped {
                let inner = |name: &String| name.strip_prefix(&prefix).unwrap_or(name).to_owned();
                *dropped = dropped.iter().map(inner).collect();
            }
        }
        entries
    }

    fn spend(&mut self, name: &str, size: u64) -> Result<(), UploadError> {
        let too_many = || UploadError::too_many_files(name, self.limits);
        self.files = self.files.checked_sub(1).ok_or_else(too_many)?;
        let too_large = || UploadError::too_many_bytes(name, self.limits);
        self.bytes = self.bytes.checked_sub(size).ok_or_else(too_large)?;
        Ok(())
    }
}
