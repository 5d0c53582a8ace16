//! The caller's side of one run: start a helper, hand over the plan, collect output and report.

use std::collections::BTreeMap;
use std::io::ErrorKind::{BrokenPipe, ConnectionReset};
use std::io::{self, PipeReader, Read, Write};
use std::net::Shutdown;
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags};

use crate::error::Step;
use crate::launcher::Launcher;
use crate::slot::Slot;
use crate::stderr::Ends;
use crate::wire::{self, Plan, Reply};
use crate::{Ending, Error, Outcome, Output, Source};

/// An outcome, and when the program ended on the monotonic clock.
pub struct Finished {
    pub outcome: Outcome,
    pub ended_at: Duration,
}

/// A running helper. Dropping it stops the run and waits until the box is gone.
pub struct Helper {
    pub socket: UnixStream,
    /// The user that the program is to run as.
    pub slot: Option<Slot>,
    /// A helper replies only after it has cleaned up.
    replied: bool,
}

impl Helper {
    pub fn start(launcher: &Launcher) -> Result<Self, Error> {
        let (socket, theirs) = UnixStream::pair().step("make a socket")?;
        let slot = Slot::claim(&theirs)?;
        launcher.fork_helper(theirs)?;
        Ok(Self {
            socket,
            slot,
            replied: false,
        })
    }

    /// `files` are the contents of the plan's files, in order.
    pub fn run(
        mut self,
        plan: &Plan,
        files: &[(Source, u64)],
        stdin: OwnedFd,
        output: Output,
        partner: Option<BorrowedFd>,
    ) -> Result<Finished, Error> {
        let (mut stdout, mut stderr) = (Vec::new(), Ends::default());
        let limit = plan.limits.output;
        let (errors, stderr_end) = Stream::new(&mut stderr, limit)?;
        let mut streams = vec![errors];
        let mut stream_to = |sink| {
            let (stream, end) = Stream::new(sink, limit)?;
            streams.push(stream);
            Ok::<_, Error>(end)
        };
        let stdout_end = match output {
            Output::Capture => stream_to(&mut stdout)?,
            Output::To(sink) => stream_to(sink)?,
            Output::Pipe(pipe) => pipe.into(),
        };

        let sent = self.send(plan, files, [stdin, stdout_end, stderr_end], partner);
        if sent.is_err() {
            self.stop();
        }
        let flooded = self.drain(streams, plan)?;
        let reply = wire::receive::<Reply>(&self.socket);
        self.replied = reply.is_ok();
        // A helper that gave up early breaks the socket, and its reason is the better one.
        let left_early = |error: &io::Error| matches!(error.kind(), BrokenPipe | ConnectionReset);
        if !sent.as_ref().is_err_and(left_early) {
            sent.step("hand the program its files")?;
        }
        let report = reply.step("hear from its helper")?.map_err(Error::Step)?;
        let mut kept = BTreeMap::new();
        for (name, len) in report.kept {
            let bytes = wire::receive_bytes(&self.socket, len).step("fetch the kept files")?;
            kept.insert(name, bytes);
        }
        let outcome = Outcome {
            ending: if flooded {
                Ending::OutputLimit
            } else {
                report.ending
            },
            cpu: report.cpu,
            wall: report.wall,
            slept: report.slept,
            memory: report.memory,
            stdout,
            stderr: stderr.finish(),
            refusals: report.refusals,
            had_neighbours: report.had_neighbours,
            was_crowded: report.was_crowded,
            kept,
            folder: report.folder,
            level: plan.level,
        };
        Ok(Finished {
            outcome,
            ended_at: report.ended_at,
        })
    }

    fn send(
        &self,
        plan: &Plan,
        files: &[(Source, u64)],
        stdio: [OwnedFd; 3],
        partner: Option<BorrowedFd>,
    ) -> io::Result<()> {
        wire::send_descriptors(&self.socket, &stdio.each_ref().map(AsFd::as_fd))?;
        wire::send(&self.socket, plan)?;
        if let Some(link) = partner {
            wire::send_descriptors(&self.socket, &[link])?;
        }
        files
            .iter()
            .try_for_each(|(source, len)| source.copy(*len, &mut &self.socket))
    }

    /// Reads every stream to its end, and says whether one passed the output limit.
    fn drain(&self, mut streams: Vec<Stream>, plan: &Plan) -> Result<bool, Error> {
        let mut buffer = [0; 64 << 10];
        let mut flooded = false;
        while !streams.is_empty() {
            let mut waits: Vec<_> = streams
                .iter()
                .map(|stream| PollFd::new(&stream.pipe, PollFlags::IN))
                .collect();
            rustix::io::retry_on_intr(|| rustix::event::poll(&mut waits, None))
                .step("wait for output")?;
            let Some(ready) = waits.iter().position(|wait| !wait.revents().is_empty()) else {
                continue;
            };
            let mut stream = streams.remove(ready);
            let open = stream
                .pump(&mut buffer)
                .step("store the program's output")?;
            if stream.seen > plan.limits.output && !flooded {
                flooded = true;
                self.stop();
            }
            if open {
                streams.push(stream);
            }
        }
        Ok(flooded)
    }

    fn stop(&self) {
        // Fails only when the helper is gone already.
        let _ = self.socket.shutdown(Shutdown::Write);
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        if !self.replied {
            self.stop();
            let _ = io::copy(&mut &self.socket, &mut io::sink());
        }
    }
}

/// One of the program's outputs, of which the first `keep` bytes go to `sink`.
struct Stream<'a> {
    pipe: PipeReader,
    sink: &'a mut dyn Write,
    keep: u64,
    seen: u64,
}

impl<'a> Stream<'a> {
    /// Also returns the program's end of the pipe.
    fn new(sink: &'a mut dyn Write, keep: u64) -> Result<(Self, OwnedFd), Error> {
        let (pipe, end) = io::pipe().step("make a pipe")?;
        Ok((
            Self {
                pipe,
                sink,
                keep,
                seen: 0,
            },
            end.into(),
        ))
    }

    /// Moves what has arrived, and says whether more may come.
    fn pump(&mut self, buffer: &mut [u8]) -> io::Result<bool> {
        let len = self.pipe.read(buffer)? as u64;
        let wanted = len.min(self.keep.saturating_sub(self.seen));
        self.sink.write_all(&buffer[..wanted as usize])?;
        self.seen += len;
        Ok(len > 0)
    }
}
