//! One submission's files. Unlike an upload, it is not refused for one file that cannot be used.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use pagella_core::{Files, text};
use pagella_grader::upload::{self, ARRIVING, SUBMISSION, ToolOutput, is_metadata};
use pagella_similarity::{MAX_FILE_BYTES, Omission, is_source};

const MAX_ENTRIES: usize = 2000;
const ARCHIVES: [&str; 6] = ["zip", "tar", "gz", "tgz", "rar", "7z"];
/// Of a file that is not source code: enough to tell whether it is text.
const SAMPLE_BYTES: usize = 1024;

#[derive(Default)]
pub struct Gathered {
    pub files: Files,
    /// A file, or none for the whole, and why it could not be read.
    pub troubles: Vec<(Option<String>, String)>,
}

/// Starter code or a known source, of which nothing may be lost without a word.
pub fn given(path: &Path) -> anyhow::Result<Files> {
    let mut gathered = Gathered::default();
    gathered.add_paths(&[path.to_owned()]);
    if let Some((_, trouble)) = gathered.troubles.first() {
        bail!("cannot read {}: {trouble}", path.display());
    }
    let sources: Vec<_> = (gathered.files.iter())
        .filter(|(name, _)| is_source(name))
        .collect();
    ensure!(
        !sources.is_empty(),
        "{} has no file named as MIPS, C, C++, Python or Java source",
        path.display()
    );
    if let Some((name, _)) = sources
        .iter()
        .find(|(_, bytes)| bytes.len() > MAX_FILE_BYTES)
    {
        bail!("{} is {}", name.escape_debug(), Omission::Huge);
    }
    Ok(gathered.files)
}

pub fn name_of(path: &Path) -> String {
    text::decode(path.file_name().unwrap_or_default().as_bytes()).into_owned()
}

fn is_archive(name: &str) -> bool {
    let ending = name.rsplit_once('.').map(|(_, it)| it.to_ascii_lowercase());
    ending.is_some_and(|ending| ARCHIVES.contains(&ending.as_str()))
}

impl Gathered {
    /// Follows a link among `paths`, and none below them.
    pub fn add_paths(&mut self, paths: &[PathBuf]) {
        let start = |path: &PathBuf| match paths.len() == 1 && path.is_dir() {
            true => (path.clone(), None),
            false => (path.clone(), Some(name_of(path))),
        };
        let mut waiting: Vec<_> = paths.iter().map(start).collect();
        let folders = paths.iter().filter(|path| path.is_dir());
        let tools: Vec<_> = folders.map(|it| (it, ToolOutput::in_folder(it))).collect();
        let (mut entries, mut bytes) = (0, 0);
        while let Some((path, name)) = waiting.pop() {
            if (tools.iter()).any(|(folder, tools)| is_tools(tools, folder, &path)) {
                continue;
            }
            entries += 1;
            if entries > MAX_ENTRIES || bytes > 2 * SUBMISSION.bytes {
                let trouble = "only its first 2,000 files and 16 MiB were read";
                return self.troubles.push((None, trouble.into()));
            }
            let is_link = path.is_symlink() && !paths.contains(&path);
            let added = if path.is_dir() && !is_link {
                children(&path, name.as_deref()).map(|children| waiting.extend(children))
            } else if is_link || path.exists() && !path.is_file() {
                Err(io::Error::other("not a regular file"))
            } else {
                let name = name.clone().unwrap_or_default();
                read(&path, &name).map(|content| {
                    bytes += self.add(name, content);
                })
            };
            if let Err(cause) = added {
                self.troubles.push((name, cause.to_string()));
            }
        }
        if self.files.is_empty() && self.troubles.is_empty() {
            self.troubles.push((None, Omission::Empty.to_string()));
        }
    }

    /// Adds the files of one student in a class's zip.
    pub fn add_parts(&mut self, parts: Vec<(String, Vec<u8>)>) {
        let tools = ToolOutput::among(parts.iter().map(|(name, _)| name.as_str()));
        for (name, content) in parts {
            if tools.root_of(&name).is_none() {
                self.add(name, content);
            }
        }
    }

    /// Adds a file, or the files of an archive. Returns how many bytes that is.
    fn add(&mut self, name: String, content: Vec<u8>) -> usize {
        if !is_archive(&name) {
            let bytes = content.len();
            self.files.insert(name, content);
            return bytes;
        }
        let mut bytes = 0;
        match upload::receive(vec![(name.clone(), content)], SUBMISSION) {
            Ok(received) => (received.files.into_iter()).for_each(|(inner, content)| {
                bytes += content.len();
                self.files.insert(format!("{name}/{inner}"), content);
            }),
            Err(cause) => self.troubles.push((Some(name), cause.to_string())),
        }
        bytes
    }
}

/// Whether `path` is a tool's output inside `folder`.
fn is_tools(tools: &ToolOutput, folder: &Path, path: &Path) -> bool {
    path.strip_prefix(folder).is_ok_and(|inner| {
        let slash = if path.is_dir() && !path.is_symlink() {
            "/"
        } else {
            ""
        };
        let name = format!("{}{slash}", text::decode(inner.as_os_str().as_bytes()));
        tools.root_of(&name).is_some()
    })
}

/// The last by name first, as they are taken from the end.
fn children(folder: &Path, name: Option<&str>) -> io::Result<Vec<(PathBuf, Option<String>)>> {
    let mut children = Vec::new();
    for entry in fs::read_dir(folder)?.take(2 * MAX_ENTRIES) {
        let path = entry?.path();
        let own = name_of(&path);
        if !is_metadata(&own) {
            let whole = name.map(|name| format!("{name}/{own}")).unwrap_or(own);
            children.push((path, Some(whole)));
        }
    }
    children.sort_by(|a, b| b.cmp(a));
    Ok(children)
}

/// One byte past a limit is enough to be refused for it.
fn read(path: &Path, name: &str) -> io::Result<Vec<u8>> {
    let most = match (is_archive(name), is_source(name)) {
        (true, _) => ARRIVING.bytes + 1,
        (_, true) => MAX_FILE_BYTES + 1,
        _ => SAMPLE_BYTES,
    };
    let mut content = Vec::new();
    File::open(path)?
        .take(most as u64)
        .read_to_end(&mut content)?;
    Ok(content)
}
