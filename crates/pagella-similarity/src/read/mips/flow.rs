//! Undoes what jumps can do to the order of a program.

use super::code::Code;
use super::step::{Op, Step};

/// So few steps that cannot run, and have not even a label, are padding.
const LONGEST_PADDING: usize = 4;

/// Moves what cannot run to the end, or drops it if it is padding.
pub fn set_unreached_aside(code: &mut Code) {
    let all = 0..code.steps.len();
    let any_label = code.is_library() || code.steps.iter().any(|step| step.op == Op::Indirect);
    let is_start = |&at: &usize| {
        let origin = code.origins[at];
        origin.is_entry || origin.is_labelled && any_label || code.steps[at].op == Op::End
    };
    let reached = reach(code, all.clone().filter(is_start).collect());
    let is_named = |&at: &usize| reached[at] || code.origins[at].is_labelled;
    let named = reach(code, all.clone().filter(is_named).collect());
    for at in all {
        code.origins[at].is_unreached = !reached[at];
    }
    let mut start = 0;
    for run in named.chunk_by(|a, b| a == b) {
        if !run[0] && run.len() <= LONGEST_PADDING {
            code.steps[start..start + run.len()].fill(Step::NOTHING);
        }
        start += run.len();
    }
    code.compact();
    let mut order: Vec<_> = (0..code.steps.len()).collect();
    order.sort_by_key(|&at| code.origins[at].is_unreached);
    code.arrange(order);
}

fn reach(code: &Code, mut waiting: Vec<usize>) -> Vec<bool> {
    let mut reached = vec![false; code.steps.len()];
    while let Some(at) = waiting.pop() {
        if reached.get(at) == Some(&false) {
            reached[at] = true;
            waiting.extend(code.steps[at].target);
            waiting.extend(code.steps[at].falls_through().then_some(at + 1));
        }
    }
    reached
}

/// Puts each stretch that only one jump leads to in that jump's place.
pub fn join_stretches(code: &mut Code) {
    let arrivals = code.arrivals();
    let (count, before) = (code.steps.len(), code.steps.clone());
    let starts = |at: usize| at == 0 || !before[at - 1].falls_through();
    let is_lone = |&at: &usize| starts(at) && arrivals[at] == 1 && !code.origins[at].is_entry;
    // For a stretch's last step, the first of the stretch that follows it.
    let mut sequels = vec![None; count];
    let mut is_sequel = vec![false; count];
    for at in (0..count).filter(|&at| before[at].op == Op::Jump) {
        let branch = at
            .checked_sub(1)
            .filter(|_| arrivals[at] == 0)
            .map(|at| before[at]);
        let taken = branch.and_then(|it| Some((it.op.opposite()?, it.target.filter(is_lone)?)));
        sequels[at] = taken
            .map(|(_, first)| first)
            .or(before[at].target.filter(is_lone));
        if let Some((op, _)) = taken {
            let target = before[at].target;
            code.steps[at - 1] = Step {
                op,
                target,
                ..before[at - 1]
            };
        }
        if let Some(first) = sequels[at] {
            is_sequel[first] = true;
            code.steps[at] = Step::NOTHING;
        }
    }
    let (mut order, mut is_placed) = (Vec::new(), vec![false; count]);
    // Stretches that lead only to one another have no first, and are taken last.
    let firsts = (0..count).filter(|&at| starts(at) && !is_sequel[at]);
    for first in firsts.chain(0..count) {
        let mut next = Some(first);
        while let Some(at) = next.filter(|&at| at < count && !is_placed[at]) {
            is_placed[at] = true;
            order.push(at);
            next = if before[at].falls_through() {
                Some(at + 1)
            } else {
                sequels[at]
            };
        }
    }
    code.arrange(order);
}

/// Removes jumps to the next step, and turns a branch over a jump into its opposite.
pub fn remove_idle_jumps(code: &mut Code) {
    let arrivals = code.arrivals();
    for at in 0..code.steps.len() {
        let step = code.steps[at];
        if step.op != Op::Call && step.target == Some(at + 1) {
            code.steps[at] = Step::NOTHING;
        } else if let Some(op) = step.op.opposite()
            && step.target == Some(at + 2)
            && code.steps[at + 1].op == Op::Jump
            && arrivals[at + 1] == 0
        {
            let target = std::mem::replace(&mut code.steps[at + 1], Step::NOTHING).target;
            code.steps[at] = Step { op, target, ..step };
        }
    }
    code.compact();
}
