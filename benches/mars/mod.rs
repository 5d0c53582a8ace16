//! Othello in MARS, and what `/proc` tells of the cost of a process.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use pagella_core::Key;

pub const ASSIGNMENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assignments/othello");
/// The unit of the times in `/proc`, on every Linux.
const SECONDS_PER_TICK: f64 = 0.01;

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

/// User and system time, in seconds.
pub struct Cpu {
    pub own: f64,
    /// Of those that were waited for.
    pub children: f64,
}

pub fn cpu(pid: &str) -> Result<Cpu> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat"))?;
    let (_, fields) = stat.rsplit_once(')').context("unknown /proc format")?;
    let ticks = fields.split_whitespace().skip(11).take(4).map(str::parse);
    let ticks: Vec<f64> = ticks.collect::<Result<_, _>>()?;
    Ok(Cpu {
        own: (ticks[0] + ticks[1]) * SECONDS_PER_TICK,
        children: (ticks[2] + ticks[3]) * SECONDS_PER_TICK,
    })
}

pub fn children(pid: &str) -> Vec<String> {
    let threads = fs::read_dir(format!("/proc/{pid}/task"))
        .into_iter()
        .flatten()
        .flatten();
    let lists =
        threads.filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok());
    lists
        .collect::<String>()
        .split_whitespace()
        .map(str::to_owned)
        .collect()
}

/// The most memory that a living process has held.
pub fn peak_kib(pid: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let mark = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    mark.split_whitespace().next()?.parse().ok()
}
