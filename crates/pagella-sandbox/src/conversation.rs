//! Two sandboxed programs, each reading what the other writes.

use std::{io, panic, thread};

use crate::error::Step;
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
    /// When one ends, the other reads end-of-file and its writes fail. Give the referee the longer
    /// wall limit, so that when both wait for ever it is the program that runs out of time.
    pub fn converse(&self, program: &Command, referee: &Command) -> Result<Conversation, Error> {
        self.in_turn(|sandbox| sandbox.converse_now(program, referee))
    }

    fn converse_now(&self, program: &Command, referee: &Command) -> Result<Conversation, Error> {
        let (questions, ask) = io::pipe().step("make a pipe")?;
        let (answers, answer) = io::pipe().step("make a pipe")?;
        let (program, referee) = thread::scope(|scope| {
            let referee = scope
                .spawn(|| self.run_timed(referee, Input::Pipe(answers), Output::Pipe(ask), None));
            let program =
                self.run_timed(program, Input::Pipe(questions), Output::Pipe(answer), None);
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
