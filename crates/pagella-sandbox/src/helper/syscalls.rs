//! seccomp: which system calls a program may make.
//!
//! A call that is not listed fails with ENOSYS, which C libraries know how to fall back from.
//! Left out on purpose: sockets, tracing, System V IPC, io_uring, links, changes of mode, owner
//! or time (which Landlock does not govern), and leaving the process group.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, Gt, MaskedEq, Ne};
use seccompiler::{BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule};

use crate::{Limits, Profile};

/// All that a built-in function needs: memory, the streams it was given, the clock, an exit.
#[rustfmt::skip]
const COMPUTE: &[c_long] = &[
    SYS_read, SYS_write, SYS_writev, SYS_close, SYS_exit, SYS_exit_group,
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise,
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

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;
type Built<T> = Result<T, seccompiler::BackendError>;

/// Binds this process and its children to the list of `profile`, or of a built-in function.
pub fn restrict(profile: Option<Profile>, limits: &Limits) -> io::Result<()> {
    let trap = oversized_allocations(limits.largest_allocation())
        .and_then(|rules| compile(rules, SeccompAction::Allow, SeccompAction::KillProcess));
    let list = allowed(profile).and_then(|rules| {
        compile(
            rules,
            SeccompAction::Errno(ENOSYS as u32),
            SeccompAction::Allow,
        )
    });
    for filter in [trap, list] {
        seccompiler::apply_filter(&filter.map_err(io::Error::other)?).map_err(io::Error::other)?;
    }
    Ok(())
}

fn compile(rules: Rules, otherwise: SeccompAction, matched: SeccompAction) -> Built<BpfProgram> {
    SeccompFilter::new(
        rules,
        otherwise,
        matched,
        std::env::consts::ARCH.try_into()?,
    )?
    .try_into()
}

fn allowed(profile: Option<Profile>) -> Built<Rules> {
    let lists: &[&[c_long]] = match profile {
        None => &[COMPUTE],
        Some(Profile::Run) => &[COMPUTE, RUN, legacy::RUN],
        Some(Profile::Compile) => &[COMPUTE, RUN, legacy::RUN, COMPILE, legacy::COMPILE],
    };
    let mut rules: Rules = lists
        .concat()
        .into_iter()
        .map(|call| (call, Vec::new()))
        .collect();

    // It may signal only itself, and never with SIGKILL, which then always comes from outside.
    let me = u64::from(std::process::id());
    let signal_to_self = |signal| {
        let not_kill = SeccompCondition::new(signal, Dword, Ne, SIGKILL as u64)?;
        Built::Ok(vec![SeccompRule::new(vec![equals(0, me)?, not_kill])?])
    };
    rules.insert(SYS_tgkill, signal_to_self(2)?);
    // Shared anonymous memory can be held without being resident, where the watch cannot see it.
    let private = SeccompRule::new(vec![bits(3, MAP_SHARED, 0)?])?;
    let of_a_file = SeccompRule::new(vec![bits(3, MAP_ANONYMOUS, 0)?])?;
    rules.insert(SYS_mmap, vec![private, of_a_file]);
    let Some(profile) = profile else {
        return Ok(rules);
    };

    rules.insert(SYS_kill, signal_to_self(1)?);
    rules.insert(SYS_prlimit64, one_of(0, &[0])?);
    rules.insert(
        SYS_prctl,
        one_of(0, &[PR_SET_NAME, PR_GET_NAME].map(|it| it as u64))?,
    );
    rules.insert(
        SYS_ioctl,
        one_of(1, &[TCGETS, FIONREAD, FIOCLEX, FIONCLEX].map(|it| it as _))?,
    );
    let controls = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    rules.insert(SYS_fcntl, one_of(1, &controls.map(|it| it as u64))?);
    // Java's file channels make one. It leads nowhere, and cannot be connected elsewhere.
    rules.insert(SYS_socketpair, one_of(0, &[AF_UNIX as u64])?);
    let namespaces = CLONE_NEWNS
        | CLONE_NEWUSER
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP;
    let required = if profile == Profile::Run {
        CLONE_THREAD
    } else {
        0
    };
    let clone = bits(0, namespaces | CLONE_PARENT | required, required)?;
    rules.insert(SYS_clone, vec![SeccompRule::new(vec![clone])?]);
    Ok(rules)
}

/// Requests for more than `largest` usable bytes at once. They end the program with SIGSYS.
///
/// Mere reservations pass: AddressSanitizer and the JVM make them by the gigabyte.
fn oversized_allocations(largest: u64) -> Built<Rules> {
    let too_large = |argument| SeccompCondition::new(argument, Qword, Gt, largest);
    let map = vec![
        too_large(1)?,
        bits(2, PROT_WRITE, PROT_WRITE)?,
        bits(3, MAP_NORESERVE, 0)?,
    ];
    Ok(Rules::from([
        (SYS_mmap, vec![SeccompRule::new(map)?]),
        (SYS_mremap, vec![SeccompRule::new(vec![too_large(2)?])?]),
    ]))
}

fn equals(argument: u8, value: u64) -> Built<SeccompCondition> {
    SeccompCondition::new(argument, Dword, Eq, value)
}

fn bits(argument: u8, mask: c_int, value: c_int) -> Built<SeccompCondition> {
    SeccompCondition::new(argument, Dword, MaskedEq(mask as u64), value as u64)
}

fn one_of(argument: u8, values: &[u64]) -> Built<Vec<SeccompRule>> {
    values
        .iter()
        .map(|value| SeccompRule::new(vec![equals(argument, *value)?]))
        .collect()
}
