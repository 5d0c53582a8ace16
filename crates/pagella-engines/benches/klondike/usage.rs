//! CPU time and memory, from /proc. Unlike the clock, they ignore other work on the machine.

use std::fs;

fn numbers(text: &str) -> impl Iterator<Item = f64> {
    text.split_whitespace()
        .map(|word| word.parse().unwrap_or(0.0))
}

/// Seconds used by the live threads of a process, named by its id or `self`.
pub fn seconds(process: &str) -> f64 {
    let threads = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    threads
        .filter_map(|thread| {
            numbers(&fs::read_to_string(thread.path().join("schedstat")).ok()?).next()
        })
        .sum::<f64>()
        / 1e9
}

/// Seconds used by all the children that have been waited for.
pub fn children_seconds() -> f64 {
    let stat = fs::read_to_string("/proc/self/stat").expect("Linux has /proc");
    numbers(&stat).skip(15).take(2).sum::<f64>() / 100.0
}

/// The most memory that a live process has held.
pub fn peak_mib(process: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let kib = status
        .split_once("VmHWM:")
        .and_then(|(_, rest)| numbers(rest).next());
    kib.unwrap_or(0.0) / 1024.0
}
