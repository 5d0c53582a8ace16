//! A program as a list of steps that can be removed and moved.

use pagella_mips::Program;

use super::simplify::canonical;
use super::step::{Op, Step};

/// Where a step comes from, which rewriting it does not change.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// Its place among the program's instructions.
    pub instruction: usize,
    pub is_labelled: bool,
    pub is_entry: bool,
    pub is_unreached: bool,
}

pub struct Code {
    /// One of them is [`Op::End`], so no step falls off the list.
    pub steps: Vec<Step>,
    pub origins: Vec<Origin>,
}

impl Code {
    pub fn new(program: &Program) -> Self {
        let instructions: Vec<_> = program.instructions().collect();
        let place = |address| instructions.binary_search_by_key(&address, |it| it.address);
        let decode = |it| {
            canonical(Step::decode(it, |to| {
                place(to).unwrap_or(instructions.len())
            }))
        };
        let mut steps: Vec<_> = instructions.iter().map(decode).collect();
        steps.push(Step::new(Op::End, None, &[]));
        let origin = |instruction| Origin {
            instruction,
            is_entry: instruction == 0,
            ..Origin::default()
        };
        let mut origins: Vec<_> = (0..steps.len()).map(origin).collect();
        for label in program.labels() {
            if let Ok(at) = place(label.address) {
                origins[at].is_labelled = true;
                origins[at].is_entry |= label.name == "main";
            }
        }
        Self { steps, origins }
    }

    /// For each step, how many others go to it.
    pub fn arrivals(&self) -> Vec<usize> {
        let mut arrivals = vec![0; self.steps.len()];
        for target in self.steps.iter().filter_map(|step| step.target) {
            arrivals[target] += 1;
        }
        arrivals
    }

    /// Routines for a harness to call have no exit, and any of their labels may be an entry.
    pub fn is_library(&self) -> bool {
        let exits = |step: &Step| step.op == Op::Syscall && !step.falls_through();
        !self.steps.iter().any(exits)
    }

    /// Puts the steps in this order, without those that do nothing.
    pub fn arrange(&mut self, order: Vec<usize>) {
        let mut places = vec![0; self.steps.len()];
        let (mut steps, mut origins) = (Vec::new(), Vec::new());
        let mut passed_on = Origin::default();
        for at in order {
            places[at] = steps.len();
            let mut origin = self.origins[at];
            origin.is_labelled |= passed_on.is_labelled;
            origin.is_entry |= passed_on.is_entry;
            passed_on = origin;
            if self.steps[at].op != Op::Nothing {
                steps.push(self.steps[at]);
                origins.push(std::mem::take(&mut passed_on));
            }
        }
        let last = steps.len() - 1;
        for step in &mut steps {
            step.target = step.target.map(|target| places[target].min(last));
        }
        *self = Self { steps, origins };
    }

    /// Drops the steps that do nothing.
    pub fn compact(&mut self) {
        self.arrange((0..self.steps.len()).collect());
    }
}
