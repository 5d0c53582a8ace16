//! Private mounts, process ids, IPC and network.

use std::fs;

use rustix::mount::MountPropagationFlags;
use rustix::process::{Pid, Signal};
use rustix::thread::UnshareFlags;

use super::raw;
use crate::Error;
use crate::error::Step;

/// Moves the launcher into the namespaces that all runs share, being slow to make: a network with
/// no interface up and, for an ordinary user, one in which they may make the others.
pub fn enter_shared() -> Result<(), Error> {
    let (uid, gid) = (rustix::process::geteuid(), rustix::process::getegid());
    let mut namespaces = UnshareFlags::NEWNET;
    namespaces.set(UnshareFlags::NEWUSER, !uid.is_root());
    raw::unshare(namespaces).step("create namespaces")?;
    if !uid.is_root() {
        // Mapped to itself and not to root, the program loses its capabilities at exec.
        let (uid, gid) = (uid.as_raw(), gid.as_raw());
        fs::write("/proc/self/setgroups", "deny")
            .and_then(|()| fs::write("/proc/self/uid_map", format!("{uid} {uid} 1")))
            .and_then(|()| fs::write("/proc/self/gid_map", format!("{gid} {gid} 1")))
            .step("map its user into a namespace")?;
    }
    Ok(())
}

/// Moves the helper into the namespaces of one run. Only its children get the new process ids.
pub fn enter_own() -> Result<(), Error> {
    raw::unshare(UnshareFlags::NEWNS | UnshareFlags::NEWPID | UnshareFlags::NEWIPC)
        .step("create namespaces")?;
    let private = MountPropagationFlags::PRIVATE | MountPropagationFlags::REC;
    rustix::mount::mount_change("/", private).step("make its mounts private")
}

/// Process 1 of the namespace, whose death kills everything in it.
///
/// The program cannot be process 1, which ignores the signal that `abort` raises. It is not this
/// process's child either: the helper waits for it directly, so its CPU time is never hidden.
pub struct Init(Pid);

impl Init {
    pub fn start() -> Result<Self, Error> {
        raw::start_sleeper()
            .map(Self)
            .step("start the namespace's first process")
    }

    pub fn pid(&self) -> Pid {
        self.0
    }
}

impl Drop for Init {
    fn drop(&mut self) {
        let _ = rustix::process::kill_process(self.0, Signal::KILL);
    }
}
