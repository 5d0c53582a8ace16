//! Reading and emptying a folder that a program could have changed.
//!
//! Everything goes one name at a time from an open folder, and no link is ever followed.

use std::ffi::CString;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};

use rustix::fs::{AtFlags, Dir, FileType, Mode, OFlags};
use rustix::io::Errno;
use rustix::path::Arg;

const DEEPEST: usize = 64;

pub fn open(parent: impl AsFd, name: impl Arg) -> rustix::io::Result<OwnedFd> {
    let flags = OFlags::RDONLY | OFlags::DIRECTORY | OFlags::NOFOLLOW | OFlags::CLOEXEC;
    rustix::fs::openat(parent, name, flags, Mode::empty())
}

fn names(folder: impl AsFd) -> rustix::io::Result<impl Iterator<Item = CString>> {
    let entries = Dir::read_from(folder)?.map_while(Result::ok);
    let names = entries.map(|entry| entry.file_name().to_owned());
    Ok(names.filter(|name| !matches!(name.to_bytes(), b"." | b"..")))
}

/// Something found by [`walk`].
pub struct Entry<'a> {
    pub parent: BorrowedFd<'a>,
    pub name: &'a CString,
    /// From the top of the walk, for people and never for opening.
    pub path: &'a str,
    pub kind: FileType,
    pub size: u64,
}

/// Visits everything beneath `folder`. Fails on a folder that is unreadable or nested too deep.
pub fn walk(folder: BorrowedFd, visit: &mut dyn FnMut(Entry) -> io::Result<()>) -> io::Result<()> {
    walk_from(folder, "", visit)
}

fn walk_from(
    parent: BorrowedFd,
    prefix: &str,
    visit: &mut dyn FnMut(Entry) -> io::Result<()>,
) -> io::Result<()> {
    if prefix.matches('/').count() > DEEPEST {
        return Err(Errno::LOOP.into());
    }
    // A running program may remove or replace an entry between two of these calls.
    let listing = match names(parent) {
        Err(Errno::NOENT) => return Ok(()),
        listing => listing?,
    };
    for name in listing {
        let stat = match rustix::fs::statat(parent, &name, AtFlags::SYMLINK_NOFOLLOW) {
            Err(Errno::NOENT) => continue,
            stat => stat?,
        };
        let kind = FileType::from_raw_mode(stat.st_mode);
        let path = format!("{prefix}{}", name.to_string_lossy());
        visit(Entry {
            parent,
            name: &name,
            path: &path,
            kind,
            size: stat.st_size as u64,
        })?;
        if kind.is_dir() {
            // Root could look inside, but the answer must be the same for every user.
            if !Mode::from_raw_mode(stat.st_mode).contains(Mode::RUSR | Mode::XUSR) {
                return Err(Errno::ACCESS.into());
            }
            match open(parent, &name) {
                Err(Errno::NOENT | Errno::NOTDIR) => {}
                inner => walk_from(inner?.as_fd(), &format!("{path}/"), visit)?,
            }
        }
    }
    Ok(())
}

/// Removes everything beneath `top`, which nobody else may be changing.
///
/// Inner folders are moved up rather than entered, so that no depth runs out of descriptors.
pub fn empty(top: BorrowedFd) -> io::Result<()> {
    let mut pending = remove_files(top)?;
    let mut moved = 0_u64;
    while let Some(name) = pending.pop() {
        let folder = open(top, &name)?;
        for inner in remove_files(folder.as_fd())? {
            let new_name = loop {
                moved += 1;
                let new_name = CString::new(format!("moved-{moved}"))?;
                if rustix::fs::statat(top, &new_name, AtFlags::SYMLINK_NOFOLLOW).is_err() {
                    break new_name;
                }
            };
            rustix::fs::renameat(&folder, &inner, top, &new_name)?;
            pending.push(new_name);
        }
        rustix::fs::unlinkat(top, &name, AtFlags::REMOVEDIR)?;
    }
    Ok(())
}

/// Removes all but the folders, and returns those after making sure that they can be entered.
fn remove_files(folder: BorrowedFd) -> io::Result<Vec<CString>> {
    let mut folders = Vec::new();
    for name in names(folder)?.collect::<Vec<_>>() {
        match rustix::fs::unlinkat(folder, &name, AtFlags::empty()) {
            Err(Errno::ISDIR) => folders.push(name),
            removed => removed?,
        }
    }
    // Root needs no permission, and must not change a mode by name in another user's folder.
    if !rustix::process::geteuid().is_root() {
        for name in &folders {
            rustix::fs::chmodat(folder, name, Mode::RWXU, AtFlags::empty())?;
        }
    }
    Ok(folders)
}
