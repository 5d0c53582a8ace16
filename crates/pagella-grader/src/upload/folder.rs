use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use pagella_core::{Files, text};

use super::{ARRIVING, Budget, Limits, Received, ToolOutput, UploadError, join, names};

/// A file found in a folder: its name there, its path and its size.
type Listed = (String, (PathBuf, u64));

/// A file, link or unread folder, before anything is asked of it.
type Found = (String, PathBuf, fs::Metadata);

/// Reads local files, folders and archives as if they had been uploaded together.
pub fn read_paths(paths: &[PathBuf], limits: Limits) -> Result<Files, UploadError> {
    let parts = read_parts(paths, &mut Budget::new(limits))?;
    Ok(join(parts, Budget::new(limits))?.files)
}

/// The same for a student's work, from which tools' output is dropped before `limits` are counted.
pub fn receive_paths(paths: &[PathBuf], limits: Limits) -> Result<Received, UploadError> {
    // An archive among them is measured when it is opened.
    let mut arriving = Budget::of_work(ARRIVING);
    let parts = read_parts(paths, &mut arriving)?;
    let budget = Budget {
        dropped: arriving.dropped,
        ..Budget::new(limits)
    };
    join(parts, budget)
}

fn read_parts(
    paths: &[PathBuf],
    budget: &mut Budget,
) -> Result<Vec<(String, Vec<u8>)>, UploadError> {
    let mut listed = Vec::new();
    for path in paths {
        let metadata = fs::metadata(path).map_err(unreadable(path))?;
        if metadata.is_dir() {
            // A link in a student's folder could point at a secret test.
            listed.extend(list(path, false, budget)?);
        } else {
            let name = text::decode(path.file_name().unwrap_or_default().as_bytes()).into_owned();
            if !metadata.is_file() {
                return Err(UploadError::Link(name));
            }
            budget.spend(&name, metadata.len())?;
            listed.push((name, (path.clone(), metadata.len())));
        }
    }
    let read = |(name, (path, _)): Listed| Ok((name, fs::read(&path).map_err(unreadable(&path))?));
    listed.into_iter().map(read).collect()
}

/// Lists an author's own folder, following its links, without reading the files.
pub(crate) fn list_folder(folder: &Path, limits: Limits) -> Result<Vec<Listed>, UploadError> {
    list(folder, true, &mut Budget::new(limits))
}

impl ToolOutput {
    /// Reads the signs in a local folder, as far as it can be listed.
    pub fn in_folder(folder: &Path) -> Self {
        let (budget, mut found) = (Budget::of_work(ARRIVING), Vec::new());
        _ = walk(folder, "", false, &budget, &mut found);
        budget.survey(found.iter().map(|(name, ..)| name))
    }
}

fn list(
    folder: &Path,
    follow_links: bool,
    budget: &mut Budget,
) -> Result<Vec<Listed>, UploadError> {
    let mut found = Vec::new();
    walk(folder, "", follow_links, budget, &mut found)?;
    found.sort_by(|a, b| a.0.cmp(&b.0));
    let tools = budget.survey(found.iter().map(|(name, ..)| name));
    let mut listed = Vec::new();
    for (name, path, metadata) in found {
        let Some(name) = budget.admit(&tools, &name)?.filter(|_| !metadata.is_dir()) else {
            continue;
        };
        if !metadata.is_file() {
            return Err(UploadError::Link(name));
        }
        budget.spend(&name, metadata.len())?;
        listed.push((name, (path, metadata.len())));
    }
    Ok(budget.unwrap_lone_folder(listed))
}

fn walk(
    folder: &Path,
    prefix: &str,
    follow_links: bool,
    budget: &Budget,
    found: &mut Vec<Found>,
) -> Result<(), UploadError> {
    for entry in fs::read_dir(folder).map_err(unreadable(folder))? {
        let entry = entry.map_err(unreadable(folder))?;
        let mut name = format!("{prefix}{}", text::decode(entry.file_name().as_bytes()));
        let is_metadata = names::clean(&name) == Ok(None);
        let path = entry.path();
        let metadata = if follow_links && !is_metadata {
            fs::metadata(&path)
        } else {
            entry.metadata()
        };
        let metadata = metadata.map_err(unreadable(&path))?;
        if metadata.is_dir() {
            name.push('/');
            let is_tools = || ToolOutput::default().root_of(&name).is_some();
            if !(is_metadata || budget.dropped.is_some() && is_tools()) {
                walk(&path, &name, follow_links, budget, found)?;
                continue;
            }
        }
        if found.len() == ARRIVING.files {
            return Err(UploadError::too_many_files(&name, budget.arriving()));
        }
        found.push((name, path, metadata));
    }
    Ok(())
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> UploadError {
    move |error| UploadError::Unreadable {
        path: path.display().to_string(),
        cause: error.to_string(),
    }
}
