//! The submissions of a folder or of a zip, listed without reading them.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, ensure};
use pagella_core::Files;
use pagella_grader::upload::is_metadata;
use pagella_similarity::Role;

use super::gather::{Gathered, name_of};
use crate::bulk::{Author, ClassArchive};

const MAX_SUBMISSIONS: usize = 100_000;

/// One thing to compare.
pub struct Entry {
    pub name: String,
    pub role: Role,
    place: Place,
}

enum Place {
    Paths(Vec<PathBuf>),
    Zip(Arc<Mutex<ClassArchive<BufReader<File>>>>, Author),
    Read(Files),
}

impl Entry {
    pub fn known(name: String, files: Files) -> Self {
        Self {
            name,
            role: Role::Known,
            place: Place::Read(files),
        }
    }

    pub fn gather(&self) -> Gathered {
        let mut gathered = Gathered::default();
        match &self.place {
            Place::Read(files) => gathered.files = files.clone(),
            Place::Paths(paths) => gathered.add_paths(paths),
            Place::Zip(archive, author) => {
                let parts =
                    (archive.lock().expect("nothing panics while holding it")).parts(author);
                match parts {
                    Ok(parts) => gathered.add_parts(parts),
                    Err(cause) => gathered.troubles.push((None, cause.to_string())),
                }
            }
        }
        gathered
    }
}

/// The submissions in `class`, by name, without the paths that were `given` for other uses.
pub fn list(class: &Path, role: Role, given: &[PathBuf]) -> anyhow::Result<Vec<Entry>> {
    let listed = match class.is_dir() {
        true => in_folder(class, given),
        false => in_zip(class),
    };
    let listed = listed.with_context(|| format!("cannot read {}", class.display()))?;
    ensure!(
        (1..=MAX_SUBMISSIONS).contains(&listed.len()),
        "{} must hold from 1 to {MAX_SUBMISSIONS} submissions, each a file or a folder",
        class.display()
    );
    let entry = |(name, place): (String, Place)| Entry {
        name: match role {
            Role::Current => name,
            _ => class.join(name).display().to_string(),
        },
        role,
        place,
    };
    Ok(listed.into_iter().map(entry).collect())
}

/// Moodle and Canvas may give one student several entries, which are then named after the first.
fn in_folder(class: &Path, given: &[PathBuf]) -> anyhow::Result<Vec<(String, Place)>> {
    let given: Vec<_> = given
        .iter()
        .filter_map(|it| it.canonicalize().ok())
        .collect();
    let is_given = |path: &Path| path.canonicalize().is_ok_and(|path| given.contains(&path));
    let mut paths = Vec::new();
    for entry in fs::read_dir(class)?.take(2 * MAX_SUBMISSIONS) {
        paths.push(entry?.path());
    }
    paths.retain(|path| !is_metadata(&name_of(path)) && (given.is_empty() || !is_given(path)));
    paths.sort();
    let mut work: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for path in paths {
        let whose = Author::of_entry(&name_of(&path)).ok_or_else(|| path.clone());
        work.entry(whose).or_default().push(path);
    }
    let named = |paths: Vec<PathBuf>| (name_of(&paths[0]), Place::Paths(paths));
    Ok(work.into_values().map(named).collect())
}

fn in_zip(class: &Path) -> anyhow::Result<Vec<(String, Place)>> {
    let archive = ClassArchive::open(BufReader::new(File::open(class)?))?;
    let authors = archive.authors();
    let archive = Arc::new(Mutex::new(archive));
    let named = |author: Author| {
        let number = author.participant.map(|number| format!("_{number}"));
        let name = format!("{}{}", author.name, number.unwrap_or_default());
        (name, Place::Zip(archive.clone(), author))
    };
    Ok(authors.into_iter().map(named).collect())
}
