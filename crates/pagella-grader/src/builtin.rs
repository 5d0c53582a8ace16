//! The assignments that are compiled into the binary.

use pagella_core::Files;

use crate::assignment::{self, Solution};

type Folder = &'static [(&'static str, &'static [u8])];

static ASSIGNMENTS: &[(&str, Folder)] = include!(concat!(env!("OUT_DIR"), "/builtin.rs"));

/// Their names, in order.
pub fn names() -> Vec<&'static str> {
    ASSIGNMENTS.iter().map(|(name, _)| *name).collect()
}

/// The folder of the one called `name`.
pub fn files(name: &str) -> Option<Files> {
    let (_, folder) = ASSIGNMENTS.iter().find(|(known, _)| *known == name)?;
    Some(
        folder
            .iter()
            .map(|(name, bytes)| ((*name).to_owned(), bytes.to_vec()))
            .collect(),
    )
}

/// The sources of its one-file solutions, with edits applied, by names such as `accepted/plain`.
pub fn solutions(name: &str) -> Option<Files> {
    let solutions = assignment::solutions_in(&files(name)?).ok()?;
    let source = |Solution { path, files, .. }: &Solution| {
        let (name, _ending) = path.strip_prefix("solutions/")?.rsplit_once('.')?;
        let (_, source) = files.iter().next().filter(|_| files.len() == 1)?;
        Some((name.to_owned(), source.to_vec()))
    };
    Some(solutions.iter().filter_map(source).collect())
}
