//! The caller's side of the launcher, the small process that forks a helper for each run.
//!
//! Forking the caller would copy its threads' locks and its secrets, and starting the binary anew
//! for each run would cost more than the rest of the run. The launcher is started anew once, and
//! never sees a plan or a program.

use std::net::Shutdown;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};

use crate::error::Step;
use crate::{Error, Level, wire};

#[derive(Debug)]
pub struct Launcher {
    binary: PathBuf,
    level: Level,
    running: Mutex<Running>,
}

#[derive(Debug)]
struct Running {
    process: Child,
    socket: UnixStream,
}

impl Launcher {
    pub fn start(binary: &Path, level: Level) -> Result<Self, Error> {
        let running = Mutex::new(Running::start(binary, level)?);
        Ok(Self {
            binary: binary.to_owned(),
            level,
            running,
        })
    }

    /// Starts a helper that talks on `socket`, first replacing a launcher that has been killed.
    pub fn fork_helper(&self, socket: UnixStream) -> Result<(), Error> {
        let mut running = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        if wire::send_descriptors(&running.socket, &[socket.as_fd()]).is_ok() {
            return Ok(());
        }
        *running = Running::start(&self.binary, self.level)?;
        wire::send_descriptors(&running.socket, &[socket.as_fd()]).step("reach its launcher")
    }
}

impl Running {
    fn start(binary: &Path, level: Level) -> Result<Self, Error> {
        let (socket, theirs) = UnixStream::pair().step("make a socket")?;
        let process = Command::new(binary)
            .arg0(wire::LAUNCHER_NAME)
            .arg(level.name())
            .env_clear()
            .stdin(OwnedFd::from(theirs))
            .stdout(Stdio::null())
            // A signal to the caller's group must not stop the helpers from cleaning up.
            .process_group(0)
            .spawn()
            .step(&format!("start {}", binary.display()))?;
        Ok(Self { process, socket })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Either fails only when the launcher is gone already.
        let _ = self.socket.shutdown(Shutdown::Both);
        let _ = self.process.wait();
    }
}
