//! Whether the host's other work can explain a program's CPU time.
//!
//! Neighbours add to it by pushing the program's data out of the processor's caches, so that it
//! waits for memory. They can add little to a program that touches little, as most endless loops do.

use std::fs;
use std::time::{Duration, Instant};

/// A program that touches less than this soon has it all in the cache again.
const SMALL: u64 = 1 << 20;

/// A program that touches more than this waits for memory even on a quiet host.
const LARGE: u64 = 64 << 20;

/// How many times its limit a run may take while neighbours share its core, or only the host.
pub const ON_ITS_CORE: u32 = 4;
const ON_OTHER_CORES: u32 = 2;

/// Watches from a sixth of the limit on, so that a short run pays nothing and start-up is left out.
pub struct Load {
    program: u32,
    limit: Duration,
    /// It is excused less, since its limit is long and far above what honest sources need.
    is_compiler: bool,
    since: Option<Reading>,
    /// The CPU time at which to measure `touched` again.
    next: Duration,
    /// Bytes of its own memory that it has used since the first reading.
    touched: u64,
}

/// Totals so far.
#[derive(Clone, Copy)]
struct Reading {
    at: Instant,
    cpu: Duration,
    runnable: Duration,
    host: Duration,
    cores: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Neighbours {
    Idle,
    OnSomeCores,
    OnMostCores,
    OnItsCore,
}

impl Load {
    /// A compiler works in its children, whose memory is not measured, and is never small.
    pub fn new(program: u32, limit: Duration, is_compiler: bool) -> Self {
        Self {
            program,
            limit,
            is_compiler,
            since: None,
            next: limit / 6,
            touched: if is_compiler { SMALL } else { 0 },
        }
    }

    /// `runnable` is how long the program has been on a processor or waiting for one.
    pub fn observe(&mut self, cpu: Duration, runnable: Duration) {
        if cpu < self.next {
            return;
        }
        self.next = cpu + self.limit / 3;
        if self.since.is_some() {
            self.touched = self.touched.max(touched(self.program));
        } else {
            // Where this fails, all of its memory counts as touched.
            let _ = fs::write(format!("/proc/{}/clear_refs", self.program), "1");
            self.since = Some(Reading::now(cpu, runnable));
        }
    }

    /// Whether a program past its limit might yet be within it on a quiet host.
    pub fn may_excuse(&self, cpu: Duration, runnable: Duration) -> bool {
        let times = match self.neighbours(cpu, runnable) {
            Neighbours::Idle => 1,
            Neighbours::OnSomeCores | Neighbours::OnMostCores => ON_OTHER_CORES,
            Neighbours::OnItsCore if self.is_compiler => ON_OTHER_CORES,
            Neighbours::OnItsCore => ON_ITS_CORE,
        };
        cpu <= self.limit * times
    }

    pub fn had_neighbours(&self, cpu: Duration, runnable: Duration) -> bool {
        self.neighbours(cpu, runnable) != Neighbours::Idle
    }

    /// Whether the load was so heavy that the CPU time says little about the program.
    pub fn was_heavy(&self, cpu: Duration, runnable: Duration) -> bool {
        match self.neighbours(cpu, runnable) {
            Neighbours::Idle | Neighbours::OnSomeCores => false,
            Neighbours::OnMostCores => self.touched <= LARGE,
            Neighbours::OnItsCore => true,
        }
    }

    /// Those that can have slowed it.
    fn neighbours(&self, cpu: Duration, runnable: Duration) -> Neighbours {
        let Some(since) = self.since.filter(|_| self.touched >= SMALL) else {
            return Neighbours::Idle;
        };
        let now = Reading::now(cpu, runnable);
        let own = cpu.saturating_sub(since.cpu);
        let others = now.host.saturating_sub(since.host + own);
        let queued = runnable.saturating_sub(since.runnable + own);
        if others < own / 2 {
            Neighbours::Idle
        } else if queued > own / 4 {
            Neighbours::OnItsCore
        } else if others > (now.at - since.at) * now.cores.saturating_sub(1) / 2 {
            Neighbours::OnMostCores
        } else {
            Neighbours::OnSomeCores
        }
    }
}

impl Reading {
    fn now(cpu: Duration, runnable: Duration) -> Self {
        let stat = fs::read_to_string("/proc/stat").unwrap_or_default();
        let mut lines = stat.lines().take_while(|line| line.starts_with("cpu"));
        let columns: Vec<u64> = (lines.next().unwrap_or_default().split(' '))
            .flat_map(str::parse)
            .collect();
        // User, nice, system, hard and soft interrupts, and what other virtual machines took.
        let busy = [0, 1, 2, 5, 6, 7].iter().filter_map(|at| columns.get(*at));
        Self {
            at: Instant::now(),
            cpu,
            runnable,
            host: super::usage::from_ticks(busy.sum()),
            cores: lines.count() as u32,
        }
    }
}

/// Pages of files are left out, since other processes mark them too.
fn touched(process: u32) -> u64 {
    let maps = fs::read(format!("/proc/{process}/smaps")).unwrap_or_default();
    let maps = String::from_utf8_lossy(&maps);
    let each = |key| (maps.lines()).filter_map(move |line| super::usage::bytes_in(line, key));
    let mappings = each("Referenced:").zip(each("Anonymous:"));
    mappings.map(|(used, own)| used.min(own)).sum()
}
