//! Othello in MARS.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use pagella_core::Key;

pub const ASSIGNMENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assignments/othello");

/// The input and expected output of every public and secret test.
pub fn tests() -> Result<Vec<(String, String)>> {
    let othello = pagella_engines::engine("othello").context("no such engine")?;
    let secret = othello.tests(Key::PUBLIC.as_bytes()).into_iter();
    let mut tests: Vec<_> = secret.map(|t| (t.case.input, t.case.expected)).collect();
    for entry in fs::read_dir(Path::new(ASSIGNMENT).join("tests/public"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "in") {
            let expected = fs::read_to_string(path.with_extension("out"))?;
            tests.push((fs::read_to_string(path)?, expected));
        }
    }
    Ok(tests)
}

/// Starts MARS for one test, which the program must pass.
pub fn run(jar: &Path, program: &Path, (input, expected): &(String, String)) -> Result<()> {
    let file = tempfile::NamedTempFile::new()?;
    fs::write(&file, input)?;
    let mut mars = Command::new("java");
    mars.arg("-jar").arg(jar).args(["me", "nc", "sm", "ic"]);
    let output = mars.arg(program).stdin(File::open(&file)?).output();
    let output = String::from_utf8(output.context("cannot start java")?.stdout)?;
    ensure!(
        output.trim_end() == expected.trim_end(),
        "wrong in MARS on:\n{input}"
    );
    Ok(())
}
