//! How the two helpers of a conversation find each other's program: a small file in memory,
//! with a process id for each side.

use std::fs::File;
use std::io;
use std::os::fd::BorrowedFd;

use rustix::fs::MemfdFlags;
use serde::{Deserialize, Serialize};

const LEFT: u32 = u32::MAX;

/// One side of a conversation.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Seat {
    Program,
    Referee,
}

/// Who is in a seat.
pub enum Occupant {
    Awaited,
    Process(u32),
    Left,
}

/// Two seats, both awaited.
pub fn create() -> io::Result<File> {
    Ok(rustix::fs::memfd_create("seats", MemfdFlags::CLOEXEC)?.into())
}

impl Seat {
    pub fn opposite(self) -> Self {
        match self {
            Self::Program => Self::Referee,
            Self::Referee => Self::Program,
        }
    }

    pub fn take(self, seats: BorrowedFd, process: u32) -> io::Result<()> {
        rustix::io::pwrite(seats, &process.to_ne_bytes(), self as u64 * 4)?;
        Ok(())
    }

    pub fn leave(self, seats: BorrowedFd) -> io::Result<()> {
        self.take(seats, LEFT)
    }

    pub fn occupant(self, seats: BorrowedFd) -> Occupant {
        let mut bytes = [0; 4];
        // A seat that nobody has written yet lies past the end, and stays zero.
        let _ = rustix::io::pread(seats, &mut bytes, self as u64 * 4);
        match u32::from_ne_bytes(bytes) {
            0 => Occupant::Awaited,
            LEFT => Occupant::Left,
            process => Occupant::Process(process),
        }
    }
}
