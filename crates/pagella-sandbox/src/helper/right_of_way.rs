//! Lets one run be timed with as little load as Pagella can arrange: its other long runs stand
//! still, and the program has priority over the rest of the host where that is allowed.
//!
//! The right of way is a lock on a file that the launcher's helpers share, so the kernel gives it
//! back whenever its holder ends.

use std::io;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::time::Duration;

use rustix::fs::{FlockOperation, MemfdFlags};
use rustix::process::{Flock, FlockType, Pid, Signal};

use super::usage::Usage;

const HIGHEST_PRIORITY: i32 = -20;

/// A run is never paused before it has computed this long, so that quick ones wait for nobody.
const LONG_RUN: Duration = Duration::from_millis(100);

/// A run stands still for this long at most, however many others ask.
const LONGEST_PAUSE: Duration = Duration::from_secs(5);

pub fn create() -> io::Result<OwnedFd> {
    Ok(rustix::fs::memfd_create(
        "right-of-way",
        MemfdFlags::CLOEXEC,
    )?)
}

/// Waits for the right of way, and keeps it until this process exits.
pub fn take(lock: BorrowedFd) -> io::Result<()> {
    Ok(rustix::fs::fcntl_lock(lock, FlockOperation::LockExclusive)?)
}

/// Needs CAP_SYS_NICE or a high RLIMIT_NICE. Without them, the load that remains is reported.
pub fn raise_priority() {
    let _ = rustix::process::setpriority_process(None, HIGHEST_PRIORITY);
    // Where the kernel shares processors by session, only the session's own priority counts.
    let _ = std::fs::write("/proc/self/autogroup", HIGHEST_PRIORITY.to_string());
}

/// Pauses a program while another has the right of way.
pub struct GiveWay<'a> {
    lock: BorrowedFd<'a>,
    program: Pid,
    pub is_paused: bool,
    /// For how long it has been, in all.
    paused: Duration,
}

impl<'a> GiveWay<'a> {
    pub fn new(lock: BorrowedFd<'a>, program: Pid) -> Self {
        Self {
            lock,
            program,
            is_paused: false,
            paused: Duration::ZERO,
        }
    }

    pub fn tick(&mut self, tick: Duration, usage: &Usage) {
        if self.is_paused {
            self.paused += tick;
        }
        let is_taken = || {
            let holder = rustix::process::fcntl_getlk(self.lock, &Flock::from(FlockType::ReadLock));
            matches!(holder, Ok(Some(_)))
        };
        let must_pause = usage.cpu > LONG_RUN && self.paused < LONGEST_PAUSE && is_taken();
        if must_pause != self.is_paused {
            self.is_paused = must_pause;
            let signal = if must_pause {
                Signal::STOP
            } else {
                Signal::CONT
            };
            // Fails only when the program has just ended.
            let _ = rustix::process::kill_process_group(self.program, signal);
        }
    }
}
