//! The forked child: gives up everything, step by step, and becomes the program.

use std::convert::Infallible;
use std::ffi::CString;
use std::io::{self, BufWriter, Read, Write};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::panic;

use rustix::fs::{FileType, Mode};
use rustix::process::{Resource, Rlimit, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets};

use super::cgroup::Cgroup;
use super::file_access::FileAccess;
use super::run_box::RunBox;
use super::syscalls::{self, Followed};
use super::{PROBE, load, raw, right_of_way};
use crate::error::Step;
use crate::slot::Slot;
use crate::wire::{self, Partner, Plan, Task};
use crate::{Builtin, Error, Level, Profile, Timing};

/// The program's descriptors all have numbers below this.
const OPEN_FILES: i32 = 256;

/// What the helper has prepared for the program.
pub struct Confinement<'a> {
    pub plan: &'a Plan,
    pub builtins: &'a [Builtin],
    pub stdio: &'a [OwnedFd; 3],
    pub partner: Option<(Partner, &'a OwnedFd)>,
    pub right_of_way: BorrowedFd<'a>,
    pub cgroup: Option<&'a Cgroup>,
    pub run_box: Option<&'a RunBox>,
}

impl Confinement<'_> {
    /// Becomes the program. Through `helper` go the supervisor's descriptor, or else a zero, and
    /// then the step that failed. The program never holds it, so it cannot pass its own failure
    /// off as ours.
    pub fn enter(&self, helper: UnixStream) -> ! {
        let mut helper = Some(helper);
        let Err(error) = self.become_program(&mut helper);
        if let Some(mut helper) = helper {
            let _ = helper.write_all(format!("\0{}", error.into_step()).as_bytes());
        }
        raw::exit(127)
    }

    /// Which calls that name a file the supervisor sees, if there is to be one.
    pub fn followed(&self) -> Option<Followed> {
        match self.plan.task {
            Task::Exec {
                profile: Profile::Run,
                names_refused_files,
                ..
            } => Some(match self.run_box?.jail() {
                None => Followed::Lookups,
                Some(_) if names_refused_files => Followed::Opens,
                Some(_) => Followed::Renames,
            }),
            _ => None,
        }
    }

    fn become_program(&self, helper: &mut Option<UnixStream>) -> Result<Infallible, Error> {
        if let (Some(socket), Some(_)) = (helper.as_mut(), self.followed()) {
            // The filter lets only this number send descriptors, and the program can never have it.
            let moved = rustix::io::fcntl_dupfd_cloexec(&*socket, OPEN_FILES);
            *socket = moved.step("copy a socket")?.into();
        }
        self.give_up_everything()?;
        raw::close_all_but_stdio(helper.as_ref().map(AsFd::as_fd)).step("close descriptors")?;
        match &self.plan.task {
            Task::Builtin(name) => {
                let mut known = self.builtins.iter().chain([&PROBE]);
                let builtin = known
                    .find(|builtin| builtin.name == name)
                    .ok_or_else(|| Error::Step(format!("find the built-in function `{name}`")))?;
                syscalls::restrict_builtin(&self.plan.limits).step("install the seccomp filter")?;
                *helper = None;
                raw::exit(call(builtin))
            }
            Task::Exec {
                program,
                args,
                env,
                has_home,
                profile,
                ..
            } => {
                let args = c_strings([program].into_iter().chain(args).cloned())?;
                let home = self.run_box.filter(|_| *has_home).map(|run_box| {
                    let (home, temporary) = (run_box.path(), run_box.temporary_path());
                    [format!("HOME={home}"), format!("TMPDIR={temporary}")]
                });
                let env = env.iter().map(|(name, value)| format!("{name}={value}"));
                let env = c_strings(env.chain(home.into_iter().flatten()))?;
                raw::fix_addresses();
                self.restrict(*profile, helper.as_ref())
                    .step("install the seccomp filter")?;
                Err(raw::exec(&args, &env)).step(&format!("start {program}"))
            }
        }
    }

    fn restrict(&self, profile: Profile, helper: Option<&UnixStream>) -> io::Result<()> {
        let limits = &self.plan.limits;
        let Some((followed, mut helper)) = self.followed().zip(helper) else {
            return syscalls::restrict(profile, limits);
        };
        match syscalls::restrict_supervised(limits, followed, helper.as_fd()) {
            Ok(listener) => wire::send_descriptors(helper, &[listener.as_fd()]),
            // A process can have one supervisor, and some containers are it already.
            Err(error) if error.kind() == io::ErrorKind::ResourceBusy => {
                helper.write_all(&[0])?;
                syscalls::restrict(profile, limits)
            }
            Err(error) => Err(error),
        }
    }

    fn give_up_everything(&self) -> Result<(), Error> {
        let helper = rustix::process::getppid();
        rustix::process::setsid().step("start a session")?;
        if self.plan.timing == Timing::Favoured {
            right_of_way::raise_priority();
        }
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
        let mut access = FileAccess::none(self.plan.landlock_abi)?;
        if let (Some(run_box), Some(place)) = (self.run_box, &self.plan.place) {
            access.allow_command(run_box, &place.readable)?;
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
        let longest = limits.cpu.saturating_mul(load::ON_ITS_CORE);
        for (resource, limit) in [
            (Resource::Cpu, longest.as_secs().saturating_add(2)),
            (Resource::Stack, limits.memory),
            (
                Resource::Fsize,
                self.run_box.map_or(0, |it| it.capacity().saturating_add(1)),
            ),
            (Resource::Nproc, others + u64::from(limits.tasks) * 4),
            (Resource::Nofile, OPEN_FILES as u64),
            (Resource::Memlock, 0),
            // Exactly 1 also keeps the kernel from piping a core dump to a crash reporter.
            (Resource::Core, 1),
        ] {
            let ceiling = rustix::process::getrlimit(resource).maximum;
            let current = Some(limit.min(ceiling.unwrap_or(u64::MAX)));
            // Programs that recurse deeply ask for an unlimited stack. It is memory like any other.
            let maximum = if resource == Resource::Stack {
                ceiling
            } else {
                current
            };
            rustix::process::setrlimit(resource, Rlimit { current, maximum })?;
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
