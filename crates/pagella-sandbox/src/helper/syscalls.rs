//! seccomp: which system calls a program may make.
//!
//! A call that is not listed fails with ENOSYS. Left out on purpose: network sockets, tracing,
//! System V IPC, io_uring, and leaving the process group. Links and changes of mode, owner, time
//! or length by name are left out too, since not every version of Landlock governs them: the
//! [supervisor](super::supervisor) makes them for the program, on its own files.

use std::io;
use std::os::fd::{AsRawFd, BorrowedFd, OwnedFd};

use libc::*;

use super::bpf::Test::{Above, HasAny, HasNone, Is};
use super::bpf::{self, ALLOW, ASK, DENY, KILL, PRETEND, Rule, fail};
use super::raw;
use crate::{Limits, Profile};

/// All that a built-in function needs: memory, the streams it was given, the clock, an exit.
#[rustfmt::skip]
const COMPUTE: &[c_long] = &[
    SYS_read, SYS_write, SYS_writev, SYS_close, SYS_exit, SYS_exit_group,
    SYS_brk, SYS_munmap, SYS_mprotect, SYS_madvise,
    SYS_futex, SYS_getrandom, SYS_clock_gettime, SYS_getpid, SYS_gettid,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_restart_syscall,
];

#[rustfmt::skip]
const RUN: &[c_long] = &[
    // Files that are open already.
    SYS_readv, SYS_pread64, SYS_pwrite64, SYS_preadv, SYS_pwritev, SYS_preadv2, SYS_pwritev2,
    SYS_lseek, SYS_ftruncate, SYS_fstat, SYS_fstatfs, SYS_getdents64, SENDFILE,
    SYS_copy_file_range, SYS_dup, SYS_dup3, SYS_pipe2, SYS_close_range,
    SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_statfs, SYS_umask, SYS_execve,
    // The two ends of a socket pair.
    SYS_recvfrom, SYS_recvmsg, SYS_shutdown, SYS_getsockname, SYS_getpeername, SYS_getsockopt,
    // Waiting.
    SYS_ppoll, SYS_pselect6, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield,
    SYS_setitimer, SYS_getitimer, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_rt_sigpending,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_epoll_pwait2, SYS_eventfd2,
    SYS_signalfd4, SYS_timerfd_create, SYS_timerfd_settime, SYS_timerfd_gettime,
    SYS_timer_settime, SYS_timer_gettime, SYS_timer_getoverrun, SYS_timer_delete,
    SYS_wait4, SYS_waitid,
    // Threads.
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sigaltstack, SYS_sched_getaffinity,
    SYS_sched_getparam, SYS_sched_getscheduler, SYS_sched_get_priority_min,
    SYS_sched_get_priority_max,
    // Facts about itself and the machine.
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups,
    SYS_getppid, SYS_getrusage, SYS_times,
    SYS_uname, SYS_sysinfo, SYS_getcpu, SYS_clock_getres, SYS_gettimeofday,
];

/// Calls that change what a folder holds, as far as Landlock allows.
const CHANGES: &[c_long] = &[SYS_mkdirat, SYS_unlinkat];
const RENAMES: &[c_long] = &[SYS_renameat2, RENAMEAT];
const LOOKUPS: &[c_long] = &[SYS_faccessat, SYS_faccessat2, SYS_readlinkat];

/// Calls whose effect no program can see. A box is thrown away, so nobody need wait for the disk.
const NEEDLESS: &[c_long] = &[SYS_fsync, SYS_fdatasync, SYS_sync, SYS_msync, FADVISE];

/// As on a file system without extended attributes, which every copying function expects.
#[rustfmt::skip]
const ATTRIBUTES: &[c_long] = &[
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr,
    SYS_listxattr, SYS_llistxattr, SYS_flistxattr,
    SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
];

/// Libraries try these and do without, so their failure explains nothing.
#[rustfmt::skip]
const OPTIONAL: &[c_long] = &[
    SYS_clone3, SYS_openat2, SYS_membarrier, SYS_mincore, SYS_mbind, SYS_get_mempolicy,
    SYS_set_mempolicy, SYS_personality, SYS_pidfd_open, FCHMODAT2,
];

const FCHMODAT2: c_long = 452;

/// The older calls that x86-64 keeps beside their replacements.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod legacy {
    use libc::*;
    pub const RENAMEAT: c_long = SYS_renameat;
    pub const SENDFILE: c_long = SYS_sendfile;
    pub const FADVISE: c_long = SYS_fadvise64;
    pub const RUN: &[c_long] = &[
        SYS_arch_prctl, SYS_dup2, SYS_pipe, SYS_poll, SYS_select, SYS_alarm, SYS_pause, SYS_time,
        SYS_getrlimit, SYS_getpgrp, SYS_epoll_create, SYS_epoll_wait,
    ];
    pub const OPENS: &[c_long] = &[SYS_open];
    pub const CHANGES: &[c_long] = &[SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink];
    pub const RENAMES: &[c_long] = &[SYS_rename];
    pub const LOOKUPS: &[c_long] = &[SYS_stat, SYS_lstat, SYS_access, SYS_readlink];
    pub const FORKS: &[c_long] = &[SYS_fork, SYS_vfork];
}

#[cfg(target_arch = "aarch64")]
mod legacy {
    use libc::c_long;
    pub const RENAMEAT: c_long = 38;
    pub const SENDFILE: c_long = 71;
    pub const FADVISE: c_long = 223;
    pub const RUN: &[c_long] = &[];
    pub const OPENS: &[c_long] = &[];
    pub const CHANGES: &[c_long] = &[];
    pub const RENAMES: &[c_long] = &[];
    pub const LOOKUPS: &[c_long] = &[];
    pub const FORKS: &[c_long] = &[];
}

use legacy::{FADVISE, SENDFILE};
pub use legacy::{FORKS, RENAMEAT};

/// Which calls that name a file go to the supervisor first. Each costs two switches of process.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Followed {
    /// Renames alone, which Landlock's first version refuses between folders.
    Renames,
    /// Also those that open, make or remove.
    Opens,
    /// Also those that only look.
    Lookups,
}

/// Binds this process to the list of a built-in function.
pub fn restrict_builtin(limits: &Limits) -> io::Result<()> {
    let mut rules = Vec::from(allocations(limits.largest_allocation()));
    rules.push(signal_to_self(SYS_tgkill, 2));
    let filter = bpf::compile(&rules, &[(COMPUTE.into(), ALLOW)], DENY);
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

/// Binds this process and its children to the list of `profile`, with no supervisor.
pub fn restrict(profile: Profile, limits: &Limits) -> io::Result<()> {
    let filter = filter(profile, limits, None);
    seccompiler::apply_filter(&filter).map_err(io::Error::other)
}

/// Binds this process to the list of [`Profile::Run`], and returns the supervisor's end of it.
/// That may then be sent through `handover`, and nothing else ever can.
pub fn restrict_supervised(
    limits: &Limits,
    followed: Followed,
    handover: BorrowedFd,
) -> io::Result<OwnedFd> {
    let supervision = (followed, handover.as_raw_fd());
    raw::install_filter(&filter(Profile::Run, limits, Some(supervision)))
}

fn filter(
    profile: Profile,
    limits: &Limits,
    supervision: Option<(Followed, c_int)>,
) -> Vec<seccompiler::sock_filter> {
    let follow = |least| match supervision {
        Some((followed, _)) if followed >= least => ASK,
        _ => ALLOW,
    };
    let mut rules = Vec::from(allocations(limits.largest_allocation()));
    rules.extend([
        clone(profile),
        signal_to_self(SYS_tgkill, 2),
        signal_to_self(SYS_kill, 1),
        signal_to_self(SYS_rt_sigqueueinfo, 1),
        own_limits(),
        one_of(SYS_getpgid, 0, [0]),
        one_of(SYS_getsid, 0, [0]),
        one_of(SYS_getpriority, 1, [0]),
        // The host decides where and when a program runs. It need not know.
        pretend_for_self(SYS_setpriority, 1),
        pretend_for_self(SYS_sched_setaffinity, 0),
        // Other modes can take room without the file growing.
        one_of(SYS_fallocate, 1, [0]),
        one_of(SYS_prctl, 0, [PR_SET_NAME, PR_GET_NAME]).or(DENY),
        open(SYS_openat, 2, follow(Followed::Opens)),
        status(SYS_newfstatat, 3, follow(Followed::Lookups)),
        status(SYS_statx, 2, follow(Followed::Lookups)),
    ]);
    let old_opens = legacy::OPENS.iter();
    rules.extend(old_opens.map(|call| open(*call, 1, follow(Followed::Opens))));
    rules.extend(controls());
    rules.extend(socket_pairs());
    rules.extend(supervision.map(|(_, handover)| one_of(SYS_sendmsg, 0, [handover])));

    let mut allowed = [COMPUTE, RUN, legacy::RUN].concat();
    if profile == Profile::Compile {
        allowed.extend(FORKS);
    }
    // A timer can send SIGKILL, so the supervisor notes that there is one.
    if supervision.is_none() {
        allowed.push(SYS_timer_create);
    }
    for (calls, least) in [
        ([RENAMES, legacy::RENAMES], Followed::Renames),
        ([CHANGES, legacy::CHANGES], Followed::Opens),
        ([LOOKUPS, legacy::LOOKUPS], Followed::Lookups),
    ] {
        if follow(least) == ALLOW {
            allowed.extend(calls.concat());
        }
    }
    let lists = [
        (allowed, ALLOW),
        (NEEDLESS.into(), PRETEND),
        // Like the locks of `fcntl`, a real one on a system file would carry words to another run.
        (vec![SYS_flock], PRETEND),
        (ATTRIBUTES.into(), fail(EOPNOTSUPP)),
        (OPTIONAL.into(), DENY),
    ];
    bpf::compile(&rules, &lists, supervision.map_or(DENY, |_| ASK))
}

/// Landlock asks for no right when a file is opened neither to read nor to write, and before its
/// third version for none to empty it. So only what is opened to write may be emptied.
fn open(call: c_long, flags: u32, action: u32) -> Rule {
    let [write_only, read_write, empty] = [O_WRONLY, O_RDWR, O_TRUNC].map(|flag| flag as u32);
    let neither = vec![HasAny(flags, write_only), HasAny(flags, read_write)];
    let empties_unwritten = vec![
        HasNone(flags, write_only | read_write),
        HasAny(flags, empty),
    ];
    Rule {
        call,
        cases: vec![
            (neither, fail(EACCES)),
            (empties_unwritten, fail(EACCES)),
            (vec![], action),
        ],
    }
}

/// The C library's `fstat` is one of these with an empty path.
fn status(call: c_long, flags: u32, action: u32) -> Rule {
    let of_open_file = vec![HasAny(flags, AT_EMPTY_PATH as u32)];
    Rule {
        call,
        cases: vec![(of_open_file, ALLOW), (vec![], action)],
    }
}

fn controls() -> [Rule; 2] {
    #[rustfmt::skip]
    let mut of_files = one_of(SYS_fcntl, 1, [
        F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_GETPIPE_SZ,
    ]);
    // A lone process always gets its lock. A real one on a system file would carry words to
    // another run.
    let locks = [F_SETLK, F_SETLKW].map(|lock| (vec![Is(1, lock as u32)], PRETEND));
    of_files.cases.extend(locks);
    let of_streams = [TCGETS, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX].map(|it| it as c_int);
    [
        of_files.or(fail(EINVAL)),
        one_of(SYS_ioctl, 1, of_streams).or(fail(ENOTTY)),
    ]
}

/// A pair leads nowhere: it cannot be connected elsewhere, or send to an address.
fn socket_pairs() -> [Rule; 4] {
    [
        one_of(SYS_socketpair, 0, [AF_UNIX]),
        // Larger buffers would be memory that the watch cannot see.
        one_of(SYS_setsockopt, 2, [SO_RCVTIMEO, SO_SNDTIMEO]).or(PRETEND),
        Rule {
            call: SYS_sendto,
            cases: vec![(vec![Above(4, 0)], DENY), (vec![], ALLOW)],
        },
        // The C library looks for a cache of names this way before it reads `/etc/passwd`.
        Rule {
            call: SYS_socket,
            cases: vec![(vec![Is(0, AF_UNIX as u32)], DENY)],
        },
    ]
}

/// A request for more than `largest` usable bytes at once ends the program with SIGSYS. Mere
/// reservations pass: AddressSanitizer and the JVM make them by the gigabyte.
fn allocations(largest: u64) -> [Rule; 2] {
    let oversized = vec![
        Above(1, largest),
        HasAny(2, PROT_WRITE as u32),
        HasNone(3, MAP_NORESERVE as u32),
    ];
    // Memory that is both shared and anonymous can be held without being resident, where the
    // watch cannot see it. The supervisor rations it.
    let private = vec![HasNone(3, MAP_SHARED as u32)];
    let of_a_file = vec![HasNone(3, MAP_ANONYMOUS as u32)];
    [
        Rule {
            call: SYS_mmap,
            cases: vec![(oversized, KILL), (private, ALLOW), (of_a_file, ALLOW)],
        },
        Rule {
            call: SYS_mremap,
            cases: vec![(vec![Above(2, largest)], KILL), (vec![], ALLOW)],
        },
    ]
}

/// A lower CPU limit is only pretended, since the kernel would enforce it with SIGKILL.
fn own_limits() -> Rule {
    const CPU: u32 = rustix::process::Resource::Cpu as u32;
    let sets_cpu = vec![Is(0, 0), Is(1, CPU), Above(2, 0)];
    Rule {
        call: SYS_prlimit64,
        cases: vec![(sets_cpu, PRETEND), (vec![Is(0, 0)], ALLOW)],
    }
}

/// It may signal only itself, and never with SIGKILL, which would pass for a kill from outside.
fn signal_to_self(call: c_long, signal: u32) -> Rule {
    let (kill, me) = (Is(signal, SIGKILL as u32), Is(0, std::process::id()));
    Rule {
        call,
        cases: vec![(vec![kill], DENY), (vec![me], ALLOW)],
    }
}

fn pretend_for_self(call: c_long, process: u32) -> Rule {
    Rule {
        call,
        cases: vec![(vec![Is(process, 0)], PRETEND)],
    }
}

fn clone(profile: Profile) -> Rule {
    let namespaces = CLONE_NEWNS
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP;
    let mut tests = vec![HasNone(0, (namespaces | CLONE_PARENT) as u32)];
    if profile == Profile::Run {
        tests.push(HasAny(0, CLONE_THREAD as u32));
    }
    Rule {
        call: SYS_clone,
        cases: vec![(tests, ALLOW)],
    }
}

fn one_of<const N: usize>(call: c_long, argument: u32, values: [c_int; N]) -> Rule {
    Rule {
        call,
        cases: values
            .map(|value| (vec![Is(argument, value as u32)], ALLOW))
            .into(),
    }
}
