//! The built-in C++ projects, and what they share.

mod matches;
mod number;
mod play;
mod shipped;
mod starters;

use pagella_core::{Files, Key, Report, Results};
use pagella_grader::{Assignment, builtin};

use crate::folder::GRADER;

fn load(files: &Files) -> Assignment {
    GRADER.load(files, &Key::PUBLIC).unwrap()
}

/// A built-in project that is cheap to fail: compiled without optimising, with one game in each
/// public match.
fn quick(name: &str) -> Assignment {
    let shorten = |(path, bytes): (String, Vec<u8>)| {
        let text = String::from_utf8_lossy(&bytes);
        let changed = match text.split_once(" games ") {
            _ if path == "assignment.toml" && text.contains("cpp_flags") => text.into_owned(),
            _ if path == "assignment.toml" => {
                let (before, after) = text.split_once("[build]").unwrap_or((&text, ""));
                format!("{before}\n[build]\ncpp_flags = ['-O0']{after}")
            }
            Some((head, _)) if text.starts_with("MATCH") => format!("{head} games 1 seed 1"),
            _ => return (path, bytes),
        };
        (path, changed.into_bytes())
    };
    load(
        &builtin::files(name)
            .unwrap()
            .into_iter()
            .map(shorten)
            .collect(),
    )
}

fn grade(assignment: &Assignment, files: &Files) -> Report {
    let results = GRADER.run(assignment, files, &Results::default()).unwrap();
    assignment.report(files, &results)
}
