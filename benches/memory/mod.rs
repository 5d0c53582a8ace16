use std::fs;
use std::process::{Command, Stdio};

use anyhow::Result;

/// Samples the high-water marks of a command's living processes, a compiler's aside.
/// `ru_maxrss` would give only the largest process, and would count this one's pages too.
pub fn peak_kib(command: &mut Command) -> Result<u64> {
    let mut child = command.stdout(Stdio::null()).spawn()?;
    let mut peak = 0;
    while child.try_wait()?.is_none() {
        peak = peak.max(tree_kib(&child.id().to_string()).unwrap_or(0));
    }
    Ok(peak)
}

fn tree_kib(pid: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    if status.starts_with("Name:\tg++\n") {
        return None;
    }
    let mark = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let mut kib: u64 = mark.split_whitespace().next()?.parse().ok()?;
    for thread in fs::read_dir(format!("/proc/{pid}/task")).ok()?.flatten() {
        let children = fs::read_to_string(thread.path().join("children")).ok()?;
        kib += children
            .split_whitespace()
            .filter_map(tree_kib)
            .sum::<u64>();
    }
    Some(kib)
}
