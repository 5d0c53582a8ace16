//! Under root, each run gets a user id that no other run on the host has.

use std::io;
use std::ops::Range;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use rustix::io::Errno;
use rustix::net::SocketAddrUnix;
use rustix::process::{Gid, Uid};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::error::Step;

/// Above what `adduser` and isolate hand out, below systemd's dynamic users, and within the
/// 65,536 ids that a rootless container maps.
pub const IDS: Range<u32> = 61_000..61_184;

/// A user and group id.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Slot(u32);

impl Slot {
    /// A free slot under root, and `None` for an ordinary user, who can only be themselves.
    ///
    /// The slot is held while `holder` is open, by giving it the slot's name: an abstract socket
    /// name is a lock that all processes share and that leaves no file behind.
    pub fn claim(holder: &UnixStream) -> Result<Option<Self>, Error> {
        if !rustix::process::geteuid().is_root() {
            return Ok(None);
        }
        let first = std::process::id() as usize % IDS.len();
        for id in IDS.cycle().skip(first).take(IDS.len()) {
            let name = SocketAddrUnix::new_abstract_name(format!("pagella-slot-{id}").as_bytes());
            match name.and_then(|name| rustix::net::bind(holder, &name)) {
                Err(Errno::ADDRINUSE) => {}
                bound => return bound.map(|()| Some(Self(id))).step("claim a user id"),
            }
        }
        Err(Error::Step(format!(
            "claim a user id: all {} are busy; use fewer workers",
            IDS.len()
        )))
    }

    pub fn id(self) -> u32 {
        self.0
    }

    /// Has this process reach files as the slot's user, until the result is dropped.
    pub fn reach_files(self) -> impl Drop {
        crate::helper::FileUser::switch_to(self.0)
    }

    /// Makes `file` the slot's own.
    pub fn give(self, file: impl AsFd) -> io::Result<()> {
        std::os::unix::fs::fchown(file, Some(self.0), Some(self.0))
    }

    /// Makes this single-threaded process the slot's user for good.
    pub fn assume(self) -> io::Result<()> {
        let (uid, gid) = (Uid::from_raw(self.0), Gid::from_raw(self.0));
        rustix::thread::set_thread_groups(&[])?;
        rustix::thread::set_thread_res_gid(gid, gid, gid)?;
        Ok(rustix::thread::set_thread_res_uid(uid, uid, uid)?)
    }
}
