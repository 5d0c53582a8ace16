use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use pagella_core::{Files, text};

use super::{Budget, Limits, UploadError, names, unpack, unwrap_lone_folder};

/// A file found in a folder: its name there, its path and its size.
type Listed = (String, (PathBuf, u64));

/// Reads local files, folders and archives as if they had been uploaded together.
pub fn read_paths(paths: &[PathBuf], limits: Limits) -> Result<Files, UploadError> {
    let mut budget = Budget::new(limits);
    let mut listed = Vec::new();
    for path in paths {
        let metadata = fs::metadata(path).map_err(unreadable(path))?;
        if metadata.is_dir() {
            let mut inside = Vec::new();
            // A link in a student's folder could point at a secret test.
            walk(path, "", false, &mut budget, &mut inside)?;
            listed.extend(unwrap_lone_folder(inside));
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
    unpack(
        listed.into_iter().map(read).collect::<Result<_, _>>()?,
        limits,
    )
}

/// Lists an author's own folder, following its links, without reading the files.
pub(crate) fn list_folder(folder: &Path, limits: Limits) -> Result<Vec<Listed>, UploadError> {
    let mut listed = Vec::new();
    walk(folder, "", true, &mut Budget::new(limits), &mut listed)?;
    Ok(unwrap_lone_folder(listed))
}

fn walk(
    folder: &Path,
    prefix: &str,
    follow_links: bool,
    budget: &mut Budget,
    listed: &mut Vec<Listed>,
) -> Result<(), UploadError> {
    for entry in fs::read_dir(folder).map_err(unreadable(folder))? {
        let entry = entry.map_err(unreadable(folder))?;
        let name = format!("{prefix}{}", text::decode(entry.file_name().as_bytes()));
        let Some(name) = names::clean(&name)? else {
            continue;
        };
        let path = entry.path();
        let metadata = if follow_links {
            fs::metadata(&path)
        } else {
            entry.metadata()
        };
        let metadata = metadata.map_err(unreadable(&path))?;
        if metadata.is_dir() {
            walk(&path, &format!("{name}/"), follow_links, budget, listed)?;
        } else if metadata.is_file() {
            budget.spend(&name, metadata.len())?;
            listed.push((name, (path, metadata.len())));
        } else {
            return Err(UploadError::Link(name));
        }
    }
    Ok(())
}

fn unreadable(path: &Path) -> impl Fn(io::Error) -> UploadError {
    move |error| UploadError::Unreadable {
        path: path.display().to_string(),
        cause: error.to_string(),
    }
}
