//! Starts the program, holds it to its limits, kills all that is left, and decides its ending.

use std::io::Read;
use std::os::fd::AsFd;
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
use super::load::Load;
use super::namespaces::Init;
use super::own_files::OwnFiles;
use super::right_of_way::GiveWay;
use super::run_box::RunBox;
use super::supervisor::Supervisor;
use super::view::View;
use super::wall_clock::WallClock;
use super::{is_ready, raw, usage};
use crate::error::Step;
use crate::slot::Slot;
use crate::wire::{self, Partner, Report, Task};
use crate::{Ending, Error, Profile, Timing};

const TICK: Duration = Duration::from_millis(10);

/// Runs the program. No process of it is alive when this returns, even with an error.
pub fn run(
    confinement: &Confinement,
    init: Option<Init>,
    caller: &UnixStream,
) -> Result<Report, Error> {
    let me = rustix::process::getpid();
    rustix::process::set_child_subreaper(Some(me)).step("adopt orphans")?;
    let (mut start_up, childs_end) = UnixStream::pair().step("make a socket")?;
    let started = Instant::now();
    let Some(program) = raw::fork().step("fork")? else {
        confinement.enter(childs_end)
    };
    drop(childs_end);

    let adopter = init.as_ref().map_or(me, Init::pid);
    let mut watch = Watch::new(confinement, program, adopter);
    let stopped = watch.until_it_ends(&start_up, caller);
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
            watch.peak_memory = watch.peak_memory.max(child.memory);
        }
        if child.pid == program.as_raw_pid() {
            status = child.status;
        }
        cpu += child.cpu;
    }

    let mut failure = String::new();
    start_up
        .read_to_string(&mut failure)
        .step("learn whether the program started")?;
    if !failure.is_empty() {
        return Err(Error::Step(failure.trim_start_matches('\0').into()));
    }
    // The program probably got the same signal, and its death would be no fault of its own.
    if raw::asked_to_stop() {
        return Err(Error::Step("finish: it was asked to stop".into()));
    }
    Ok(Report {
        ending: match stopped? {
            Some(ending) => ending,
            None => judge(
                confinement,
                status,
                watch.is_past_cpu_limit(cpu),
                watch.peak_memory,
                watch.supervisor.as_ref(),
            )?,
        },
        cpu,
        wall,
        slept: watch.clock.asleep,
        memory: watch.peak_memory,
        had_neighbours: watch.load.had_neighbours(cpu, watch.clock.runnable),
        was_crowded: watch.load.was_heavy(cpu, watch.clock.runnable),
        refusals: watch.supervisor.map(|it| it.refusals).unwrap_or_default(),
        ended_at: Duration::try_from(ended_at).unwrap_or_default(),
        folder: confinement.run_box.map(RunBox::path).unwrap_or_default(),
        kept: Vec::new(),
    })
}

/// What the helper keeps track of while the program runs.
struct Watch<'a> {
    confinement: &'a Confinement<'a>,
    program: Pid,
    adopter: Pid,
    supervisor: Option<Supervisor<'a>>,
    clock: WallClock,
    load: Load,
    give_way: GiveWay<'a>,
    peak_memory: u64,
}

impl<'a> Watch<'a> {
    fn new(confinement: &'a Confinement<'a>, program: Pid, adopter: Pid) -> Self {
        let plan = confinement.plan;
        let is_compiler = matches!(
            plan.task,
            Task::Exec {
                profile: Profile::Compile,
                ..
            }
        );
        Self {
            confinement,
            program,
            adopter,
            supervisor: None,
            clock: WallClock::start(),
            load: Load::new(program.as_raw_pid() as u32, plan.limits.cpu, is_compiler),
            give_way: GiveWay::new(confinement.right_of_way, program),
            peak_memory: 0,
        }
    }

    /// Waits until the program ends by itself, or returns the limit that it has passed.
    fn until_it_ends(
        &mut self,
        start_up: &UnixStream,
        caller: &UnixStream,
    ) -> Result<Option<Ending>, Error> {
        let started = Instant::now();
        let exit = rustix::process::pidfd_open(self.program, PidfdFlags::empty())
            .step("watch the program")?;
        // A Landlock rule on `/proc/self` lasts only while the kernel remembers that entry.
        let entry = format!("/proc/{}", self.id());
        let _remembered = rustix::fs::open(entry, OFlags::PATH | OFlags::CLOEXEC, Mode::empty());
        if let Some((Partner::Opposite(seat), seats)) = self.confinement.partner {
            seat.take(seats.as_fd(), self.id())
                .step("join a conversation")?;
        }
        self.supervise(start_up).step("supervise the program")?;
        let mut next_tick = Instant::now() + TICK;
        // The listener hangs up when the program begins to exit, which can take a while.
        let mut is_listening = true;
        loop {
            let listener = self.supervisor.as_ref().filter(|_| is_listening);
            let watched = [exit.as_fd(), caller.as_fd()].into_iter();
            let mut waits: Vec<_> = (watched.chain(listener.map(Supervisor::listener)))
                .map(|descriptor| PollFd::from_borrowed_fd(descriptor, PollFlags::IN))
                .collect();
            let left = next_tick.saturating_duration_since(Instant::now());
            let left = Timespec::try_from(left).unwrap_or_default();
            rustix::io::retry_on_intr(|| rustix::event::poll(&mut waits, Some(&left)))
                .step("watch the program")?;
            let events: Vec<_> = waits.iter().map(PollFd::revents).collect();
            if !events[0].is_empty() || raw::asked_to_stop() {
                return Ok(None);
            }
            // A caller that is still there to read the report hangs up for this reason only.
            if !events[1].is_empty() {
                return Ok(Some(Ending::OutputLimit));
            }
            if let (Some(supervisor), Some(events)) = (&mut self.supervisor, events.get(2)) {
                is_listening = !events.contains(PollFlags::HUP);
                if events.contains(PollFlags::IN) {
                    supervisor.serve();
                }
            }
            if Instant::now() < next_tick {
                continue;
            }
            if let Some(ending) = self.tick() {
                return Ok(Some(ending));
            }
            if started.elapsed() > self.confinement.plan.limits.patience() {
                return Err(Error::Step(
                    "finish: the host is overloaded; use fewer workers".into(),
                ));
            }
            next_tick = Instant::now() + TICK;
        }
    }

    fn supervise(&mut self, start_up: &UnixStream) -> std::io::Result<()> {
        let Confinement { plan, run_box, .. } = *self.confinement;
        if self.confinement.followed().is_some()
            && let (Some(run_box), Some(place)) = (run_box, &plan.place)
            && let Ok([listener]) = wire::receive_descriptors(start_up)
        {
            let files = OwnFiles::new(run_box, View::new(run_box, &place.readable, plan.slot)?)?;
            self.supervisor = Some(Supervisor::new(listener, plan, files));
        }
        Ok(())
    }

    /// Takes a reading, and returns the limit that the program has passed.
    fn tick(&mut self) -> Option<Ending> {
        let plan = self.confinement.plan;
        let limits = &plan.limits;
        let usage = usage::read(self.id(), Some(self.adopter.as_raw_pid() as u32));
        self.peak_memory = usage.memory.max(self.peak_memory);
        let supervisor = self.supervisor.as_ref();
        let is_held = self.give_way.is_paused
            || supervisor.is_some_and(|it| is_ready(it.listener(), PollFlags::IN));
        let answering = supervisor.map_or(Duration::ZERO, |it| it.spent);
        let tick = self
            .clock
            .tick(self.confinement, self.id(), &usage, is_held);
        if plan.timing != Timing::Plain {
            self.load.observe(usage.cpu, self.clock.runnable);
        }
        // Built-in functions are what most people wait for, and a partner may be the favoured one.
        if plan.place.is_some() && !matches!(plan.partner, Some(Partner::Opposite(_))) {
            self.give_way.tick(tick, &usage);
        }
        let computed = usage.cpu.min(self.clock.runnable).min(limits.cpu) + answering;
        let passed = [
            (usage.tasks > limits.tasks, Ending::TaskLimit),
            (usage.memory > limits.memory, Ending::MemoryLimit),
            (self.is_overfull(), Ending::DiskLimit),
            (self.is_past_cpu_limit(usage.cpu), Ending::CpuLimit),
            (self.clock.is_past(limits.wall, computed), Ending::WallLimit),
        ];
        (passed.into_iter()).find_map(|(passed, ending)| passed.then_some(ending))
    }

    fn is_overfull(&self) -> bool {
        let Confinement {
            plan,
            run_box,
            stdio,
            ..
        } = *self.confinement;
        let Some(run_box) = run_box else {
            return false;
        };
        let mut nameless = {
            let _user = plan.slot.map(Slot::reach_files);
            usage::nameless_files(self.id())
        };
        if let Ok(input) = rustix::fs::fstat(&stdio[0]) {
            nameless.remove(&(input.st_dev, input.st_ino));
        }
        run_box.is_overfull(nameless.values().sum())
    }

    fn is_past_cpu_limit(&self, cpu: Duration) -> bool {
        let plan = self.confinement.plan;
        let is_excused =
            || plan.timing == Timing::Lenient && self.load.may_excuse(cpu, self.clock.runnable);
        cpu > plan.limits.cpu && !is_excused()
    }

    fn id(&self) -> u32 {
        self.program.as_raw_pid() as u32
    }
}

/// The ending of a program that stopped by itself, perhaps past a limit between two readings.
fn judge(
    confinement: &Confinement,
    status: ExitStatus,
    is_past_cpu_limit: bool,
    memory: u64,
    supervisor: Option<&Supervisor>,
) -> Result<Ending, Error> {
    let limits = &confinement.plan.limits;
    let signal = status.signal();
    let out_of_memory = memory > limits.memory
        || signal == Some(libc::SIGSYS)
        || confinement.cgroup.is_some_and(Cgroup::ran_out_of_memory);
    let out_of_disk =
        signal == Some(libc::SIGXFSZ) || confinement.run_box.is_some_and(|it| it.is_overfull(0));
    Ok(match signal {
        _ if out_of_memory => Ending::MemoryLimit,
        _ if out_of_disk => Ending::DiskLimit,
        _ if is_past_cpu_limit => Ending::CpuLimit,
        _ if !status.success() && confinement.run_box.is_some_and(RunBox::host_is_full) => {
            return Err(Error::Step(
                "finish: the disk that holds TMPDIR is full".into(),
            ));
        }
        Some(libc::SIGKILL) if !supervisor.is_some_and(Supervisor::explains_a_kill) => {
            let reason = "finish: the program was killed from outside; is the host out of memory?";
            return Err(Error::Step(reason.into()));
        }
        Some(signal) => Ending::Signaled(signal),
        None => Ending::Exited(status.code().unwrap_or_default()),
    })
}
