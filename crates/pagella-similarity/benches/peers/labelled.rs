//! Sets of programs in which people have said which pairs are copies.

use std::fs;
use std::path::{Path, PathBuf};

/// The solutions of one task, which are compared as one class.
pub struct Task {
    pub files: Vec<PathBuf>,
    /// Two places in `files`, the lower first, and whether they are copies.
    pub pairs: Vec<(usize, usize, bool)>,
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listed = fs::read_dir(folder).unwrap_or_else(|error| panic!("{folder:?}: {error}"));
    let mut paths: Vec<_> = listed.map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

pub fn files_below(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.to_owned()];
    }
    entries(path)
        .iter()
        .flat_map(|it| files_below(it))
        .collect()
}

/// Each task's original against its copies and its independent solutions.
pub fn ir_plag(set: &Path) -> Vec<Task> {
    let task = |case: &PathBuf| {
        let mut files = files_below(&case.join("original"));
        let mut pairs = Vec::new();
        for (folder, copied) in [("plagiarized", true), ("non-plagiarized", false)] {
            for file in files_below(&case.join(folder)) {
                pairs.push((0, files.len(), copied));
                files.push(file);
            }
        }
        Task { files, pairs }
    };
    entries(set)
        .iter()
        .filter(|it| it.is_dir())
        .map(task)
        .collect()
}

/// The pairs of `pairs.csv`, whose rows are like `task/a.c,task/b.c,1`.
pub fn listed(set: &Path) -> Vec<Task> {
    let rows = fs::read_to_string(set.join("pairs.csv")).expect("the set has a pairs.csv");
    let task = |folder: &PathBuf| {
        let files = entries(folder);
        let pair = |row: &str| {
            let cells: Vec<_> = row.split(',').collect();
            let [a, b] = [0, 1].map(|cell| files.binary_search(&set.join(cells[cell])).ok());
            Some((a?.min(b?), a?.max(b?), cells[2] == "1"))
        };
        let pairs = rows.lines().skip(1).filter_map(pair).collect();
        Task { files, pairs }
    };
    entries(set)
        .iter()
        .filter(|it| it.is_dir())
        .map(task)
        .collect()
}
