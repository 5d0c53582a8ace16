//! A sandboxed program that talks with the caller itself.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::{panic, thread};

use rustix::event::{EventfdFlags, PollFd, PollFlags};

use crate::error::Step;
use crate::wire::Partner;
use crate::{Command, Ending, Error, Input, Outcome, Output, Sandbox};

/// The caller's side of [`Sandbox::talk`].
pub struct Dialogue<'a> {
    /// `None` once the program takes no more input.
    questions: Option<PipeWriter>,
    unsent: Vec<u8>,
    answers: PipeReader,
    /// Readable except while the caller waits for the program.
    callers_turn: &'a OwnedFd,
    /// How much more the program may print.
    room: Option<u64>,
    is_over: bool,
    /// A failure of ours, which the program must not be blamed for.
    failure: Option<io::Error>,
}

impl Sandbox {
    /// Runs `command` while `talk` writes its input and reads its output. Afterwards the input is
    /// closed, and further output is dropped.
    ///
    /// The wall clock runs only while the caller waits. A program that then waits for input too
    /// gets [`Ending::WallLimit`] early, on hosts that can tell.
    pub fn talk<T>(
        &self,
        command: &Command,
        mut talk: impl FnMut(&mut Dialogue) -> T,
    ) -> Result<(Outcome, T), Error> {
        self.in_turn(|sandbox| sandbox.talk_now(command, &mut talk))
    }

    fn talk_now<T>(
        &self,
        command: &Command,
        talk: impl FnOnce(&mut Dialogue) -> T,
    ) -> Result<(Outcome, T), Error> {
        let (stdin, questions) = io::pipe().step("make a pipe")?;
        let (answers, stdout) = io::pipe().step("make a pipe")?;
        rustix::io::ioctl_fionbio(&questions, true).step("set up a pipe")?;
        let turn = rustix::event::eventfd(1, EventfdFlags::CLOEXEC).step("make a flag")?;
        thread::scope(|scope| {
            let (stdin, stdout) = (Input::Pipe(stdin), stdout);
            let run = scope.spawn(|| {
                self.run_timed(
                    command,
                    stdin,
                    Output::Pipe(stdout),
                    Some((Partner::Caller, turn.as_fd())),
                )
            });
            let mut dialogue = Dialogue {
                questions: Some(questions),
                unsent: Vec::new(),
                answers,
                callers_turn: &turn,
                room: Some(command.limits.output),
                is_over: false,
                failure: None,
            };
            let said = talk(&mut dialogue);
            let flooded = dialogue.finish();
            let joined = run.join();
            let mut outcome = joined
                .unwrap_or_else(|cause| panic::resume_unwind(cause))?
                .outcome;
            if flooded.step("talk with the program")? {
                outcome.ending = Ending::OutputLimit;
            }
            Ok((outcome, said))
        })
    }
}

impl Dialogue<'_> {
    /// Adds to the program's input. It never waits.
    pub fn say(&mut self, bytes: &[u8]) {
        self.unsent.extend_from_slice(bytes);
    }

    /// Waits for more output and appends it. False when there will be none.
    pub fn listen(&mut self, heard: &mut Vec<u8>) -> bool {
        let mut buffer = [0; 4096];
        if self.room.is_none() || self.failure.is_some() {
            return false;
        }
        let read = self.wait().and_then(|()| self.answers.read(&mut buffer));
        let length = read.unwrap_or_else(|error| {
            self.failure = Some(error);
            0
        });
        self.room = self.room.and_then(|room| room.checked_sub(length as u64));
        heard.extend_from_slice(&buffer[..length]);
        length > 0
    }

    /// Sends what was said, until there is something to read.
    fn wait(&mut self) -> io::Result<()> {
        loop {
            self.send();
            let mut waits = vec![PollFd::new(&self.answers, PollFlags::IN)];
            let blocked = self.questions.iter().filter(|_| !self.unsent.is_empty());
            waits.extend(blocked.map(|pipe| PollFd::new(pipe, PollFlags::OUT)));
            rustix::io::read(self.callers_turn, &mut [0; 8])?;
            rustix::io::retry_on_intr(|| rustix::event::poll(&mut waits, None))?;
            // Raised before the answer is taken, so that the helper always sees one of the two.
            rustix::io::write(self.callers_turn, &1_u64.to_ne_bytes())?;
            if !waits[0].revents().is_empty() {
                return Ok(());
            }
        }
    }

    fn send(&mut self) {
        let Some(pipe) = &mut self.questions else {
            return;
        };
        match pipe.write(&self.unsent) {
            Ok(length) => _ = self.unsent.drain(..length),
            Err(error) if error.kind() == ErrorKind::WouldBlock => {}
            Err(_) => self.questions = None,
        }
        if self.is_over && self.unsent.is_empty() {
            self.questions = None;
        }
    }

    /// Lets the program end, and says whether it printed too much.
    fn finish(mut self) -> io::Result<bool> {
        self.is_over = true;
        while self.listen(&mut Vec::new()) {}
        // A program that lingers after a flood is on its own time.
        rustix::io::ioctl_fionbio(self.callers_turn, true)?;
        let _ = rustix::io::read(self.callers_turn, &mut [0; 8]);
        self.failure.map_or(Ok(self.room.is_none()), Err)
    }
}
