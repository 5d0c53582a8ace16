//! The ASSIGNMENT argument that several commands share.

use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use pagella_core::{Digest, Key};
use pagella_grader::{Assignment, Grader, builtin};

const KEY_BYTES: std::ops::RangeInclusive<usize> = 16..=4096;

/// Loads a folder, an archive or a built-in assignment.
pub fn load(
    grader: &Grader,
    name: &Path,
    key_file: Option<&PathBuf>,
) -> anyhow::Result<Assignment> {
    let key = key_file.map_or(Ok(Key::PUBLIC), |path| read_key(path))?;
    // A student's own folder may well be called `othello`.
    let is_assignment = ["assignment.toml", "problem.yaml"]
        .iter()
        .any(|file| name.join(file).exists());
    let loaded = match name
        .to_str()
        .filter(|_| !is_assignment)
        .and_then(builtin::files)
    {
        Some(files) => grader.load(&files, &key),
        None if name.exists() => grader.load_path(name, &key),
        None => bail!(
            "there is no assignment {}; give a folder, a zip, or one of: {}",
            name.display(),
            builtin::names().join(", ")
        ),
    };
    Ok(loaded?)
}

/// A key is 64 hex digits or 32 raw bytes; any other content is hashed into one.
fn read_key(path: &Path) -> anyhow::Result<Key> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| {
            file.take(*KEY_BYTES.end() as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .with_context(|| format!("cannot read the key {}", path.display()))?;
    let text = pagella_core::text::decode(&bytes);
    if !KEY_BYTES.contains(&bytes.len()) {
        bail!(
            "{0} is not a key of 16 to 4096 bytes; make one with `head -c 32 /dev/urandom > {0}`",
            path.display()
        );
    }
    let exact = hex::decode(text.trim())
        .ok()
        .filter(|key| key.len() == 32)
        .unwrap_or_else(|| bytes.clone());
    let key = exact
        .try_into()
        .unwrap_or_else(|_| *Digest::of(text.trim().as_bytes()).as_bytes());
    Ok(Key::from_bytes(key))
}
