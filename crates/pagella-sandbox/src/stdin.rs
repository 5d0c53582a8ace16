//! A program's standard input, as a file of its own.
//!
//! A file is read in the same pieces on every run, which a pipe is not, so instruction counts
//! repeat. A copy tells nothing of the test's name and cannot be changed for the next student.

use std::fs::File;
use std::io::{self, Seek};
use std::os::fd::{AsRawFd, OwnedFd};
use std::path::Path;

use rustix::fs::{MemfdFlags, Mode, OFlags, SealFlags};

use crate::{Input, Source};

/// Larger inputs are copied to disk instead.
const LARGEST_IN_MEMORY: u64 = 4 << 20;

pub fn open(input: Input, scratch: &Path) -> io::Result<OwnedFd> {
    let source = match input {
        Input::Pipe(pipe) => return Ok(pipe.into()),
        Input::Empty => Source::Bytes(&[]),
        Input::From(source) => source,
    };
    let len = source.len()?;
    if len > LARGEST_IN_MEMORY
        && let Ok(file) = unnamed_file(scratch)
    {
        source.copy(len, &mut &file)?;
        rustix::fs::fchmod(&file, Mode::from_raw_mode(0o444))?;
        return Ok(File::open(format!("/proc/self/fd/{}", file.as_raw_fd()))?.into());
    }
    let flags = MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING;
    let mut file = File::from(rustix::fs::memfd_create("stdin", flags)?);
    source.copy(len, &mut file)?;
    file.rewind()?;
    let seals = SealFlags::WRITE | SealFlags::GROW | SealFlags::SHRINK | SealFlags::SEAL;
    rustix::fs::fcntl_add_seals(&file, seals)?;
    Ok(file.into())
}

fn unnamed_file(folder: &Path) -> io::Result<File> {
    let flags = OFlags::TMPFILE | OFlags::RDWR | OFlags::CLOEXEC;
    Ok(rustix::fs::open(folder, flags, Mode::RUSR | Mode::WUSR)?.into())
}
