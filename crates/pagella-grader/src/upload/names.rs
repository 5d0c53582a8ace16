use std::collections::HashSet;

use super::UploadError;
use super::error::shown;

const LONGEST_NAME: usize = 255;

/// What systems, editors and version control leave beside people's files.
const METADATA: &[&str] = &[
    "__MACOSX",
    ".DS_Store",
    "Thumbs.db",
    "desktop.ini",
    ".git",
    ".hg",
    ".svn",
    ".idea",
    ".vs",
    ".vscode",
    "__pycache__",
    ".mypy_cache",
    ".ruff_cache",
    ".gitkeep",
    ".gitignore",
];

/// Whether a file or folder of this name is dropped from every upload.
pub fn is_metadata(part: &str) -> bool {
    part.starts_with("._")
        || METADATA
            .iter()
            .any(|known| known.eq_ignore_ascii_case(part))
}

/// The name with `/` between its parts, and after the last if it is a folder's. It is not checked.
pub(super) fn with_slashes(name: &str) -> String {
    let name = name.replace('\\', "/");
    let parts = name.split_inclusive('/');
    parts.filter(|part| !matches!(*part, "/" | "./")).collect()
}

/// The name with `/` between its parts, or `None` for metadata.
pub(super) fn clean(name: &str) -> Result<Option<String>, UploadError> {
    let parts: Vec<_> = name
        .split(['/', '\\'])
        .filter(|part| !matches!(*part, "" | "."))
        .collect();
    let has_drive = matches!(
        name.as_bytes(),
        [b'A'..=b'Z' | b'a'..=b'z', b':', b'/' | b'\\', ..]
    );
    if name.starts_with(['/', '\\']) || has_drive || parts.contains(&"..") {
        return Err(UploadError::Escapes(shown(name)));
    }
    // A folder with an icon of its own holds "Icon\r" on macOS.
    if parts
        .iter()
        .any(|part| is_metadata(part) || *part == "Icon\r")
    {
        return Ok(None);
    }
    let clean = parts.join("/");
    if clean.is_empty() || clean.len() > LONGEST_NAME || clean.contains(char::is_control) {
        return Err(UploadError::BadName(shown(name)));
    }
    Ok(Some(clean))
}

/// The names in use. Case is ignored, since staff unpack downloads on Windows and macOS.
#[derive(Default)]
pub(super) struct Names {
    files: HashSet<String>,
    folders: HashSet<String>,
}

impl Names {
    pub fn claim(&mut self, name: &str) -> Result<(), UploadError> {
        let lower = name.to_lowercase();
        let folders = lower.match_indices('/').map(|(end, _)| &lower[..end]);
        let inside_a_file = folders.clone().any(|folder| self.files.contains(folder));
        self.folders.extend(folders.map(str::to_owned));
        if inside_a_file || self.folders.contains(&lower) || !self.files.insert(lower) {
            return Err(UploadError::Collides(shown(name)));
        }
        Ok(())
    }
}
