//! Rewrites steps into one form for each meaning, and folds helper registers into their users.

use super::code::Code;
use super::step::Operand::{self, Constant, Register};
use super::step::{A0, HI, LO, Op, REGISTERS, Step, V0};

/// The one way to write a step, judged without its neighbours.
pub fn canonical(step: Step) -> Step {
    use Op::*;
    let like = |op, operands: &[Operand]| {
        let target = step.target;
        canonical(Step {
            target,
            ..Step::new(op, step.result, operands)
        })
    };
    let decided = |taken| {
        if taken {
            like(Jump, &[])
        } else {
            Step::NOTHING
        }
    };
    let (a, b) = match (step.op, step.operands) {
        (Set, [Some(Register(from)), ..]) if step.result == Some(from) => return Step::NOTHING,
        (Syscall, [Some(Constant(service)), ..]) => return without_unused_arguments(step, service),
        (_, [Some(a), Some(b), _]) => (a, b),
        _ => return step,
    };
    match (step.op, a, b) {
        (Load(_) | Store(_), Constant(base), Constant(offset)) => {
            let address = Some(Constant(base.wrapping_add(offset)));
            let operands = [Some(Constant(0)), address, step.operands[2]];
            Step { operands, ..step }
        }
        (IfEqual | IfNotEqual, ..) if a == b => decided(step.op == IfEqual),
        (IfEqual | IfNotEqual, Constant(_), Constant(_)) => decided(step.op == IfNotEqual),
        (IfLess | IfNotLess, ..) if a == b => decided(step.op == IfNotLess),
        (IfLess | IfNotLess, Constant(x), Constant(y)) => decided((x < y) == (step.op == IfLess)),
        (IfLess, Constant(x), _) => like(IfNotLess, &[b, Constant(x.wrapping_add(1))]),
        (IfNotLess, Constant(x), _) => like(IfLess, &[b, Constant(x.wrapping_add(1))]),
        (op, Constant(x), Constant(y)) => {
            fold(op, x, y).map_or(step, |z| like(Set, &[Constant(z)]))
        }
        (Add | Multiply | And | Or | Xor | Nor | IfEqual | IfNotEqual, _, Register(second))
            if a != b && (matches!(a, Constant(_)) || step.result == Some(second)) =>
        {
            like(step.op, &[b, a])
        }
        (Add | Or | Xor | ShiftRight, _, Constant(0)) | (Multiply, _, Constant(1)) => {
            like(Set, &[a])
        }
        (And | Multiply, _, Constant(0)) => like(Set, &[b]),
        (Subtract, _, Constant(y)) => like(Add, &[a, Constant(y.wrapping_neg())]),
        (ShiftLeft, _, Constant(y)) => like(Multiply, &[a, Constant(1 << (y & 31))]),
        (And | Or, ..) if a == b => like(Set, &[a]),
        (Subtract | Xor, ..) if a == b => like(Set, &[Constant(0)]),
        (Add, ..) if a == b => like(Multiply, &[a, Constant(2)]),
        (Nor, ..) if a == b => like(Nor, &[a, Constant(0)]),
        _ => step,
    }
}

fn fold(op: Op, x: i32, y: i32) -> Option<i32> {
    Some(match op {
        Op::Add => x.wrapping_add(y),
        Op::Subtract => x.wrapping_sub(y),
        Op::Multiply => x.wrapping_mul(y),
        Op::And => x & y,
        Op::Or => x | y,
        Op::Xor => x ^ y,
        Op::Nor => !(x | y),
        Op::ShiftLeft => x << (y & 31),
        Op::ShiftRight => x >> (y & 31),
        Op::Less => (x < y).into(),
        _ => return None,
    })
}

fn without_unused_arguments(mut step: Step, service: i32) -> Step {
    let arguments = match service {
        2 | 3 | 5..=7 | 10 | 12 | 30 => 0,
        1 | 4 | 9 | 11 | 16 | 17 | 32 | 34..=36 => 1,
        _ => 2,
    };
    step.operands[1 + arguments..].fill(None);
    step
}

/// For each register, the step that gave it its value, while that step's operands are unchanged.
struct Known([Option<Step>; REGISTERS]);

impl Known {
    const NOTHING: Self = Self([None; REGISTERS]);

    fn source(&self, operand: Option<Operand>) -> Option<(Op, Operand, Option<Operand>)> {
        let Register(number) = operand? else {
            return None;
        };
        let Step {
            op,
            operands: [a, b, _],
            ..
        } = self.0[usize::from(number)]?;
        Some((op, a?, b))
    }

    fn substitute(&self, mut step: Step) -> Step {
        for operand in &mut step.operands {
            if let Some((Op::Set, value, _)) = self.source(*operand) {
                *operand = Some(value);
            }
        }
        step = canonical(step);
        let [first, second, third] = step.operands;
        let Some((op, a, b)) = self.source(first) else {
            return step;
        };
        let with = |op, b| {
            canonical(Step {
                op,
                operands: [Some(a), b, third],
                ..step
            })
        };
        match (step.op, op, b, second) {
            (Op::Set, ..) if matches!(first, Some(Register(HI | LO))) => with(op, b),
            (Op::IfNotEqual, Op::Less, _, Some(Constant(0))) => with(Op::IfLess, b),
            (Op::IfEqual, Op::Less, _, Some(Constant(0))) => with(Op::IfNotLess, b),
            (Op::Load(_) | Op::Store(_), Op::Add, Some(Constant(x)), Some(Constant(y))) => {
                with(step.op, Some(Constant(y.wrapping_add(x))))
            }
            _ => step,
        }
    }

    fn forget(&mut self, register: u8) {
        self.0[usize::from(register)] = None;
        for known in &mut self.0 {
            known.take_if(|step| step.operands.contains(&Some(Register(register))));
        }
    }

    fn learn(&mut self, step: Step) {
        match (step.op, step.result) {
            (Op::Call | Op::Indirect | Op::Jump | Op::Return | Op::End, _) => *self = Self::NOTHING,
            // The services that only print leave the registers alone.
            (Op::Syscall, _) if matches!(step.operands[0], Some(Constant(1..=4 | 11))) => {}
            (Op::Syscall, _) => [V0, A0].into_iter().for_each(|it| self.forget(it)),
            (op, Some(result)) => {
                self.forget(result);
                if result == LO {
                    self.forget(HI);
                    let remainder = Step {
                        op: Op::Remainder,
                        ..step
                    };
                    self.0[usize::from(HI)] = (op == Op::Divide).then_some(remainder);
                }
                let is_lasting = !step.operands.contains(&Some(Register(result)));
                self.0[usize::from(result)] = is_lasting.then_some(step);
            }
            _ => {}
        }
    }
}

/// Along each straight stretch, writes constants, copies and comparisons where they are used.
pub fn propagate(code: &mut Code) {
    let mut known = Known::NOTHING;
    let arrivals = code.arrivals();
    for (step, arrivals) in code.steps.iter_mut().zip(arrivals) {
        if arrivals > 0 {
            known = Known::NOTHING;
        }
        *step = known.substitute(*step);
        known.learn(*step);
    }
}

/// Joins a step that adds a constant to a register with one that uses only that register next:
/// `+1` and then `-1` vanish, and so does the helper in the assembler's `ble`.
pub fn merge_additions(code: &mut Code) {
    let arrivals = code.arrivals();
    let mut earlier: Vec<usize> = Vec::new();
    for (at, arrivals) in arrivals.into_iter().enumerate() {
        if arrivals > 0 {
            earlier.clear();
        }
        let step = code.steps[at];
        if let Some(&last) = earlier.last()
            && let Step {
                op: Op::Add,
                result: Some(sum),
                operands: [from, Some(Constant(x)), _],
                ..
            } = code.steps[last]
            && let [Some(Register(used)), Some(Constant(y)), None] = step.operands
            && (used, step.result) == (sum, Some(sum))
            && matches!(step.op, Op::Add | Op::Less)
        {
            let merged = if step.op == Op::Add {
                y.wrapping_add(x)
            } else {
                y.wrapping_sub(x)
            };
            let operands = [from, Some(Constant(merged)), None];
            code.steps[at] = canonical(Step { operands, ..step });
            code.steps[last] = Step::NOTHING;
            earlier.pop();
        }
        if code.steps[at].op != Op::Nothing {
            earlier.push(at);
        }
    }
    code.compact();
}
