//! What the caller and the helper say to each other, over a socket of their own.
//!
//! The caller sends three descriptors, a [`Plan`] and the bytes of its files. The helper answers
//! with a [`Reply`] and the bytes of the kept files. The caller stops a run early by shutting
//! down its side of the socket, which also happens when it dies.

use std::io::{self, IoSlice, IoSliceMut, Read, Write};
use std::mem::MaybeUninit;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;

use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::seats::Seat;
use crate::slot::Slot;
use crate::{Ending, Level, Limits, Profile, Refusal, Timing};

/// The `argv[0]` that turns the binary into a launcher.
pub const LAUNCHER_NAME: &str = "pagella-sandbox";

#[derive(Serialize, Deserialize)]
pub struct Plan {
    pub task: Task,
    pub limits: Limits,
    pub timing: Timing,
    pub level: Level,
    pub landlock_abi: u8,
    pub slot: Option<Slot>,
    /// False when it goes to another program.
    pub caller_reads_stdout: bool,
    /// With one, its descriptor follows the plan.
    pub partner: Option<Partner>,
    pub cgroup: Option<PathBuf>,
    /// Absent for a built-in function, which cannot open files.
    pub place: Option<Place>,
}

/// Whom the program talks with.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Partner {
    /// The descriptor is readable while it is the caller's turn.
    Caller,
    /// The program opposite this seat. The descriptor is that of the [seats](crate::seats).
    Opposite(Seat),
}

#[derive(Serialize, Deserialize)]
pub enum Task {
    Exec {
        program: String,
        args: Vec<String>,
        env: Vec<(String, String)>,
        has_home: bool,
        profile: Profile,
        names_refused_files: bool,
    },
    Builtin(String),
}

/// The files that a run starts with, may read and leaves.
#[derive(Default, Serialize, Deserialize)]
pub struct Place {
    pub scratch: PathBuf,
    /// Names and lengths.
    pub files: Vec<(String, u64)>,
    pub readable: Vec<PathBuf>,
    pub keep: Vec<String>,
}

/// A report, or the step that failed.
pub type Reply = Result<Report, String>;

#[derive(Serialize, Deserialize)]
pub struct Report {
    pub ending: Ending,
    pub cpu: Duration,
    pub wall: Duration,
    pub slept: Duration,
    pub memory: u64,
    pub refusals: Vec<Refusal>,
    pub had_neighbours: bool,
    pub was_crowded: bool,
    /// On the monotonic clock, read before anyone else can see the program's pipes close.
    pub ended_at: Duration,
    pub folder: String,
    /// Names and lengths.
    pub kept: Vec<(String, u64)>,
}

pub fn send(mut socket: &UnixStream, message: &impl Serialize) -> io::Result<()> {
    let mut frame = vec![0; 8];
    serde_json::to_writer(&mut frame, message)?;
    let len = frame.len() as u64 - 8;
    frame[..8].copy_from_slice(&len.to_le_bytes());
    socket.write_all(&frame)
}

pub fn receive<T: DeserializeOwned>(mut socket: &UnixStream) -> io::Result<T> {
    let mut len = [0; 8];
    socket.read_exact(&mut len)?;
    let frame = receive_bytes(socket, u64::from_le_bytes(len))?;
    Ok(serde_json::from_slice(&frame)?)
}

pub fn receive_bytes(mut socket: &UnixStream, len: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; len as usize];
    socket.read_exact(&mut bytes)?;
    Ok(bytes)
}

/// Sends up to three.
pub fn send_descriptors(socket: &UnixStream, descriptors: &[BorrowedFd]) -> io::Result<()> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut extra = SendAncillaryBuffer::new(&mut space);
    extra.push(SendAncillaryMessage::ScmRights(descriptors));
    rustix::net::sendmsg(
        socket,
        &[IoSlice::new(&[0])],
        &mut extra,
        SendFlags::NOSIGNAL,
    )?;
    Ok(())
}

pub fn receive_descriptors<const N: usize>(socket: &UnixStream) -> io::Result<[OwnedFd; N]> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(3))];
    let mut extra = RecvAncillaryBuffer::new(&mut space);
    let mut byte = [0];
    let data = &mut [IoSliceMut::new(&mut byte)];
    rustix::net::recvmsg(socket, data, &mut extra, RecvFlags::CMSG_CLOEXEC)?;
    let received: Vec<OwnedFd> = match extra.drain().next() {
        Some(RecvAncillaryMessage::ScmRights(descriptors)) => descriptors.collect(),
        _ => Vec::new(),
    };
    received
        .try_into()
        .map_err(|_| io::ErrorKind::UnexpectedEof.into())
}
