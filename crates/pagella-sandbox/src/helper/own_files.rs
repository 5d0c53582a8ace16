//! What the supervisor does for a program on the program's own files.
//!
//! A path's text only suggests what to do. Before a file is touched it is opened, and the kernel
//! is asked where it really is; the work is then done through that descriptor.

use std::ffi::OsStr;
use std::io;
use std::os::fd::{AsFd, OwnedFd};
use std::path::{Path, PathBuf};

use rustix::fs::{
    Access, AtFlags, CWD, MemfdFlags, Mode, OFlags, RenameFlags, ResolveFlags, Timespec, Timestamps,
};
use rustix::io::{Errno, Result};

use super::caller::Caller;
use super::file_calls::{Change, FileCall, Lookup, Name, Subject};
use super::raw;
use super::run_box::RunBox;
use super::supervisor::Answer;
use super::view::{self, Place, View, link_to};
use crate::Refusal;

const DONE: Answer = Answer::Done(0);

/// Each answer that a program keeps open holds this much of the host's memory at most.
const LARGEST_ANSWER: usize = 64 << 10;

pub struct OwnFiles<'a> {
    view: View<'a>,
    /// The program's `/`.
    root: OwnedFd,
    device: u64,
    largest_file: u64,
}

impl<'a> OwnFiles<'a> {
    pub fn new(run_box: &RunBox, view: View<'a>) -> io::Result<Self> {
        let root = match run_box.jail() {
            Some(jail) => jail.root().try_clone_to_owned()?,
            None => rustix::fs::open("/", OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?,
        };
        Ok(Self {
            view,
            root,
            device: rustix::fs::fstat(run_box.folder())?.st_dev,
            largest_file: run_box.capacity(),
        })
    }

    pub fn answer(
        &self,
        caller: &Caller,
        call: FileCall,
        refusal: &mut Option<Refusal>,
    ) -> Result<Answer> {
        // The real path of something that the program may change.
        let mut own = |path: PathBuf| match self.view.place(&path) {
            Place::Own => Ok(path),
            Place::Moved(real) => Ok(real),
            _ => {
                *refusal = Some(Refusal::Write(shown(&path)));
                Err(Errno::ACCESS)
            }
        };
        match call {
            FileCall::Open(name, flags, mode) => {
                let flags = OFlags::from_bits_retain(flags as u32);
                self.open(caller, &caller.path(name)?, flags, mode, refusal)
            }
            FileCall::Look(name, lookup) => self.look(caller, name, lookup),
            FileCall::MakeFolder(name, mode) => {
                let path = caller.path(name)?;
                if self.find(&path, OFlags::empty()).is_ok() && !self.is_hidden(&path) {
                    return Err(Errno::EXIST);
                }
                let path = own(path)?;
                let (parent, name) = self.parent(&path)?;
                rustix::fs::mkdirat(parent, name, caller.masked(mode)).map(|()| DONE)
            }
            FileCall::Remove(name, flags) => {
                let path = own(caller.path(name)?)?;
                let (parent, name) = self.parent(&path)?;
                let flags = AtFlags::from_bits_retain(flags as u32);
                rustix::fs::unlinkat(parent, name, flags).map(|()| DONE)
            }
            FileCall::Rename(from, to, flags) => {
                let (from, to) = (own(caller.path(from)?)?, own(caller.path(to)?)?);
                let (from, to) = (self.parent(&from)?, self.parent(&to)?);
                let known = RenameFlags::EXCHANGE | RenameFlags::NOREPLACE;
                let flags = RenameFlags::from_bits_retain(flags) & known;
                rustix::fs::renameat_with(from.0, from.1, to.0, to.1, flags).map(|()| DONE)
            }
            FileCall::Link(from, to) => {
                let (from, to) = (own(caller.path(from)?)?, own(caller.path(to)?)?);
                let (from, to) = (self.parent(&from)?, self.parent(&to)?);
                rustix::fs::linkat(from.0, from.1, to.0, to.1, AtFlags::empty()).map(|()| DONE)
            }
            FileCall::Symlink(target, name) => {
                let (target, path) = (caller.text(target)?, own(caller.path(name)?)?);
                let real = own(path.parent().unwrap_or(&path).join(&target))?;
                let target = if target.is_absolute() {
                    // A folder that the run's `/tmp` lacks is one of the host's that is meant.
                    self.existing(&real, false)
                        .or_else(|_| self.parent(&real).map(|(folder, _)| folder))?;
                    real
                } else {
                    target
                };
                let (parent, name) = self.parent(&path)?;
                rustix::fs::symlinkat(target, parent, name).map(|()| DONE)
            }
            FileCall::Change(subject, change) => {
                let file = match subject {
                    Subject::Open(descriptor) => self.checked(caller.open_file(descriptor)?)?,
                    Subject::Named { name, follows_link } => {
                        let path = caller.path(name)?;
                        match descriptor_in(&path) {
                            Some(descriptor) => self.checked(caller.open_file(descriptor)?)?,
                            None => self.existing(&own(path)?, follows_link)?,
                        }
                    }
                };
                self.change(caller, &file, change).map(|()| DONE)
            }
        }
    }

    fn open(
        &self,
        caller: &Caller,
        path: &Path,
        flags: OFlags,
        mode: u32,
        refusal: &mut Option<Refusal>,
    ) -> Result<Answer> {
        let writes = flags.intersects(OFlags::WRONLY | OFlags::RDWR);
        let file = match self.view.place(path) {
            Place::Own | Place::Stream => return Ok(Answer::Proceed),
            Place::Readable if !writes => return Ok(Answer::Proceed),
            Place::Moved(real) => self.open_own(&real, flags, caller.masked(mode))?,
            Place::Invented(text) if !writes => holding(text.as_bytes())?,
            Place::OwnFact(name) if !writes => holding(&caller.fact(name))?,
            place => {
                let refused = if writes {
                    Refusal::Write
                } else {
                    Refusal::Read
                };
                *refusal = Some(refused(shown(path)));
                return match place {
                    Place::Absent => Err(Errno::NOENT),
                    _ => Ok(Answer::Proceed),
                };
            }
        };
        Ok(Answer::Opened {
            file,
            close_on_exec: flags.contains(OFlags::CLOEXEC),
        })
    }

    fn open_own(&self, path: &Path, flags: OFlags, mode: Mode) -> Result<OwnedFd> {
        // The kernel cannot pass on a descriptor that is only a path.
        let flags = flags - OFlags::PATH;
        let follows_link = !flags.intersects(OFlags::NOFOLLOW | OFlags::EXCL);
        match self.existing(path, follows_link) {
            Ok(file) => reopen(&file, flags - OFlags::NOFOLLOW, mode),
            Err(Errno::NOENT) => {
                let (parent, name) = self.parent(path)?;
                rustix::fs::openat(parent, name, flags | OFlags::NOFOLLOW, mode)
            }
            Err(error) => Err(error),
        }
    }

    fn look(&self, caller: &Caller, name: Name, lookup: Lookup) -> Result<Answer> {
        let path = match caller.path(name).map(|path| self.view.place(&path)) {
            Ok(Place::Moved(real)) => real,
            Ok(Place::Absent) => return Err(Errno::NOENT),
            _ => return Ok(Answer::Proceed),
        };
        match lookup {
            Lookup::Status { flags, mask, into } => {
                let file = self.existing(&path, flags & libc::AT_SYMLINK_NOFOLLOW == 0)?;
                caller.write(into, &raw::status(file.as_fd(), mask)?)?;
                Ok(DONE)
            }
            Lookup::Access(wanted) => {
                let (file, wanted) = (
                    self.existing(&path, true)?,
                    Access::from_bits_retain(wanted),
                );
                let mode = rustix::fs::fstat(file)?.st_mode;
                let is_granted = wanted.bits() & !(mode >> 6) == 0;
                is_granted.then_some(DONE).ok_or(Errno::ACCESS)
            }
            Lookup::Target { into, room } => {
                let file = self.existing(&path, false)?;
                let target = rustix::fs::readlinkat(file, "", Vec::new()).or(Err(Errno::INVAL))?;
                let target = &target.as_bytes()[..room.min(target.as_bytes().len())];
                caller.write(into, target)?;
                Ok(Answer::Done(target.len() as i64))
            }
        }
    }

    fn change(&self, caller: &Caller, file: &OwnedFd, change: Change) -> Result<()> {
        let link = link_to(file.as_fd());
        let is_top = || view::path_of(file.as_fd()).is_ok_and(|it| self.view.own.contains(&it));
        match change {
            // The mode of these two is what keeps the host's other users out.
            Change::Mode(_) if is_top() => Ok(()),
            Change::Mode(mode) => rustix::fs::chmod(link, Mode::from_raw_mode(mode & 0o777)),
            Change::Owner(user, group) => {
                let now = rustix::fs::fstat(file)?;
                let is_same = [(user, now.st_uid), (group, now.st_gid)]
                    .iter()
                    .all(|(new, old)| new == old || *new == u32::MAX);
                is_same.then_some(()).ok_or(Errno::PERM)
            }
            Change::Times(address) => {
                let number = |offset| caller.read(address.wrapping_add(offset));
                let time = |offset| -> Result<Timespec> {
                    let (tv_sec, tv_nsec) = match address {
                        0 => (0, rustix::fs::UTIME_NOW),
                        _ => (
                            i64::from_ne_bytes(number(offset)?),
                            i64::from_ne_bytes(number(offset + 8)?),
                        ),
                    };
                    Ok(Timespec { tv_sec, tv_nsec })
                };
                let times = Timestamps {
                    last_access: time(0)?,
                    last_modification: time(16)?,
                };
                rustix::fs::utimensat(CWD, link, &times, AtFlags::empty())
            }
            Change::Length(length) if length > self.largest_file => Err(Errno::FBIG),
            Change::Length(length) => {
                rustix::fs::ftruncate(reopen(file, OFlags::WRONLY, Mode::empty())?, length)
            }
        }
    }

    /// Whether the host may have something at `path` that the program must not find there.
    fn is_hidden(&self, path: &Path) -> bool {
        match self.view.place(path) {
            Place::Moved(real) => real != self.view.own[1],
            place => matches!(place, Place::Absent),
        }
    }

    /// The folder of the program's own that holds `path`, and the name in it.
    fn parent<'p>(&self, path: &'p Path) -> Result<(OwnedFd, &'p OsStr)> {
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(Errno::INVAL)?;
        Ok((self.existing(folder, true)?, name))
    }

    fn existing(&self, path: &Path, follows_link: bool) -> Result<OwnedFd> {
        let mut flags = OFlags::empty();
        flags.set(OFlags::NOFOLLOW, !follows_link);
        self.checked(self.find(path, flags)?)
    }

    /// Looks `path` up as the program would, opening nothing.
    fn find(&self, path: &Path, flags: OFlags) -> Result<OwnedFd> {
        let flags = flags | OFlags::PATH | OFlags::CLOEXEC;
        let within = ResolveFlags::IN_ROOT | ResolveFlags::NO_MAGICLINKS;
        let attempt = |_| rustix::fs::openat2(&self.root, path, flags, Mode::empty(), within);
        // A `..` is refused while anything on the host is being renamed or mounted.
        let mut attempts = (0..100).map(attempt);
        let settled = attempts.find(|found| !matches!(found, Err(Errno::AGAIN)));
        settled.unwrap_or(Err(Errno::AGAIN))
    }

    /// Passes on a file of the program's own. Nothing can move one out, or link another in.
    fn checked(&self, file: OwnedFd) -> Result<OwnedFd> {
        let is_own = rustix::fs::fstat(&file)?.st_dev == self.device
            && view::path_of(file.as_fd()).is_ok_and(|path| self.view.is_own(&path));
        is_own.then_some(file).ok_or(Errno::ACCESS)
    }
}

/// A read-only file with these bytes.
fn holding(bytes: &[u8]) -> Result<OwnedFd> {
    let file = rustix::fs::memfd_create("answer", MemfdFlags::CLOEXEC)?;
    rustix::io::write(&file, &bytes[..bytes.len().min(LARGEST_ANSWER)])?;
    reopen(&file, OFlags::RDONLY, Mode::empty())
}

/// The C library changes a file that must not be a link through this name for its descriptor.
fn descriptor_in(path: &Path) -> Option<i32> {
    path.to_str()?.strip_prefix("/proc/self/fd/")?.parse().ok()
}

fn reopen(file: &OwnedFd, flags: OFlags, mode: Mode) -> Result<OwnedFd> {
    rustix::fs::open(link_to(file.as_fd()), flags, mode)
}

fn shown(path: &Path) -> String {
    view::plain(path).to_string_lossy().into()
}
