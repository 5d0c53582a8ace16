//! The exact interpreter's loop: fetching, counting, delay slots and exceptions.

use super::Machine;
use super::cpu::Cpu;
use crate::layout::{self, HANDLER};
use crate::syscall::Stop;
use crate::{Cause, Console, Ending, Fault, Limits, Outcome};

/// Where an instruction sends control.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Next,
    /// A branch that is taken, or `j`.
    Jump(u32),
    /// `jr`.
    JumpRegister(u32),
    /// A jump that saves its return address.
    Call {
        target: u32,
        link: u32,
    },
    /// `eret`, or the way into the handler. Neither has a delay slot.
    Switch(u32),
    Syscall,
}

/// Watches a run, one instruction at a time. `index` is into the program's text.
pub trait Observer {
    /// Whether instructions may run unobserved.
    const BLIND: bool = false;
    fn fetched(&mut self, _index: usize, _counted: bool) {}
    fn executed(&mut self, _index: usize, _flow: Flow) {}
}

impl Observer for () {
    const BLIND: bool = true;
}

/// How far a run has come.
#[derive(Default)]
struct Progress {
    pc: u32,
    steps: u64,
    count: u64,
    /// MARS counts a fetch from user text unless it repeats the last one.
    last_counted: u32,
    /// The index of the instruction to blame for a bad jump.
    last_jump: usize,
    /// Where to go after the delay slot that is about to run.
    delayed: Option<u32>,
}

impl Progress {
    fn count_fetch(&mut self) -> bool {
        let counted = layout::in_user_text(self.pc) && self.pc != self.last_counted;
        if counted {
            self.count += 1;
            self.last_counted = self.pc;
        }
        counted
    }

    fn follow(&mut self, flow: Flow, index: usize, delayed_branching: bool) {
        let next = self.pc.wrapping_add(4);
        let (Flow::Jump(target)
        | Flow::JumpRegister(target)
        | Flow::Call { target, .. }
        | Flow::Switch(target)) = flow
        else {
            self.pc = self.delayed.take().unwrap_or(next);
            return;
        };
        self.last_jump = index;
        if delayed_branching && !matches!(flow, Flow::Switch(_)) {
            // A jump in a delay slot only postpones the first one.
            self.delayed.get_or_insert(target);
            self.pc = next;
        } else {
            self.pc = self.delayed.take().unwrap_or(target);
        }
    }
}

impl Machine<'_> {
    pub(super) fn drive<O: Observer>(
        &mut self,
        console: &mut dyn Console,
        limits: &Limits,
        observer: &mut O,
    ) -> Outcome {
        self.cpu = Cpu::new();
        self.memory.reset(&self.program.image);
        self.system.reset(limits.max_output);
        let mut progress = Progress {
            pc: self.program.entry,
            ..Progress::default()
        };
        let ending = loop {
            if O::BLIND && progress.pc != progress.last_counted {
                let budget = limits.max_steps - progress.steps;
                let (pc, steps) =
                    self.fast
                        .run(progress.pc, budget, &mut self.cpu.general, &mut self.memory);
                if steps > 0 {
                    progress.pc = pc;
                    progress.steps += steps;
                    progress.count += steps;
                    progress.last_counted = 0;
                }
            }
            if progress.steps >= limits.max_steps {
                break Ending::StepLimit;
            }
            if let Err(ending) = self.step(&mut progress, console, observer) {
                break ending;
            }
        };
        Outcome {
            instructions: progress.count,
            ending,
        }
    }

    #[inline(always)]
    fn step(
        &mut self,
        progress: &mut Progress,
        console: &mut dyn Console,
        observer: &mut impl Observer,
    ) -> Result<(), Ending> {
        let (program, pc) = (self.program, progress.pc);
        let Some(index) = program.index_of(pc) else {
            if !pc.is_multiple_of(4) || !layout::in_text(pc) {
                return Err(self.fault(Cause::BadJump { address: pc }, progress.last_jump));
            }
            progress.count_fetch();
            return Err(Ending::Exit { code: 0 });
        };
        observer.fetched(index, progress.count_fetch());
        progress.steps += 1;
        let link = pc.wrapping_add(if program.options.delayed_branching {
            8
        } else {
            4
        });
        let executed = match self
            .cpu
            .execute(&program.text[index].basic, link, &mut self.memory)
        {
            Ok(Flow::Syscall) => self
                .system
                .call(&mut self.cpu, &mut self.memory, console, progress.steps)
                .map(|()| Flow::Next),
            other => other.map_err(Stop::Fault),
        };
        let flow = match executed {
            Ok(flow) => flow,
            Err(Stop::Exit(code)) => return Err(Ending::Exit { code }),
            Err(Stop::OutputLimit) => return Err(Ending::OutputLimit),
            Err(Stop::Fault(cause)) => self
                .raise(cause, pc)
                .ok_or_else(|| self.fault(cause, index))?,
        };
        observer.executed(index, flow);
        progress.follow(flow, index, program.options.delayed_branching);
        Ok(())
    }

    /// The way into the program's handler, if it has one and the cause is an exception.
    #[cold]
    fn raise(&mut self, cause: Cause, pc: u32) -> Option<Flow> {
        self.program.index_of(HANDLER)?;
        // MARS calls the handler for an odd register too, without telling it why.
        if cause != Cause::OddRegister {
            let (code, bad_address) = cause.exception()?;
            self.cpu.enter_exception(code, bad_address, pc);
        }
        Some(Flow::Switch(HANDLER))
    }

    #[cold]
    fn fault(&self, cause: Cause, index: usize) -> Ending {
        // Only an unaligned `main` faults in a program with no instruction, and that is a label.
        let placed = self.program.text.get(index).map(|placed| placed.position);
        let position = placed.unwrap_or_else(|| self.program.symbols[0].position);
        Ending::Fault(Fault {
            cause,
            location: self.program.locate(position),
        })
    }
}
