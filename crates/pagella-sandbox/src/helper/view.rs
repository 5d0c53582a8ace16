//! The file system as a program sees it, which is the same with namespaces and without.

use std::fs;
use std::io;
use std::os::fd::{AsRawFd, BorrowedFd};
use std::path::{Component, Path, PathBuf};

use super::file_access::{DEVICES, OWN_PROC, SETTINGS, SYSTEM, TOP_FOLDERS};
use super::run_box::RunBox;
use crate::slot::Slot;

/// Both lead to the run's own temporary folder.
pub const TEMPORARY: [&str; 2] = ["/tmp", "/dev/shm"];

/// Names of the program's own descriptors.
const STREAMS: [&str; 5] = [
    "/dev/stdin",
    "/dev/stdout",
    "/dev/stderr",
    "/dev/fd",
    "/proc/self/fd",
];

/// What a program may learn of itself in `/proc/self`. Without a jail, the rest tells of the host.
const OWN_FACTS: [&str; 5] = ["status", "stat", "statm", "maps", "cmdline"];

/// A jail has all of these, though not all that is in them can be opened.
const MOUNTED: [&str; 2] = ["/usr", "/proc"];

/// The files that tell a program who and where it is. The host's own name real people.
pub fn invented_files(slot: Option<Slot>, home: &str) -> [(&'static str, String); 3] {
    let (user, group) = match slot {
        Some(slot) => (slot.id(), slot.id()),
        None => (
            rustix::process::geteuid().as_raw(),
            rustix::process::getegid().as_raw(),
        ),
    };
    let name = crate::USER;
    let account = format!("{name}:x:{user}:{group}::{home}:/bin/sh\n");
    let host = rustix::system::uname();
    let host = host.nodename().to_string_lossy();
    [
        ("/etc/passwd", account),
        ("/etc/group", format!("{name}:x:{group}:\n")),
        ("/etc/hosts", format!("127.0.0.1 localhost {host}\n")),
    ]
}

/// What a path leads to, going by its text alone.
pub enum Place<'a> {
    /// The box or the temporary folder.
    Own,
    /// A path in `/tmp`, which without a jail is really here.
    Moved(PathBuf),
    /// One of the [`invented_files`], which without a jail is nowhere.
    Invented(&'a str),
    /// One of the [`OWN_FACTS`], which without a jail cannot be opened.
    OwnFact(&'static str),
    /// A device or a standard stream.
    Stream,
    Readable,
    /// It is there, but cannot be opened.
    Closed,
    /// A jail would not have it.
    Absent,
}

pub struct View<'a> {
    /// The box and the temporary folder.
    pub own: [PathBuf; 2],
    readable: &'a [PathBuf],
    invented: [(&'static str, String); 3],
    is_jailed: bool,
}

impl<'a> View<'a> {
    pub fn new(run_box: &RunBox, readable: &'a [PathBuf], slot: Option<Slot>) -> io::Result<Self> {
        Ok(Self {
            own: [path_of(run_box.folder())?, path_of(run_box.temporary())?],
            readable,
            invented: invented_files(slot, &run_box.path()),
            is_jailed: run_box.jail().is_some(),
        })
    }

    pub fn place(&self, path: &Path) -> Place<'_> {
        let path = plain(path);
        let system = SYSTEM.iter().chain(&TOP_FOLDERS).chain(&SETTINGS);
        let readable = (system.map(Path::new)).chain(self.readable.iter().map(PathBuf::as_path));
        let is_in = |folders: &[&str]| folders.iter().any(|folder| path.starts_with(folder));
        let mut known = readable.clone().chain([self.own[0].as_path()]);
        let leads_to_known = known.any(|known| known.starts_with(&path));
        let temporary = (TEMPORARY.iter()).find_map(|folder| path.strip_prefix(folder).ok());
        let invented = (self.invented.iter()).find(|(name, _)| path == Path::new(name));
        let is_this = |fact: &&str| path == Path::new(OWN_PROC).join(fact);
        match (temporary, invented) {
            _ if self.is_own(&path) => Place::Own,
            _ if is_in(&DEVICES) || is_in(&STREAMS) => Place::Stream,
            _ if readable.clone().any(|known| path.starts_with(known)) => Place::Readable,
            _ if self.is_jailed && is_in(&[OWN_PROC]) => Place::Readable,
            _ if let Some(fact) = OWN_FACTS.into_iter().find(is_this) => Place::OwnFact(fact),
            (Some(_), _) if self.is_jailed => Place::Own,
            // The box itself is often somewhere in the host's `/tmp`.
            (Some(rest), _) if !leads_to_known || rest.as_os_str().is_empty() => {
                Place::Moved(self.own[1].components().chain(rest.components()).collect())
            }
            (_, Some(_)) if self.is_jailed => Place::Readable,
            (_, Some((_, text))) => Place::Invented(text),
            _ if leads_to_known || is_in(&MOUNTED) || path == Path::new("/dev") => Place::Closed,
            _ => Place::Absent,
        }
    }

    pub fn is_own(&self, path: &Path) -> bool {
        self.own.iter().any(|folder| path.starts_with(folder))
    }
}

/// A path that leads straight to this open file, wherever it is now.
pub fn link_to(file: BorrowedFd) -> String {
    format!("/proc/self/fd/{}", file.as_raw_fd())
}

/// Where the kernel says that this open file is.
pub fn path_of(file: BorrowedFd) -> io::Result<PathBuf> {
    fs::read_link(link_to(file))
}

/// An absolute path without its `.` and `..`.
pub fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            part => plain.push(part),
        }
    }
    plain
}
