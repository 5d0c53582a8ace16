//! Removes the steps whose results reach no store, branch or system call.

use super::code::Code;
use super::step::{Op, SP, Step, V0};

pub fn remove_dead_writes(code: &mut Code) {
    let live = live_registers(code);
    for (step, after) in code.steps.iter_mut().zip(&live[1..]) {
        if step.result.is_some_and(|result| after >> result & 1 == 0) {
            *step = Step::NOTHING;
        }
    }
    code.compact();
}

/// Before each step and after the last, one bit for each register that is still needed.
/// Any return may lead to any call.
fn live_registers(code: &Code) -> Vec<u64> {
    let mut live = vec![0; code.steps.len() + 1];
    let mut on_return: u64 = if code.is_library() {
        3 << V0 | 1 << SP
    } else {
        0
    };
    loop {
        let labelled = live
            .iter()
            .zip(&code.origins)
            .filter(|(_, it)| it.is_labelled);
        let at_labels = labelled.fold(0, |all, (live, _)| all | live);
        let mut changed = false;
        for (at, step) in code.steps.iter().enumerate().rev() {
            let next = if step.falls_through() {
                live[at + 1]
            } else {
                0
            };
            let after = next | step.target.map_or(0, |target| live[target]);
            if matches!(step.op, Op::Call | Op::Indirect) {
                changed |= next & !on_return != 0;
                on_return |= next;
            }
            let before = match (step.op, step.result) {
                (Op::Return | Op::End, _) => on_return | step.reads(),
                (Op::Indirect, _) => after | on_return | at_labels | step.reads(),
                (_, Some(result)) if after >> result & 1 == 0 => after,
                (_, Some(result)) => after & !(1 << result) | step.reads(),
                (_, None) => after | step.reads(),
            };
            changed |= before != live[at];
            live[at] = before;
        }
        if !changed {
            return live;
        }
    }
}
