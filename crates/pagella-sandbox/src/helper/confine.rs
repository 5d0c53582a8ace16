//! The forked child: gives up everything, step by step, and becomes the program.

use std::convert::Infallible;
use std::ffi::CString;
use std::io::{self, BufWriter, PipeWriter, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::panic;

use rustix::fs::{FileType, Mode};
use rustix::process::{Resource, Rlimit, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::cgroup::Cgroup;
use super::file_access::FileAccess;
use super::run_box::RunBox;
use super::{PROBE, raw, syscalls};
use crate::error::Step;
use crate::slot::Slot;
use crate::wire::{Plan, Task};
use crate::{Builtin, Error, Level};

/// What the helper has prepared for the program.
pub struct Confinement<'a> {
    pub plan: &'a Plan,
    pub builtins: &'a [Builtin],
    pub stdio: &'a [OwnedFd; 3],
    /// In a dialogue, readable unless the caller waits for the program.
    pub callers_turn: Option<&'a OwnedFd>,
    pub cgroup: Option<&'a Cgroup>,
    pub run_box: Option<&'a RunBox>,
}

impl Confinement<'_> {
    /// Becomes the program. A step that fails is written to `failures`, which the program itself
    /// never holds, so it cannot pass its own failure off as ours.
    pub fn enter(&self, failures: PipeWriter) -> ! {
        let mut failures = Some(failures);
        let Err(error) = self.become_program(&mut failures);
        if let Some(mut pipe) = failures {
            let _ = pipe.write_all(error.into_step().as_bytes());
        }
        raw::exit(127)
    }

    fn become_program(&self, failures: &mut Option<PipeWriter>) -> Result<Infallible, Error> {
        self.give_up_everything()?;
        raw::close_all_but_stdio(failures.as_ref().map(AsFd::as_fd)).step("close descriptors")?;
        let restrict = |profile| {
            syscalls::restrict(profile, &self.plan.limits).step("install the seccomp filter")
        };
        match &self.plan.task {
            Task::Builtin(name) => {
                let mut known = self.builtins.iter().chain([&PROBE]);
                let builtin = known
                    .find(|builtin| builtin.name == name)
                    .ok_or_else(|| Error::Step(format!("find the built-in function `{name}`")))?;
                restrict(None)?;
                *failures = None;
                raw::exit(call(builtin))
            }
            Task::Exec {
                program,
                args,
                env,
                profile,
            } => {
                let args = c_strings([program].into_iter().chain(args).cloned())?;
                let env = c_strings(env.iter().map(|(name, value)| format!("{name}={value}")))?;
                raw::fix_addresses();
                restrict(Some(*profile))?;
                Err(raw::exec(&args, &env)).step(&format!("start {program}"))
            }
        }
    }

    fn give_up_everything(&self) -> Result<(), Error> {
        let helper = rustix::process::getppid();
        rustix::process::setsid().step("start a session")?;
        if let Some(cgroup) = self.cgroup {
            cgroup.join().step("join the cgroup")?;
        }
        // Should the host run out of memory, this process goes first. Some hosts do not allow it.
        let _ = std::fs::write("/proc/self/oom_score_adj", "1000");
        self.connect_streams()
            .step("connect the standard streams")?;
        if let Some(jail) = self.run_box.and_then(RunBox::jail) {
            jail.enter().step("enter the program's file system")?;
        }
        if let Some(run_box) = self.run_box {
            rustix::process::fchdir(run_box.folder()).step("enter the box")?;
        }
        let file_access = self.file_access().step("set up Landlock")?;
        self.set_limits().step("set resource limits")?;
        self.drop_privileges()
            .step("drop privileges (as root, this needs CAP_SETUID)")?;
        // A change of user clears this signal, so it comes afterwards.
        rustix::process::set_parent_process_death_signal(Some(Signal::KILL))
            .step("tie the program to its helper")?;
        if rustix::process::getppid() != helper {
            raw::exit(127);
        }
        file_access
            .map_or(Ok(()), FileAccess::enforce)
            .step("use Landlock")?;
        raw::unblock_signals();
        Ok(())
    }

    fn connect_streams(&self) -> io::Result<()> {
        let [stdin, stdout, stderr] = self.stdio;
        rustix::stdio::dup2_stdin(stdin)?;
        rustix::stdio::dup2_stdout(stdout)?;
        rustix::stdio::dup2_stderr(stderr)?;
        // Opening `/dev/stdout` checks the mode of a pipe that root made.
        for stream in self.stdio.iter().filter(|_| self.plan.slot.is_some()) {
            if FileType::from_raw_mode(rustix::fs::fstat(stream)?.st_mode).is_fifo() {
                rustix::fs::fchmod(stream, Mode::from_raw_mode(0o666))?;
            }
        }
        Ok(())
    }

    fn file_access(&self) -> io::Result<Option<FileAccess>> {
        if self.plan.level < Level::Landlock {
            return Ok(None);
        }
        let mut access = FileAccess::none()?;
        if let (Some(run_box), Some(place)) = (self.run_box, &self.plan.place) {
            access.allow_command(run_box.folder(), &place.readable, run_box.jail().is_some())?;
        }
        Ok(Some(access))
    }

    /// The kernel's limits stand behind the watch, which is what decides the ending.
    ///
    /// There is none on address space: AddressSanitizer and the JVM would not start, and a failed
    /// allocation looks like any other crash.
    fn set_limits(&self) -> io::Result<()> {
        let limits = &self.plan.limits;
        // The kernel counts all of a user's tasks, so leave room for those outside this run.
        let others = match self.plan.slot {
            Some(_) => 0,
            None => u64::from(rustix::system::sysinfo().procs) + 256,
        };
        for (resource, limit) in [
            (Resource::Cpu, limits.cpu.as_secs().saturating_add(2)),
            (Resource::Stack, limits.memory),
            (
                Resource::Fsize,
                self.run_box.map_or(0, |it| it.capacity().saturating_add(1)),
            ),
            (Resource::Nproc, others + u64::from(limits.tasks) * 4),
            (Resource::Nofile, 256),
            (Resource::Memlock, 0),
            // Exactly 1 also keeps the kernel from piping a core dump to a crash reporter.
            (Resource::Core, 1),
        ] {
            let ceiling = rustix::process::getrlimit(resource)
                .maximum
                .unwrap_or(u64::MAX);
            let limit = Some(limit.min(ceiling));
            rustix::process::setrlimit(
                resource,
                Rlimit {
                    current: limit,
                    maximum: limit,
                },
            )?;
        }
        Ok(())
    }

    fn drop_privileges(&self) -> io::Result<()> {
        self.plan.slot.map_or(Ok(()), Slot::assume)?;
        let none = CapabilitySet::empty();
        let sets = CapabilitySets {
            effective: none,
            permitted: none,
            inheritable: none,
        };
        rustix::thread::set_capabilities(None, sets)?;
        Ok(rustix::thread::set_no_new_privs(true)?)
    }
}

fn c_strings(strings: impl Iterator<Item = String>) -> Result<Vec<CString>, Error> {
    strings
        .map(CString::new)
        .collect::<Result<_, _>>()
        .step("pass an argument")
}

/// Runs `builtin` on the standard streams, and returns its exit code.
fn call(builtin: &Builtin) -> i32 {
    let run = || {
        let mut input = Vec::new();
        io::stdin().read_to_end(&mut input)?;
        let mut output = BufWriter::with_capacity(64 << 10, RawStdout);
        (builtin.function)(&input, &mut output)?;
        output.flush()
    };
    match panic::catch_unwind(run) {
        Ok(Ok(())) => 0,
        Ok(Err(error)) => {
            eprintln!("{error}");
            1
        }
        Err(_) => 101,
    }
}

/// Standard output without the line buffering that `io::stdout` adds.
struct RawStdout;

impl Write for RawStdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Ok(rustix::io::write(rustix::stdio::stdout(), bytes)?)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
