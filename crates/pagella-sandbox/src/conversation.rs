//! Two sandboxed programs, each reading what the other writes.

use std::io::{self, PipeReader};
use std::os::fd::AsFd;
use std::{panic, thread};

use crate::error::Step;
use crate::seats::{self, Seat};
use crate::wire::Partner;
use crate::{Command, Error, Input, Outcome, Output, Sandbox};

/// How a program and its referee ended.
#[derive(Clone, Debug)]
pub struct Conversation {
    /// The student's side.
    pub program: Outcome,
    /// The referee's side.
    pub referee: Outcome,
    /// Whichever ends because the other did is always second.
    pub referee_ended_first: bool,
}

impl Sandbox {
    /// Runs both at once, in separate boxes, joined by pipes.
    ///
    /// When one ends, the other reads end-of-file, and what it still writes is dropped. Neither's
    /// wall clock runs while the other is at work or waits for a processor. Give the referee the
    /// longer wall limit, so that when both wait for ever it is the program that runs out of time.
    pub fn converse(&self, program: &Command, referee: &Command) -> Result<Conversation, Error> {
        self.in_turn(|sandbox| sandbox.converse_now(program, referee))
    }

    fn converse_now(&self, program: &Command, referee: &Command) -> Result<Conversation, Error> {
        let (questions, ask) = io::pipe().step("make a pipe")?;
        let (answers, answer) = io::pipe().step("make a pipe")?;
        let seats = seats::create().step("make a file in memory")?;
        let take_part = |command, seat: Seat, input: PipeReader, output| {
            let unread = input.try_clone().step("copy a pipe");
            let partner = Some((Partner::Opposite(seat), seats.as_fd()));
            let run = self.run_timed(command, Input::Pipe(input), Output::Pipe(output), partner);
            seat.leave(seats.as_fd()).step("leave a conversation")?;
            // Otherwise whether the other's last words fail would depend on who was quicker.
            io::copy(&mut unread?, &mut io::sink()).step("empty a pipe")?;
            run
        };
        let (program, referee) = thread::scope(|scope| {
            let referee = scope.spawn(|| take_part(referee, Seat::Referee, answers, ask));
            let program = take_part(program, Seat::Program, questions, answer);
            (
                program,
                referee
                    .join()
                    .unwrap_or_else(|cause| panic::resume_unwind(cause)),
            )
        });
        let (program, referee) = (program?, referee?);
        Ok(Conversation {
            referee_ended_first: referee.ended_at < program.ended_at,
            program: program.outcome,
            referee: referee.outcome,
        })
    }
}
