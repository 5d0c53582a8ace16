//! The box: a run's own folder, filled before the program starts and gone when the helper ends.
//! The run's temporary folder lies beside it.

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::MetadataExt;
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::fs::{CWD, FlockOperation, Mode, OFlags, StatVfs};
use rustix::io::Errno;

use super::folder;
use super::jail::Jail;
use crate::error::Step;
use crate::slot::{self, Slot};
use crate::wire::Place;
use crate::{Error, Limits};

const PREFIX: &str = "pagella-box-";

const BOX: &str = "box";
const TEMPORARY: &str = "tmp";

/// Every file and folder counts as whole blocks, so the disk limit also bounds their number.
const BLOCK: u64 = 4096;

pub struct RunBox {
    folder: OwnedFd,
    temporary: OwnedFd,
    home: Home,
    /// The disk limit plus what the box held at the start.
    capacity: u64,
}

/// What holds the two folders.
enum Home {
    Jail(Jail),
    Scratch(PathBuf, OwnedFd),
}

/// What an entry of `size` bytes counts for.
pub fn footprint(size: u64) -> u64 {
    size.max(1).div_ceil(BLOCK).saturating_mul(BLOCK)
}

/// The footprint of the files that `place` starts with, and at most that of their folders.
pub fn initial_size(place: &Place) -> u64 {
    let with_folders =
        |(name, len): &(String, u64)| footprint(*len) + name.matches('/').count() as u64 * BLOCK;
    place.files.iter().map(with_folders).sum()
}

impl RunBox {
    /// Makes a box, and fills it with the files of `place`, whose bytes come from `socket`.
    pub fn create(
        place: &Place,
        limits: &Limits,
        jailed: bool,
        slot: Option<Slot>,
        socket: &UnixStream,
    ) -> Result<Self, Error> {
        rustix::process::umask(Mode::from_raw_mode(0o022));
        let capacity = limits.disk.saturating_add(initial_size(place));
        let home = if jailed {
            // With room to spare, a program that fills the box is seen to pass its limit.
            let size = capacity.saturating_add(1 << 20);
            Home::Jail(Jail::build(size, size / BLOCK).step("mount the program's file system")?)
        } else {
            let (path, folder) = make_in(&place.scratch).step(&format!(
                "make a folder in {} (set TMPDIR)",
                place.scratch.display()
            ))?;
            Home::Scratch(path, folder)
        };
        let run_box = Self {
            folder: home.make(BOX).step("make the box")?,
            temporary: home.make(TEMPORARY).step("make a temporary folder")?,
            home,
            capacity,
        };
        if let Some(jail) = run_box.jail() {
            jail.furnish(&place.readable, slot, &run_box.path())
                .step("mount the program's file system")?;
        }
        for (name, len) in &place.files {
            run_box
                .add(name, *len, slot, socket)
                .step(&format!("put `{name}` in the box"))?;
        }
        if let Some(slot) = slot {
            slot.give(&run_box.folder)
                .and_then(|()| slot.give(&run_box.temporary))
                .step("give the box to the run's user")?;
        }
        Ok(run_box)
    }

    fn add(&self, name: &str, len: u64, slot: Option<Slot>, from: &UnixStream) -> io::Result<()> {
        let give = |file: BorrowedFd| slot.map_or(Ok(()), |slot| slot.give(file));
        let parts = name.strip_suffix('/').unwrap_or(name).split('/');
        if parts
            .into_iter()
            .any(|part| matches!(part, "" | "." | ".."))
        {
            return Err(io::Error::other("the name must be a plain relative path"));
        }
        let mode = Mode::from_raw_mode(0o755);
        for (end, _) in name.match_indices('/') {
            match rustix::fs::mkdirat(&self.folder, &name[..end], mode) {
                Err(Errno::EXIST) => {}
                made => {
                    made.map(|()| give(folder::open(&self.folder, &name[..end])?.as_fd()))??
                }
            }
        }
        let mut bytes = from.take(len);
        if name.ends_with('/') {
            io::copy(&mut bytes, &mut io::sink())?;
        } else {
            let flags = OFlags::WRONLY | OFlags::CREATE | OFlags::EXCL | OFlags::CLOEXEC;
            let mut file = File::from(rustix::fs::openat(&self.folder, name, flags, mode)?);
            io::copy(&mut bytes, &mut file)?;
            give(file.as_fd())?;
        }
        if bytes.limit() > 0 {
            Err(io::ErrorKind::UnexpectedEof.into())
        } else {
            Ok(())
        }
    }

    pub fn folder(&self) -> BorrowedFd<'_> {
        self.folder.as_fd()
    }

    pub fn temporary(&self) -> BorrowedFd<'_> {
        self.temporary.as_fd()
    }

    /// The box's path, as the program sees it.
    pub fn path(&self) -> String {
        self.home.path(BOX)
    }

    /// The temporary folder's path, as the program sees it.
    pub fn temporary_path(&self) -> String {
        self.home.path(TEMPORARY)
    }

    pub fn jail(&self) -> Option<&Jail> {
        match &self.home {
            Home::Jail(jail) => Some(jail),
            Home::Scratch(..) => None,
        }
    }

    pub fn capacity(&self) -> u64 {
        self.capacity
    }

    /// Whether the two folders, and `nameless` more bytes, are more than the run may hold. What is
    /// hidden from measuring counts as too much.
    pub fn is_overfull(&self, nameless: u64) -> bool {
        let Some(mut room) = self.capacity.checked_sub(nameless) else {
            return true;
        };
        let mut measure = |entry: folder::Entry| {
            let size = if entry.kind.is_dir() { 0 } else { entry.size };
            room = room
                .checked_sub(footprint(size))
                .ok_or(io::ErrorKind::StorageFull)?;
            Ok(())
        };
        [self.folder(), self.temporary()]
            .into_iter()
            .any(|top| folder::walk(top, &mut measure).is_err())
    }

    /// Whether the host's disk has no room left, so that a program may have failed through no
    /// fault of its own.
    pub fn host_is_full(&self) -> bool {
        // With a margin: a compiler that runs out of room removes its files before it ends.
        let full = |disk: StatVfs| {
            (disk.f_blocks > 0 && disk.f_bavail * disk.f_frsize < 16 << 20)
                || (disk.f_files > 0 && disk.f_favail < 16)
        };
        self.jail().is_none() && rustix::fs::fstatvfs(&self.folder).is_ok_and(full)
    }

    /// The regular files at or beneath the names in `keep`. The program must be dead.
    pub fn collect(&self, keep: &[String]) -> io::Result<Vec<(String, Vec<u8>)>> {
        let mut kept = Vec::new();
        if keep.is_empty() {
            return Ok(kept);
        }
        folder::walk(self.folder(), &mut |entry| {
            let wanted = keep
                .iter()
                .any(|name| Path::new(entry.path).starts_with(name));
            if wanted && entry.kind.is_file() {
                let flags = OFlags::RDONLY | OFlags::NOFOLLOW | OFlags::NONBLOCK | OFlags::CLOEXEC;
                let file = match rustix::fs::openat(entry.parent, entry.name, flags, Mode::empty())
                {
                    Err(Errno::ACCESS) => return Ok(()),
                    file => File::from(file?),
                };
                let mut bytes = Vec::with_capacity(entry.size as usize);
                file.take(entry.size).read_to_end(&mut bytes)?;
                kept.push((entry.path.to_owned(), bytes));
            }
            Ok(())
        })?;
        Ok(kept)
    }
}

impl Home {
    fn make(&self, name: &str) -> io::Result<OwnedFd> {
        let top = match self {
            Self::Jail(jail) => jail.root(),
            Self::Scratch(_, top) => top.as_fd(),
        };
        rustix::fs::mkdirat(top, name, Mode::RWXU)?;
        Ok(folder::open(top, name)?)
    }

    fn path(&self, name: &str) -> String {
        match self {
            Self::Jail(_) => format!("/{name}"),
            Self::Scratch(path, _) => path.join(name).display().to_string(),
        }
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        if let Self::Scratch(path, top) = &*self
            && let Err(error) = remove(path, top.as_fd())
        {
            eprintln!("pagella: could not remove {}: {error}", path.display());
        }
    }
}

/// Makes a folder that the run's user can only pass through, locked for as long as it is open.
fn make_in(scratch: &Path) -> io::Result<(PathBuf, OwnedFd)> {
    let path = scratch.join(format!("{PREFIX}{:016x}", RandomState::new().hash_one(0)));
    rustix::fs::mkdir(&path, Mode::RWXU | Mode::XGRP | Mode::XOTH)?;
    let folder = folder::open(CWD, &path)?;
    rustix::fs::flock(&folder, FlockOperation::LockExclusive)?;
    Ok((path, folder))
}

fn remove(path: &Path, folder: BorrowedFd) -> io::Result<()> {
    folder::empty(folder)?;
    fs::remove_dir(path)
}

/// Removes the boxes of helpers that were themselves killed, or lost in a power cut.
pub fn sweep_abandoned_boxes(scratch: &Path) {
    let me = rustix::process::geteuid();
    let sweep = |path: &Path| -> io::Result<()> {
        let folder = File::from(folder::open(CWD, path)?);
        let about = folder.metadata()?;
        let ours = about.uid() == me.as_raw() || me.is_root() && slot::IDS.contains(&about.uid());
        // A very young box may not have been locked yet.
        let old = about
            .modified()?
            .elapsed()
            .is_ok_and(|age| age > Duration::from_secs(60));
        if ours && old {
            rustix::fs::flock(&folder, FlockOperation::NonBlockingLockExclusive)?;
            remove(path, folder.as_fd())?;
        }
        Ok(())
    };
    for entry in fs::read_dir(scratch).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(PREFIX) {
            // A box in use, or another user's, is not ours to remove.
            let _ = sweep(&entry.path());
        }
    }
}
