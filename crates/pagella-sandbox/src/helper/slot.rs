//! Under root, each run gets a user id that no other run on the host has.

use std::io;
use std::ops::Range;
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixDatagram};

use rustix::process::{Gid, Uid};

use crate::Error;
use crate::error::Step;

/// Above what `adduser` and isolate hand out, below systemd's dynamic users, and within the
/// 65,536 ids that a rootless container maps.
pub const IDS: Range<u32> = 61_000..61_184;

/// A user and group id, held until this process exits.
pub struct Slot {
    id: u32,
    /// An abstract socket is a lock that all processes share and that leaves no file behind.
    _lock: UnixDatagram,
}

impl Slot {
    /// A free slot under root, and `None` for an ordinary user, who can only be themselves.
    pub fn claim() -> Result<Option<Self>, Error> {
        if !rustix::process::geteuid().is_root() {
            return Ok(None);
        }
        let first = std::process::id() as usize % IDS.len();
        for id in IDS.cycle().skip(first).take(IDS.len()) {
            let name = SocketAddr::from_abstract_name(format!("pagella-slot-{id}"));
            match name.and_then(|name| UnixDatagram::bind_addr(&name)) {
                Err(error) if error.kind() == io::ErrorKind::AddrInUse => {}
                lock => {
                    return Ok(Some(Self {
                        id,
                        _lock: lock.step("claim a user id")?,
                    }));
                }
            }
        }
        Err(Error::Step(format!(
            "claim a user id: all {} are busy; use fewer workers",
            IDS.len()
        )))
    }

    /// Makes `file` the slot's own.
    pub fn give(&self, file: impl std::os::fd::AsFd) -> io::Result<()> {
        std::os::unix::fs::fchown(file, Some(self.id), Some(self.id))
    }

    /// Becomes the slot's user for good, which also drops every capability.
    pub fn assume(&self) -> io::Result<()> {
        let (uid, gid) = (Uid::from_raw(self.id), Gid::from_raw(self.id));
        rustix::thread::set_thread_groups(&[])?;
        rustix::thread::set_thread_res_gid(gid, gid, gid)?;
        Ok(rustix::thread::set_thread_res_uid(uid, uid, uid)?)
    }
}
