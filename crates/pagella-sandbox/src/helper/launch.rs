//! The launcher: forks a helper for each socket that the caller sends, until the caller is gone.

use std::io;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::process::WaitOptions;

use super::{namespaces, raw, right_of_way};
use crate::error::Step;
use crate::wire::{self, Reply};
use crate::{Builtin, Error, Level};

/// How soon a finished helper is reaped when no run follows it.
const REAP_EVERY: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 100_000_000,
};

/// Call first in `main`, before any thread starts: when this process was started by a
/// [`Sandbox`](crate::Sandbox), serves it and exits. `builtins` are the functions that
/// [`Sandbox::call`](crate::Sandbox::call) may name.
pub fn run_helper_if_asked(builtins: &[Builtin]) {
    let mut args = std::env::args_os();
    if args.next().is_some_and(|name| name == wire::LAUNCHER_NAME) {
        let level = args.next().unwrap_or_default().to_string_lossy().parse();
        // This ends with an error when the caller hangs up, and there is nobody to tell.
        let _ = launch(level.and_then(prepare).map_err(Error::into_step), builtins);
        while raw::reap().is_some() {}
        raw::exit(0);
    }
}

fn prepare(level: Level) -> Result<(), Error> {
    raw::take_over_signals();
    // Holding on to the caller's folder or descriptors would keep them busy.
    std::env::set_current_dir("/").step("leave the caller's folder")?;
    raw::close_all_but_stdio(None).step("close descriptors")?;
    if level >= Level::Namespaces {
        namespaces::enter_shared()
    } else {
        Ok(())
    }
}

fn launch(prepared: Result<(), String>, builtins: &[Builtin]) -> io::Result<()> {
    let caller = UnixStream::from(io::stdin().as_fd().try_clone_to_owned()?);
    let right_of_way = right_of_way::create()?;
    loop {
        let timeout = reap_finished().then_some(&REAP_EVERY);
        let mut wait = [PollFd::new(&caller, PollFlags::IN)];
        if rustix::io::retry_on_intr(|| rustix::event::poll(&mut wait, timeout))? == 0 {
            continue;
        }
        let [socket] = wire::receive_descriptors(&caller)?.map(UnixStream::from);
        let fork = || raw::fork().step("fork a helper").map_err(Error::into_step);
        match prepared.clone().and_then(|()| fork()) {
            Ok(Some(_)) => {}
            Ok(None) => {
                // Were these kept open, the caller would not notice the launcher's death.
                drop(caller);
                let _ = rustix::stdio::dup2_stdin(&socket);
                let served = super::serve(&socket, builtins, right_of_way.as_fd());
                raw::exit(served.map_or(1, |()| 0));
            }
            // A caller that has given up on this run may still want others.
            Err(step) => _ = wire::send(&socket, &Reply::Err(step)),
        }
    }
}

/// Reaps the helpers that have ended, and says whether any is still running.
fn reap_finished() -> bool {
    loop {
        match rustix::process::wait(WaitOptions::NOHANG) {
            Ok(Some(_)) => {}
            Ok(None) => return true,
            Err(_) => return false,
        }
    }
}
