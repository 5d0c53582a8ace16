//! With namespaces, the program's whole file system: a size-capped tmpfs that holds its box and
//! mounts of what it may read.

use std::fs;
use std::io;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::path::{Path, PathBuf};

use rustix::fs::{CWD, FileType, Mode, OFlags};
use rustix::io::Errno;
use rustix::mount::{
    FsMountFlags, FsOpenFlags, MountAttrFlags, MountFlags, MoveMountFlags, OpenTreeFlags,
};

use super::file_access::{DEVICES, OWN_PROC, SETTINGS, TOP_FOLDERS};
use super::raw;
use super::view::{self, TEMPORARY};
use crate::slot::Slot;

/// The root folder of a jail.
pub struct Jail(OwnedFd);

impl Jail {
    /// Builds a jail that can hold `bytes` in `entries` files.
    pub fn build(bytes: u64, entries: u64) -> io::Result<Self> {
        let tmpfs = rustix::mount::fsopen("tmpfs", FsOpenFlags::FSOPEN_CLOEXEC)?;
        rustix::mount::fsconfig_set_string(&tmpfs, "size", bytes.to_string())?;
        rustix::mount::fsconfig_set_string(&tmpfs, "nr_inodes", entries.to_string())?;
        rustix::mount::fsconfig_set_string(&tmpfs, "mode", "755")?;
        rustix::mount::fsconfig_create(&tmpfs)?;
        let attributes = MountAttrFlags::MOUNT_ATTR_NOSUID | MountAttrFlags::MOUNT_ATTR_NODEV;
        let jail = Self(rustix::mount::fsmount(
            &tmpfs,
            FsMountFlags::FSMOUNT_CLOEXEC,
            attributes,
        )?);
        // Lookups start beneath a mount on `/`, so this hides none of the host's files from us.
        let from_descriptor = MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH;
        rustix::mount::move_mount(&jail.0, "", CWD, "/", from_descriptor)?;
        Ok(jail)
    }

    pub fn root(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }

    /// Adds all but the program's own folders.
    pub fn furnish(&self, readable: &[PathBuf], slot: Option<Slot>, home: &str) -> io::Result<()> {
        self.mount(Path::new("/usr"))?;
        for path in TOP_FOLDERS {
            match fs::read_link(path) {
                Ok(target) => rustix::fs::symlinkat(target, &self.0, &path[1..])?,
                Err(_) => self.mount(Path::new(path))?,
            }
        }
        let single_files = DEVICES.iter().chain(&SETTINGS).map(Path::new);
        let outside = |path: &&Path| !path.starts_with("/usr") && *path != Path::new(OWN_PROC);
        for path in single_files.chain(readable.iter().map(PathBuf::as_path).filter(outside)) {
            self.mount(path)?;
        }
        for (name, target) in [
            ("/dev/stdin", "/proc/self/fd/0"),
            ("/dev/stdout", "/proc/self/fd/1"),
            ("/dev/stderr", "/proc/self/fd/2"),
            ("/dev/fd", "/proc/self/fd"),
            (TEMPORARY[1], TEMPORARY[0]),
        ] {
            rustix::fs::symlinkat(target, &self.0, &name[1..])?;
        }
        for (name, text) in view::invented_files(slot, home) {
            let flags = OFlags::WRONLY | OFlags::CREATE | OFlags::EXCL | OFlags::CLOEXEC;
            let file = rustix::fs::openat(&self.0, &name[1..], flags, Mode::from_raw_mode(0o644))?;
            rustix::io::write(file, text.as_bytes())?;
        }
        Ok(rustix::fs::mkdirat(
            &self.0,
            "proc",
            Mode::from_raw_mode(0o755),
        )?)
    }

    /// Makes the host's `path`, if there is one, appear read-only at the same place in the jail.
    fn mount(&self, path: &Path) -> io::Result<()> {
        let flags = OpenTreeFlags::OPEN_TREE_CLONE
            | OpenTreeFlags::OPEN_TREE_CLOEXEC
            | OpenTreeFlags::AT_RECURSIVE;
        let tree = match rustix::mount::open_tree(CWD, path, flags) {
            Err(Errno::NOENT) => return Ok(()),
            tree => tree?,
        };
        raw::make_read_only(tree.as_fd())?;
        let target = path.strip_prefix("/").map_err(io::Error::other)?;
        let is_folder = FileType::from_raw_mode(rustix::fs::fstat(&tree)?.st_mode).is_dir();
        let mode = Mode::from_raw_mode(0o755);
        let mut made = PathBuf::new();
        for part in target {
            made.push(part);
            let result = if made == target && !is_folder {
                rustix::fs::mknodat(&self.0, &made, FileType::RegularFile, mode, 0)
            } else {
                rustix::fs::mkdirat(&self.0, &made, mode)
            };
            if result != Err(Errno::EXIST) {
                result?;
            }
        }
        let from_descriptor = MoveMountFlags::MOVE_MOUNT_F_EMPTY_PATH;
        Ok(rustix::mount::move_mount(
            &tree,
            "",
            &self.0,
            target,
            from_descriptor,
        )?)
    }

    /// Makes the jail this process's root. It must already be in the new process namespace.
    pub fn enter(&self) -> io::Result<()> {
        rustix::process::fchdir(&self.0)?;
        let flags = MountFlags::NOSUID | MountFlags::NODEV | MountFlags::NOEXEC;
        rustix::mount::mount("proc", "proc", "proc", flags, c"subset=pid")?;
        Ok(rustix::process::chroot(".")?)
    }
}
