//! What the helper's descendants are using right now, read from `/proc`.

use std::collections::HashMap;
use std::fs;
use std::time::Duration;

/// All of a run's processes together, at one moment.
#[derive(Default)]
pub struct Usage {
    pub cpu: Duration,
    pub memory: u64,
    pub tasks: u32,
}

/// Takes one [`Usage`] after another.
#[derive(Default)]
pub struct Meter {
    /// How long the run has queued for a processor so far.
    pub queued: Duration,
    /// Each task's own total at the last reading, in nanoseconds.
    queued_by_task: HashMap<u32, u64>,
}

impl Meter {
    /// Measures `program` and all beneath it, and the orphans that `adopter` has taken in.
    pub fn read(&mut self, program: u32, adopter: u32) -> Usage {
        let mut pending = children(adopter, adopter);
        if !pending.contains(&program) {
            pending.push(program);
        }
        let mut usage = Usage::default();
        let mut longest_wait = 0;
        while let Some(process) = pending.pop() {
            usage.cpu += cpu(process).unwrap_or_default();
            // A first thread that has exited shows no memory, while the others live on.
            let mut memory = None;
            for task in tasks(process) {
                usage.tasks += 1;
                memory = memory.or_else(|| resident(process, task));
                longest_wait = longest_wait.max(self.newly_queued(process, task).unwrap_or(0));
                pending.extend(children(process, task));
            }
            usage.memory += memory.unwrap_or(0);
        }
        self.queued += Duration::from_nanos(longest_wait);
        usage
    }

    fn newly_queued(&mut self, process: u32, task: u32) -> Option<u64> {
        let total: u64 = read(process, task, "schedstat")
            .split(' ')
            .nth(1)?
            .parse()
            .ok()?;
        Some(total.saturating_sub(self.queued_by_task.insert(task, total).unwrap_or(0)))
    }
}

/// False too where the kernel does not say what a process waits for.
pub fn waits_to_read_a_pipe(process: u32) -> bool {
    read(process, process, "wchan").contains("pipe_read")
}

/// Empty once the task is gone. A task's name can be any bytes.
fn read(process: u32, task: u32, file: &str) -> String {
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
    read(process, task, "children")
        .split(' ')
        .filter_map(|pid| pid.parse().ok())
        .collect()
}

/// User and system time of the process and of the children it has waited for.
fn cpu(process: u32) -> Option<Duration> {
    let stat = fs::read(format!("/proc/{process}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    let (_, after_name) = stat.rsplit_once(") ")?;
    let ticks: u64 = after_name
        .split(' ')
        .skip(11)
        .take(4)
        .flat_map(str::parse::<u64>)
        .sum();
    Some(Duration::from_millis(
        ticks * 1000 / rustix::param::clock_ticks_per_second(),
    ))
}

/// Page tables and swap count too: either can grow while the resident size stands still.
fn resident(process: u32, task: u32) -> Option<u64> {
    let status = read(process, task, "status");
    let kib = |key: &str| -> Option<u64> {
        let value = status.lines().find_map(|line| line.strip_prefix(key))?;
        value.trim().strip_suffix(" kB")?.parse().ok()
    };
    Some((kib("VmRSS:")? + kib("VmPTE:").unwrap_or(0) + kib("VmSwap:").unwrap_or(0)) * 1024)
}
