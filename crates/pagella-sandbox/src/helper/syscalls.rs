//! seccomp: which system calls a program may make.
//!
//! A call that is not listed fails with ENOSYS.
//! Left out on purpose: sockets, tracing, System V IPC, io_uring, links, changes of mode, owner
//! or time (which Landlock does not govern), and leaving the process group.

use std::io;

use libc::*;

use super::bpf::Test::{Above, HasAny, HasNone, Is};
use super::bpf::{self, ALLOW, DENY, KILL, Rule};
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
    // Files, as far as Landlock allows.
    SYS_openat, SYS_readv, SYS_pread64, SYS_pwrite64, SYS_lseek, SYS_ftruncate, SYS_fsync,
    SYS_fdatasync, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2,
    SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat, SYS_unlinkat,
    SYS_renameat2, RENAMEAT, SYS_umask, SYS_dup, SYS_dup3, SYS_pipe2, SYS_execve,
    // Waiting.
    SYS_ppoll, SYS_pselect6, SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield,
    SYS_setitimer, SYS_getitimer, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_rt_sigpending,
    // Threads.
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_sigaltstack, SYS_sched_getaffinity,
    // Facts about itself and the machine.
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getppid, SYS_getrusage, SYS_times,
    SYS_uname, SYS_sysinfo, SYS_getcpu, SYS_clock_getres, SYS_gettimeofday,
];

const COMPILE: &[c_long] = &[SYS_wait4, SYS_waitid, SYS_close_range];

/// The older calls that x86-64 keeps beside their replacements.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
mod legacy {
    use libc::*;
    pub const RENAMEAT: c_long = SYS_renameat;
    pub const RUN: &[c_long] = &[
        SYS_arch_prctl, SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink,
        SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_dup2, SYS_pipe, SYS_poll, SYS_select,
        SYS_alarm, SYS_pause, SYS_time, SYS_getrlimit, SYS_getpgrp,
    ];
    pub const COMPILE: &[c_long] = &[SYS_fork, SYS_vfork];
}

#[cfg(target_arch = "aarch64")]
mod legacy {
    pub const RENAMEAT: libc::c_long = 38;
    pub const RUN: &[libc::c_long] = &[];
    pub const COMPILE: &[libc::c_long] = &[];
}

use legacy::RENAMEAT;

/// Binds this process and its children to the list of `profile`, or of a built-in function.
pub fn restrict(profile: Option<Profile>, limits: &Limits) -> io::Result<()> {
    let lists: &[&[c_long]] = match profile {
        None => &[COMPUTE],
        Some(Profile::Run) => &[COMPUTE, RUN, legacy::RUN],
        Some(Profile::Compile) => &[COMPUTE, RUN, legacy::RUN, COMPILE, legacy::COMPILE],
    };
    let mut rules = Vec::from(allocations(limits.largest_allocation()));
    rules.push(signal_to_self(SYS_tgkill, 2));
    if let Some(profile) = profile {
        let controls = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
        rules.extend([
            clone(profile),
            signal_to_self(SYS_kill, 1),
            one_of(SYS_prlimit64, 0, [0]),
            one_of(SYS_prctl, 0, [PR_SET_NAME, PR_GET_NAME]),
            one_of(SYS_fcntl, 1, controls),
            one_of(
                SYS_ioctl,
                1,
                [TCGETS, FIONREAD, FIOCLEX, FIONCLEX].map(|it| it as c_int),
            ),
            // Java's file channels make one. It leads nowhere, and cannot be connected elsewhere.
            one_of(SYS_socketpair, 0, [AF_UNIX]),
        ]);
    }
    seccompiler::apply_filter(&bpf::compile(&rules, lists.concat())).map_err(io::Error::other)
}

/// A request for more than `largest` usable bytes at once ends the program with SIGSYS. Mere
/// reservations pass: AddressSanitizer and the JVM make them by the gigabyte.
fn allocations(largest: u64) -> [Rule; 2] {
    let oversized = vec![
        Above(1, largest),
        HasAny(2, PROT_WRITE as u32),
        HasNone(3, MAP_NORESERVE as u32),
    ];
    // Such memory can be held without being resident, where the watch cannot see it.
    let shared = vec![
        HasAny(3, MAP_SHARED as u32),
        HasAny(3, MAP_ANONYMOUS as u32),
    ];
    [
        Rule {
            call: SYS_mmap,
            cases: vec![(oversized, KILL), (shared, DENY), (vec![], ALLOW)],
        },
        Rule {
            call: SYS_mremap,
            cases: vec![(vec![Above(2, largest)], KILL), (vec![], ALLOW)],
        },
    ]
}

/// It may signal only itself, and never with SIGKILL, which then always comes from outside.
fn signal_to_self(call: c_long, signal: u32) -> Rule {
    let (kill, me) = (Is(signal, SIGKILL as u32), Is(0, std::process::id()));
    Rule {
        call,
        cases: vec![(vec![kill], DENY), (vec![me], ALLOW)],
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
