//! What `/proc` tells of the cost of a process.

#![allow(dead_code, reason = "each benchmark uses a part")]

use std::fs;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};

/// The unit of the times in `/proc`, on every Linux.
const SECONDS_PER_TICK: f64 = 0.01;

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

/// A file under `/proc/PID`, and its line that gives a size.
pub type Measure = (&'static str, &'static str);

/// Each process's own peak. Pages that they share, such as the binary's, count once for each.
pub const MARKS: Measure = ("status", "VmHWM:");

/// The size of one living process.
pub fn kib(pid: &str, (file, line_start): Measure) -> Option<u64> {
    let sizes = fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?;
    let mark = sizes
        .lines()
        .find_map(|line| line.strip_prefix(line_start))?;
    mark.split_whitespace().next()?.parse().ok()
}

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

fn tree_kib(pid: &str, measure: Measure) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    if status.starts_with("Name:\tg++\n") {
        return None;
    }
    let own = kib(pid, measure)?;
    let below = children(pid)
        .into_iter()
        .filter_map(|child| tree_kib(&child, measure));
    Some(own + below.sum::<u64>())
}
