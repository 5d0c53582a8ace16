//! Comparisons that set a register or branch.

use super::Operand::{self, Int, Label, Reg};
use super::{Expansion, fits_signed};
use crate::isa::Op;
use crate::isa::registers::{AT, ZERO};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
}

impl Order {
    /// Whether the order is "less than" with its operands swapped, and whether with its answer
    /// negated.
    fn as_less(self) -> (bool, bool) {
        match self {
            Self::Less => (false, false),
            Self::GreaterOrEqual => (false, true),
            Self::Greater => (true, false),
            Self::LessOrEqual => (true, true),
        }
    }
}

/// An `Op` beside an `Order` is `slt` or `sltu`.
#[derive(Clone, Copy, Debug)]
pub enum Compare {
    SetEqual,
    SetNotEqual,
    Set(Order, Op),
    Always,
    BranchZero(Op),
    BranchConstant(Op),
    Branch(Order, Op),
}

impl Compare {
    pub fn expand(self, operands: &[Operand], out: &mut Expansion) -> Option<()> {
        match (self, operands) {
            (Self::SetEqual, &[Reg(d), Reg(s), other]) => {
                let t = out.held(other)?;
                out.register(Op::Subu, d, s, t);
                out.immediate(Op::Ori, AT, ZERO, 1);
                out.register(Op::Sltu, d, d, AT);
            }
            (Self::SetNotEqual, &[Reg(d), Reg(s), other]) => {
                let t = out.held(other)?;
                out.register(Op::Subu, d, s, t);
                out.register(Op::Sltu, d, ZERO, d);
            }
            (Self::Set(order, less), &[Reg(d), Reg(s), other]) => {
                let t = out.held(other)?;
                let (swapped, negated) = order.as_less();
                let (s, t) = if swapped { (t, s) } else { (s, t) };
                out.register(less, d, s, t);
                if negated {
                    out.immediate(Op::Ori, AT, ZERO, 1);
                    out.register(Op::Subu, d, AT, d);
                }
            }
            (Self::Always, &[Label(target)]) => out.branch(Op::Bgez, ZERO, ZERO, target),
            (Self::BranchZero(op), &[Reg(s), Label(target)]) => out.branch(op, s, ZERO, target),
            (Self::BranchConstant(op), &[Reg(s), constant @ Int(_), Label(target)]) => {
                let held = out.held(constant)?;
                out.branch(op, held, s, target);
            }
            (Self::Branch(order, less), &[Reg(s), other, Label(target)]) => {
                let negated = test(order, less, s, other, out)?;
                out.branch(if negated { Op::Beq } else { Op::Bne }, AT, ZERO, target);
            }
            _ => return None,
        }
        Some(())
    }
}

/// Leaves the comparison's answer in `$at`, and returns whether it is the negated answer.
fn test(order: Order, less: Op, s: u8, other: Operand, out: &mut Expansion) -> Option<bool> {
    let signed = less == Op::Slt;
    let (swapped, negated) = order.as_less();
    match other {
        Int(value) if fits_signed(value) && !swapped => {
            out.immediate(if signed { Op::Slti } else { Op::Sltiu }, AT, s, value);
            Some(negated)
        }
        // The subtraction overflows on the lowest integer, as it does in MARS.
        Int(value) if fits_signed(value) && signed && order == Order::LessOrEqual => {
            out.immediate(Op::Addi, AT, s, -1);
            out.immediate(Op::Slti, AT, AT, value);
            Some(false)
        }
        // Adding one wraps on the highest integer, as it does in MARS.
        Int(value) if !fits_signed(value) && signed && swapped => {
            out.wide(AT, value.wrapping_add(1));
            out.register(less, AT, s, AT);
            Some(!negated)
        }
        _ => {
            let t = out.held(other)?;
            let (s, t) = if swapped { (t, s) } else { (s, t) };
            out.register(less, AT, s, t);
            Some(negated)
        }
    }
}
