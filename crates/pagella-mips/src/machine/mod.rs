//! Runs a program. One interpreter, in `step`, knows every rule; a quicker one, in `fast`, runs
//! the common instructions and hands over before anything unusual.

pub(crate) mod cpu;
mod fast;
mod float;
mod integer;
pub(crate) mod memory;
mod step;
mod transfer;

pub(crate) use step::{Flow, Observer};

use crate::console::Recorded;
use crate::syscall::System;
use crate::trace::Tracer;
use crate::{Console, Limits, Outcome, Program, Run, Trace};
use cpu::Cpu;
use fast::FastCode;
use memory::Memory;

/// Runs one program any number of times. Each run starts from the same state, and the reset
/// costs only the pages that the last run wrote.
pub struct Machine<'p> {
    program: &'p Program,
    fast: FastCode,
    cpu: Cpu,
    memory: Memory,
    system: System,
}

impl<'p> Machine<'p> {
    /// Prepares `program`.
    pub fn new(program: &'p Program) -> Self {
        Self {
            program,
            fast: FastCode::compile(program),
            cpu: Cpu::new(),
            memory: Memory::new(&program.image),
            system: System::default(),
        }
    }

    /// Gives every run a file to open. Files live in memory, and what a run writes ends with it.
    pub fn provide_file(&mut self, name: &str, content: &[u8]) {
        self.system.provide_file(name, content);
    }

    /// Makes the clock of later runs start at `seed` seconds, and unseeded random numbers follow it.
    pub fn set_seed(&mut self, seed: Option<u32>) {
        self.system.seed = seed;
    }

    /// Runs on a fixed input.
    pub fn run(&mut self, input: &[u8], limits: &Limits) -> Run {
        self.record(input, limits, &mut ())
    }

    /// Runs on a console, which is read only when the program asks for input.
    pub fn run_on(&mut self, console: &mut dyn Console, limits: &Limits) -> Outcome {
        self.drive(console, limits, &mut ())
    }

    /// Gives the same [`Run`] as [`run`](Self::run), several times slower, and where it went.
    pub fn trace(&mut self, input: &[u8], limits: &Limits) -> (Run, Trace) {
        let mut tracer = Tracer::new(self.program);
        let run = self.record(input, limits, &mut tracer);
        let trace = tracer.finish(&run.ending);
        (run, trace)
    }

    fn record(&mut self, input: &[u8], limits: &Limits, observer: &mut impl Observer) -> Run {
        let mut console = Recorded {
            input,
            ..Recorded::default()
        };
        let Outcome {
            instructions,
            ending,
        } = self.drive(&mut console, limits, observer);
        Run {
            output: console.output,
            error_output: console.error_output,
            instructions,
            ending,
        }
    }
}
