use std::fs;
use std::process::{Command, Stdio};

use anyhow::Result;

/// A file under `/proc/PID`, and its line that gives a size.
pub type Measure = (&'static str, &'static str);

/// Each process's own peak. Pages that they share, such as the binary's, count once for each.
pub const MARKS: Measure = ("status", "VmHWM:");

/// Samples the sum over a command's living processes, a compiler's aside.
/// `ru_maxrss` would give only the largest process, and would count this one's pages too.
pub fn peak_kib(command: &mut Command, measure: Measure) -> Result<u64> {
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut peak = 0;
    while child.try_wait()?.is_none() {
        peak = peak.max(tree_kib(&child.id().to_string(), measure).unwrap_or(0));
    }
    Ok(peak)
}

fn tree_kib(pid: &str, measure @ (file, line_start): Measure) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    if status.starts_with("Name:\tg++\n") {
        return None;
    }
    let sizes = fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?;
    let mark = sizes
        .lines()
        .find_map(|line| line.strip_prefix(line_start))?;
    let mut kib: u64 = mark.split_whitespace().next()?.parse().ok()?;
    for thread in fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten() {
        let children = fs::read_to_string(thread.path().join("children")).ok()?;
        kib += children
            .split_whitespace()
            .filter_map(|child| tree_kib(child, measure))
            .sum::<u64>();
    }
    Some(kib)
}
