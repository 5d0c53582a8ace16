//! The thread that waits in a system call: its memory, and the files that it names.

use std::ffi::OsString;
use std::fs::{self, File};
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::fs::FileExt;
use std::path::PathBuf;

use rustix::fs::{Mode, OFlags};
use rustix::io::{Errno, Result};

use super::file_calls::Name;
use super::raw;

pub struct Caller {
    thread: u32,
    memory: File,
}

impl Caller {
    pub fn find(listener: BorrowedFd, request: &libc::seccomp_notif) -> Result<Self> {
        let thread = request.pid;
        let flags = OFlags::RDWR | OFlags::CLOEXEC;
        let memory = rustix::fs::open(format!("/proc/{thread}/mem"), flags, Mode::empty())?.into();
        // Had the thread died, its id might have been a stranger's by now.
        raw::check_call_waits(listener, request.id)?;
        Ok(Self { thread, memory })
    }

    pub fn read<const N: usize>(&self, address: u64) -> Result<[u8; N]> {
        let mut bytes = [0; N];
        let read = self.memory.read_exact_at(&mut bytes, address);
        read.map(|()| bytes).or(Err(Errno::FAULT))
    }

    pub fn write(&self, address: u64, bytes: &[u8]) -> Result<()> {
        let written = self.memory.write_all_at(bytes, address);
        written.or(Err(Errno::FAULT))
    }

    /// The C string at `address`.
    pub fn text(&self, address: u64) -> Result<PathBuf> {
        let mut bytes = [0; libc::PATH_MAX as usize];
        let read = self.memory.read_at(&mut bytes, address);
        let bytes = &bytes[..read.or(Err(Errno::FAULT))?];
        let text = std::ffi::CStr::from_bytes_until_nul(bytes).or(Err(Errno::NAMETOOLONG))?;
        Ok(OsString::from_vec(text.to_bytes().into()).into())
    }

    /// The absolute path that `name` stands for, as the program sees it.
    pub fn path(&self, name: Name) -> Result<PathBuf> {
        let path = self.text(name.address)?;
        if path.as_os_str().is_empty() {
            return Err(Errno::NOENT);
        }
        if path.is_absolute() {
            return Ok(path);
        }
        let folder = fs::read_link(self.link(name.folder)).or(Err(Errno::BADF))?;
        Ok(folder.join(path))
    }

    /// The file behind one of its descriptors.
    pub fn open_file(&self, descriptor: i32) -> Result<OwnedFd> {
        let flags = OFlags::PATH | OFlags::CLOEXEC;
        rustix::fs::open(self.link(descriptor), flags, Mode::empty()).or(Err(Errno::BADF))
    }

    /// A file of its entry in `/proc`.
    pub fn fact(&self, name: &str) -> Vec<u8> {
        fs::read(format!("/proc/{}/{name}", self.thread)).unwrap_or_default()
    }

    /// What is left of `mode` for a file that it creates.
    pub fn masked(&self, mode: u32) -> Mode {
        let status = self.fact("status");
        let status = String::from_utf8_lossy(&status);
        let mask = status.lines().find_map(|line| line.strip_prefix("Umask:"));
        let mask = mask.and_then(|mask| u32::from_str_radix(mask.trim(), 8).ok());
        Mode::from_raw_mode(mode & 0o777 & !mask.unwrap_or(0o022))
    }

    fn link(&self, descriptor: i32) -> String {
        match descriptor {
            libc::AT_FDCWD => format!("/proc/{}/cwd", self.thread),
            _ => format!("/proc/{}/fd/{descriptor}", self.thread),
        }
    }
}
