//! Answers the system calls that the filter passes to the helper, and remembers what it refused.
//!
//! The program waits in the call meanwhile. Its other threads can change a path after it has been
//! read here, so a call is only ever let through when the filter and Landlock alone would do to
//! confine it. Anything more is done here, on what was read.

use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::io::Errno;
use rustix::time::ClockId;

use super::caller::Caller;
use super::file_calls::FileCall;
use super::own_files::OwnFiles;
use super::{raw, syscalls};
use crate::Refusal;
use crate::slot::Slot;
use crate::wire::Plan;

/// Only the latest refusals can explain an ending.
const MOST_REFUSALS: usize = 64;

/// How a call ends, unless it fails.
pub enum Answer {
    /// The kernel makes it as asked.
    Proceed,
    /// It returns this.
    Done(i64),
    /// It returns a descriptor of this file.
    Opened { file: OwnedFd, close_on_exec: bool },
}

pub struct Supervisor<'a> {
    listener: OwnedFd,
    slot: Option<Slot>,
    files: OwnFiles<'a>,
    /// How much more shared memory the program may map.
    shared_memory: u64,
    /// The host's [`oom_kills`] when the program made its first timer.
    oom_kills_at_timer: Option<u64>,
    /// Each once, the latest last.
    pub refusals: Vec<Refusal>,
    /// The CPU time that its answers took.
    pub spent: Duration,
}

impl<'a> Supervisor<'a> {
    pub fn new(listener: OwnedFd, plan: &Plan, files: OwnFiles<'a>) -> Self {
        raw::hand_over_the_processor(listener.as_fd());
        Self {
            listener,
            slot: plan.slot,
            files,
            shared_memory: plan.limits.disk,
            oom_kills_at_timer: None,
            refusals: Vec::new(),
            spent: Duration::ZERO,
        }
    }

    /// Readable while a call waits.
    pub fn listener(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }

    /// Whether a SIGKILL was the program's own doing: it made a timer, which can send one, and the
    /// host has killed nothing for want of memory since.
    pub fn explains_a_kill(&self) -> bool {
        self.oom_kills_at_timer
            .is_some_and(|then| then == oom_kills())
    }

    /// Answers one call.
    pub fn serve(&mut self) {
        let began = cpu_time();
        // Receiving and replying fail only when a signal has ended the call meanwhile.
        if let Ok(request) = raw::receive_call(self.listener()) {
            let mut refusal = None;
            let answer = self.answer(&request, &mut refusal);
            let result = answer.and_then(|answer| match answer {
                Answer::Proceed => Ok(None),
                Answer::Done(value) => Ok(Some(value)),
                Answer::Opened {
                    file,
                    close_on_exec,
                } => raw::add_descriptor(self.listener(), request.id, file.as_fd(), close_on_exec)
                    .map(Some),
            });
            raw::reply_to_call(self.listener(), request.id, result);
            if let Some(refusal) = refusal {
                self.refusals.retain(|earlier| *earlier != refusal);
                if self.refusals.len() == MOST_REFUSALS {
                    self.refusals.remove(0);
                }
                self.refusals.push(refusal);
            }
        }
        self.spent += cpu_time().saturating_sub(began);
    }

    fn answer(
        &mut self,
        request: &libc::seccomp_notif,
        refusal: &mut Option<Refusal>,
    ) -> Result<Answer, Errno> {
        let (number, arguments) = (libc::c_long::from(request.data.nr), request.data.args);
        if let Some(call) = FileCall::decode(number, arguments) {
            let _user = self.slot.map(Slot::reach_files);
            return match Caller::find(self.listener.as_fd(), request) {
                Ok(caller) => self.files.answer(&caller, call, refusal),
                Err(_) if call.is_confined_by_landlock() => Ok(Answer::Proceed),
                Err(_) => Err(Errno::PERM),
            };
        }
        if number == libc::SYS_timer_create {
            self.oom_kills_at_timer.get_or_insert_with(oom_kills);
            return Ok(Answer::Proceed);
        }
        if number == libc::SYS_mmap {
            let page = rustix::param::page_size() as u64;
            let size = arguments[1].div_ceil(page).saturating_mul(page);
            if let Some(left) = self.shared_memory.checked_sub(size) {
                self.shared_memory = left;
                return Ok(Answer::Proceed);
            }
        }
        *refusal = Some(match number {
            _ if number == libc::SYS_clone || syscalls::FORKS.contains(&number) => Refusal::Process,
            libc::SYS_socket | libc::SYS_connect | libc::SYS_bind => Refusal::Network,
            libc::SYS_kill | libc::SYS_tgkill | libc::SYS_ptrace => Refusal::Signal,
            _ => Refusal::Call(name_of(number)),
        });
        Err(Errno::NOSYS)
    }
}

/// Knows the calls that a course's programs are likely to try.
fn name_of(number: libc::c_long) -> String {
    macro_rules! named {
        ($($call:ident)*) => { [$((libc::$call, stringify!($call))),*] };
    }
    let known = named![
        SYS_mmap SYS_mlock SYS_mlockall SYS_memfd_create SYS_mknodat SYS_inotify_init1 SYS_sendmsg
        SYS_shmget SYS_semget SYS_msgget SYS_mq_open SYS_splice SYS_io_uring_setup SYS_setsid
        SYS_setpgid SYS_setuid SYS_setgid SYS_setpriority SYS_sched_setaffinity
        SYS_sched_setscheduler SYS_prlimit64 SYS_perf_event_open SYS_chroot SYS_mount SYS_unshare
    ];
    match known.iter().find(|(call, _)| *call == number) {
        Some((_, name)) => name.trim_start_matches("SYS_").into(),
        None => number.to_string(),
    }
}

/// How many processes the kernel has killed for want of memory. It counts before it kills.
fn oom_kills() -> u64 {
    let counters = std::fs::read_to_string("/proc/vmstat").unwrap_or_default();
    let count = counters
        .lines()
        .find_map(|line| line.strip_prefix("oom_kill ")?.parse().ok());
    count.unwrap_or_default()
}

fn cpu_time() -> Duration {
    Duration::try_from(rustix::time::clock_gettime(ClockId::ThreadCPUTime)).unwrap_or_default()
}
