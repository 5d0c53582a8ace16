//! What a program's processes are using and doing right now, read from `/proc`.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::time::Duration;

use super::run_box::footprint;

/// All of a run's processes together, at one moment.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
    pub tasks: u32,
    /// That of its most active task.
    pub activity: Activity,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    #[default]
    Ended,
    Asleep,
    OnDisk,
    /// On a processor, or waiting for one.
    Runnable,
}

/// Measures `program` and all beneath it, and the orphans that `adopter` has taken in.
pub fn read(program: u32, adopter: Option<u32>) -> Usage {
    let mut pending = adopter.map_or(Vec::new(), |adopter| children(adopter, adopter));
    if !pending.contains(&program) {
        pending.push(program);
    }
    let mut usage = Usage::default();
    while let Some(process) = pending.pop() {
        usage.cpu += cpu(process).unwrap_or_default();
        // A first thread that has exited shows no memory, while the others live on.
        let mut memory = None;
        for task in tasks(process) {
            usage.tasks += 1;
            memory = memory.or_else(|| resident(process, task));
            if usage.activity != Activity::Runnable {
                usage.activity = usage.activity.max(activity(process, task));
            }
            pending.extend(children(process, task));
        }
        usage.memory += memory.unwrap_or(0);
    }
    usage
}

/// Whether a thread sleeps in a kernel function with this in its name. False too where the kernel
/// does not say.
pub fn waits_in(process: u32, function: &str) -> bool {
    tasks(process).any(|task| about(process, task, "wchan").contains(function))
}

/// The footprint of each file that `process` holds open though it has no name, by device and inode.
pub fn nameless_files(process: u32) -> BTreeMap<(u64, u64), u64> {
    let entries = fs::read_dir(format!("/proc/{process}/fd"));
    let files = (entries.into_iter().flatten().flatten()).flat_map(|it| fs::metadata(it.path()));
    let nameless = files.filter(|file| file.is_file() && file.nlink() == 0);
    nameless
        .map(|file| ((file.dev(), file.ino()), footprint(file.len())))
        .collect()
}

/// The size on a line such as `VmRSS:  1024 kB`.
pub fn bytes_in(line: &str, key: &str) -> Option<u64> {
    let kib = line.strip_prefix(key)?.trim().strip_suffix(" kB")?;
    Some(kib.parse::<u64>().ok()? * 1024)
}

pub fn from_ticks(ticks: u64) -> Duration {
    Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second())
}

/// Empty once the task is gone. A task's name can be any bytes.
fn about(process: u32, task: u32, file: &str) -> String {
    let bytes = fs::read(format!("/proc/{process}/task/{task}/{file}")).unwrap_or_default();
    String::from_utf8_lossy(&bytes).into_owned()
}

fn tasks(process: u32) -> impl Iterator<Item = u32> {
    let entries = fs::read_dir(format!("/proc/{process}/task"))
        .into_iter()
        .flatten()
        .flatten();
    entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn children(process: u32, task: u32) -> Vec<u32> {
    about(process, task, "children")
        .split(' ')
        .filter_map(|pid| pid.parse().ok())
        .collect()
}

fn activity(process: u32, task: u32) -> Activity {
    let stat = about(process, task, "stat");
    let after_name = stat.rsplit_once(") ").map(|(_, rest)| rest);
    match after_name.and_then(|rest| rest.chars().next()) {
        Some('R') => Activity::Runnable,
        Some('D') => Activity::OnDisk,
        Some('Z' | 'X') | None => Activity::Ended,
        Some(_) => Activity::Asleep,
    }
}

/// User and system time of the process and of the children it has waited for.
fn cpu(process: u32) -> Option<Duration> {
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let (_, after_name) = stat.rsplit_once(") ")?;
    let times = after_name.split(' ').skip(11).take(4);
    Some(from_ticks(times.flat_map(str::parse::<u64>).sum()))
}

/// Page tables and swap count too: either can grow while the resident size stands still.
fn resident(process: u32, task: u32) -> Option<u64> {
    let status = about(process, task, "status");
    let size = |key| status.lines().find_map(|line| bytes_in(line, key));
    Some(size("VmRSS:")? + size("VmPTE:").unwrap_or(0) + size("VmSwap:").unwrap_or(0))
}
