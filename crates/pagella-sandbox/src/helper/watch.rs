//! Starts the program, holds it to its limits, kills all that is left, and decides its ending.

use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, PidfdFlags, Signal};
use rustix::time::ClockId;

use super::cgroup::Cgroup;
use super::confine::Confinement;
use super::namespaces::Init;
use super::raw;
use super::run_box::RunBox;
use super::usage::{self, Meter};
use crate::error::Step;
use crate::wire::Report;
use crate::{Ending, Error};

const TICK: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 10_000_000,
};

/// A longer gap means that the helper stood still, as in a paused container, and the program too.
const LONGEST_TICK: Duration = Duration::from_millis(100);

/// A program and its caller that wait for each other at this many readings in a row always will.
const DEADLOCK_TICKS: u32 = 20;

/// Runs the program. No process of it is alive when this returns, even with an error.
pub fn run(
    confinement: &Confinement,
    init: Option<Init>,
    caller: &UnixStream,
) -> Result<Report, Error> {
    let me = rustix::process::getpid();
    rustix::process::set_child_subreaper(Some(me)).step("adopt orphans")?;
    let (mut failures, failures_end) = io::pipe().step("make a pipe")?;
    let started = Instant::now();
    let Some(program) = raw::fork().step("fork")? else {
        confinement.enter(failures_end)
    };
    drop(failures_end);

    let mut peak_memory = 0;
    let adopter = init.as_ref().map_or(me, Init::pid);
    let stopped = watch(confinement, program, adopter, caller, &mut peak_memory);
    let (wall, ended_at) = (
        started.elapsed(),
        rustix::time::clock_gettime(ClockId::Monotonic),
    );

    // The filter keeps every descendant in this group. The program is not reaped yet, so its id
    // cannot have passed to a stranger.
    let _ = rustix::process::kill_process(program, Signal::KILL);
    let _ = rustix::process::kill_process_group(program, Signal::KILL);
    drop(init);
    let (mut status, mut cpu) = (ExitStatus::default(), Duration::ZERO);
    while let Some(child) = raw::reap() {
        // Init shares the helper's memory, which is not the program's.
        if child.pid != adopter.as_raw_pid() {
            peak_memory = peak_memory.max(child.memory);
        }
        if child.pid == program.as_raw_pid() {
            status = child.status;
        }
        cpu += child.cpu;
    }

    let mut failure = String::new();
    failures
        .read_to_string(&mut failure)
        .step("learn whether the program started")?;
    if !failure.is_empty() {
        return Err(Error::Step(failure));
    }
    // The program probably got the same signal, and its death would be no fault of its own.
    if raw::asked_to_stop() {
        return Err(Error::Step("finish: it was asked to stop".into()));
    }
    Ok(Report {
        ending: match stopped? {
            Some(ending) => ending,
            None => judge(confinement, status, cpu, peak_memory)?,
        },
        cpu,
        wall,
        memory: peak_memory,
        ended_at: Duration::try_from(ended_at).unwrap_or_default(),
        folder: confinement.run_box.map(RunBox::path).unwrap_or_default(),
        kept: Vec::new(),
    })
}

/// Waits until the program ends by itself, or returns the limit that it has passed.
fn watch(
    confinement: &Confinement,
    program: Pid,
    adopter: Pid,
    caller: &UnixStream,
    peak_memory: &mut u64,
) -> Result<Option<Ending>, Error> {
    let limits = &confinement.plan.limits;
    let started = Instant::now();
    let exit =
        rustix::process::pidfd_open(program, PidfdFlags::empty()).step("watch the program")?;
    // A Landlock rule on `/proc/self` lasts only while the kernel remembers that entry.
    let entry = format!("/proc/{}", program.as_raw_pid());
    let _remembered = rustix::fs::open(entry, OFlags::PATH | OFlags::CLOEXEC, Mode::empty());
    let mut meter = Meter::default();
    let (mut charged, mut last_tick) = (Duration::ZERO, started);
    let mut stuck_ticks = 0;
    loop {
        let mut waits = [
            PollFd::new(&exit, PollFlags::IN),
            PollFd::new(caller, PollFlags::IN),
        ];
        rustix::io::retry_on_intr(|| rustix::event::poll(&mut waits, Some(&TICK)))
            .step("watch the program")?;
        if !waits[0].revents().is_empty() || raw::asked_to_stop() {
            return Ok(None);
        }
        // A caller that is still there to read the report hangs up for this reason only.
        if !waits[1].revents().is_empty() {
            return Ok(Some(Ending::OutputLimit));
        }
        let usage = meter.read(program.as_raw_pid() as u32, adopter.as_raw_pid() as u32);
        *peak_memory = usage.memory.max(*peak_memory);
        let tick = std::mem::replace(&mut last_tick, Instant::now()).elapsed();
        if !caller_is_behind(confinement) {
            charged += tick.min(LONGEST_TICK);
        }
        let is_stuck = usage.tasks == 1 && both_wait(confinement, program);
        stuck_ticks = if is_stuck { stuck_ticks + 1 } else { 0 };
        let passed = [
            (usage.tasks > limits.tasks, Ending::TaskLimit),
            (usage.memory > limits.memory, Ending::MemoryLimit),
            (
                confinement.run_box.is_some_and(RunBox::is_overfull),
                Ending::DiskLimit,
            ),
            (usage.cpu > limits.cpu, Ending::CpuLimit),
            (
                charged.saturating_sub(meter.queued) > limits.wall || stuck_ticks >= DEADLOCK_TICKS,
                Ending::WallLimit,
            ),
        ];
        if let Some((_, ending)) = passed.into_iter().find(|(passed, _)| *passed) {
            return Ok(Some(ending));
        }
        if started.elapsed() > limits.patience() {
            return Err(Error::Step(
                "finish: the host is overloaded; use fewer workers".into(),
            ));
        }
    }
}

/// Whether the program must wait: it is the caller's turn, or a pipe that the caller should be
/// emptying is full.
fn caller_is_behind(confinement: &Confinement) -> bool {
    let [_, stdout, stderr] = confinement.stdio;
    let is_full = |pipe| !is_ready(pipe, PollFlags::OUT);
    is_full(stderr)
        || confinement.plan.caller_reads_stdout && is_full(stdout)
        || confinement
            .callers_turn
            .is_some_and(|flag| is_ready(flag, PollFlags::IN))
}

/// Whether, in a dialogue, the program waits for input while the caller waits for its answer.
fn both_wait(confinement: &Confinement, program: Pid) -> bool {
    let [stdin, stdout, _] = confinement.stdio;
    let is_empty = |pipe| rustix::io::ioctl_fionread(pipe) == Ok(0);
    confinement.callers_turn.is_some_and(|flag| {
        usage::waits_to_read_a_pipe(program.as_raw_pid() as u32)
            && is_empty(stdin)
            && is_empty(stdout)
            && !is_ready(flag, PollFlags::IN)
    })
}

fn is_ready(descriptor: &OwnedFd, events: PollFlags) -> bool {
    let mut wait = [PollFd::new(descriptor, events)];
    rustix::event::poll(&mut wait, Some(&Timespec::default())) != Ok(0)
}

/// The ending of a program that stopped by itself, perhaps past a limit between two readings.
fn judge(
    confinement: &Confinement,
    status: ExitStatus,
    cpu: Duration,
    memory: u64,
) -> Result<Ending, Error> {
    let limits = &confinement.plan.limits;
    let signal = status.signal();
    let out_of_memory = memory > limits.memory
        || signal == Some(libc::SIGSYS)
        || confinement.cgroup.is_some_and(Cgroup::ran_out_of_memory);
    let out_of_disk =
        signal == Some(libc::SIGXFSZ) || confinement.run_box.is_some_and(RunBox::is_overfull);
    Ok(match signal {
        _ if out_of_memory => Ending::MemoryLimit,
        _ if out_of_disk => Ending::DiskLimit,
        _ if cpu > limits.cpu => Ending::CpuLimit,
        _ if !status.success() && confinement.run_box.is_some_and(RunBox::host_is_full) => {
            return Err(Error::Step(
                "finish: the disk that holds TMPDIR is full".into(),
            ));
        }
        Some(libc::SIGKILL) => {
            let reason = "finish: the program was killed from outside; is the host out of memory?";
            return Err(Error::Step(reason.into()));
        }
        Some(signal) => Ending::Signaled(signal),
        None => Ending::Exited(status.code().unwrap_or_default()),
    })
}
