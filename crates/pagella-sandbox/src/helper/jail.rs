//! With namespaces, the program's whole file system: a size-capped tmpfs that holds its box and
//! mounts of what it may read.

use std::fs;
use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use rustix::fs::{CWD, FileType, Mode};
use rustix::io::Errno;
use rustix::mount::{
    FsMountFlags, FsOpenFlags, MountAttrFlags, MountFlags, MoveMountFlags, OpenTreeFlags,
};

use super::file_access::{DEVICES, LOADER_CACHE, OWN_PROC, TOP_FOLDERS};
use super::folder;

/// The box, from the jail's root.
pub const BOX: &str = "box";

/// The root folder of a jail.
pub struct Jail(OwnedFd);

impl Jail {
    /// Builds a jail that can hold `bytes` in `entries` files, and returns it with its box.
    pub fn build(readable: &[PathBuf], bytes: u64, entries: u64) -> io::Result<(Self, OwnedFd)> {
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

        jail.mount(Path::new("/usr"))?;
        for path in TOP_FOLDERS {
            match fs::read_link(path) {
                Ok(target) => rustix::fs::symlinkat(target, &jail.0, &path[1..])?,
                Err(_) => jail.mount(Path::new(path))?,
            }
        }
        let single_files = DEVICES.iter().chain([&LOADER_CACHE]).map(Path::new);
        let outside = |path: &&Path| !path.starts_with("/usr") && *path != Path::new(OWN_PROC);
        for path in single_files.chain(readable.iter().map(PathBuf::as_path).filter(outside)) {
            jail.mount(path)?;
        }
        for (descriptor, name) in ["dev/stdin", "dev/stdout", "dev/stderr"].iter().enumerate() {
            rustix::fs::symlinkat(format!("/proc/self/fd/{descriptor}"), &jail.0, *name)?;
        }
        for name in ["proc", BOX] {
            rustix::fs::mkdirat(&jail.0, name, Mode::from_raw_mode(0o755))?;
        }
        let run_box = folder::open(&jail.0, BOX)?;
        Ok((jail, run_box))
    }

    /// Makes the host's `path`, if there is one, appear at the same place in the jail.
    fn mount(&self, path: &Path) -> io::Result<()> {
        let flags = OpenTreeFlags::OPEN_TREE_CLONE
            | OpenTreeFlags::OPEN_TREE_CLOEXEC
            | OpenTreeFlags::AT_RECURSIVE;
        let tree = match rustix::mount::open_tree(CWD, path, flags) {
            Err(Errno::NOENT) => return Ok(()),
            tree => tree?,
        };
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
