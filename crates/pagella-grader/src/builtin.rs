//! The assignments that are compiled into the binary.

use pagella_core::Files;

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
