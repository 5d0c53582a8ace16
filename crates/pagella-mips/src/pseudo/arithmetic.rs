//! Arithmetic, logic and moves.

use super::Operand::{self, Float, Int, Reg};
use super::{Expansion, fits_signed, fits_unsigned};
use crate::isa::Op;
use crate::isa::registers::{AT, ZERO};

#[derive(Clone, Copy, Debug)]
pub enum Arithmetic {
    /// `add` with a constant: `addi` when it fits.
    Add,
    /// A constant loaded in as few instructions as possible, then the operation.
    Constant(Op),
    /// A constant always loaded in two instructions, then the operation.
    Wide(Op),
    /// The immediate operation, and the register one if wide constants are allowed.
    Logic(Op, Option<Op>),
    /// The operation between `$zero` and the operand: `move`, `neg`, `negu`.
    FromZero(Op),
    Not,
    Abs,
    RotateLeft,
    RotateRight,
    Mulu,
    Mulo,
    Mulou,
    /// The division, and the move that fetches its result.
    Divide(Op, Op),
    /// `mfc1` or `mtc1` on two neighbouring registers.
    MovePair(Op),
    Li,
}

impl Arithmetic {
    pub fn expand(self, operands: &[Operand], out: &mut Expansion) -> Option<()> {
        match (self, operands) {
            (Self::Add, &[Reg(d), Reg(s), Int(value)]) if fits_signed(value) => {
                out.immediate(Op::Addi, d, s, value);
            }
            (Self::Add, _) => Self::Wide(Op::Add).expand(operands, out)?,
            (Self::Constant(op), &[Reg(d), Reg(s), constant @ Int(_)]) => {
                let t = out.held(constant)?;
                out.register(op, d, s, t);
            }
            (Self::Wide(op), &[Reg(d), Reg(s), Int(value)]) => {
                let t = out.wide(AT, value);
                out.register(op, d, s, t);
            }
            (Self::Logic(..), &[d @ Reg(_), constant]) => self.expand(&[d, d, constant], out)?,
            (Self::Logic(op, _), &[Reg(d), Reg(s), Int(value)]) if fits_unsigned(value) => {
                out.immediate(op, d, s, value);
            }
            (Self::Logic(_, wide), _) => Self::Wide(wide?).expand(operands, out)?,
            (Self::FromZero(op), &[Reg(d), Reg(s)]) => out.register(op, d, ZERO, s),
            (Self::Not, &[Reg(d), Reg(s)]) => out.register(Op::Nor, d, s, ZERO),
            (Self::Abs, &[Reg(d), Reg(s)]) => {
                out.shift(Op::Sra, AT, s, 31);
                out.register(Op::Xor, d, AT, s);
                out.register(Op::Subu, d, d, AT);
            }
            (Self::RotateLeft | Self::RotateRight, &[Reg(d), Reg(s), amount]) => {
                rotate(matches!(self, Self::RotateLeft), d, s, amount, out)?;
            }
            (Self::Mulu | Self::Mulo | Self::Mulou, &[Reg(d), Reg(s), factor]) => {
                let t = out.held(factor)?;
                self.multiply(d, s, t, out);
            }
            (Self::Divide(op, result), &[Reg(d), Reg(s), divisor]) => {
                let t = out.held(divisor)?;
                if matches!(divisor, Reg(_)) {
                    out.guard(Op::Bne, t, ZERO, Op::BreakOnZero);
                }
                out.register(op, ZERO, s, t);
                out.register(result, d, ZERO, ZERO);
            }
            (Self::MovePair(op), &[Reg(t @ ..31), Float(s @ ..31)]) => {
                out.register(op, s, ZERO, t);
                out.register(op, s + 1, ZERO, t + 1);
            }
            (Self::Li, &[Reg(d), Int(value)]) if fits_signed(value) => {
                out.immediate(Op::Addiu, d, ZERO, value);
            }
            (Self::Li, &[Reg(d), Int(value)]) if fits_unsigned(value) => {
                out.immediate(Op::Ori, d, ZERO, value);
            }
            (Self::Li, &[Reg(d), Int(value)]) => _ = out.wide(d, value),
            _ => return None,
        }
        Some(())
    }

    fn multiply(self, d: u8, s: u8, t: u8, out: &mut Expansion) {
        out.register(
            if matches!(self, Self::Mulo) {
                Op::Mult
            } else {
                Op::Multu
            },
            ZERO,
            s,
            t,
        );
        match self {
            Self::Mulo => {
                out.register(Op::Mfhi, AT, ZERO, ZERO);
                out.register(Op::Mflo, d, ZERO, ZERO);
                out.shift(Op::Sra, d, d, 31);
                out.guard(Op::Beq, AT, d, Op::BreakOnOverflow);
            }
            Self::Mulou => {
                out.register(Op::Mfhi, AT, ZERO, ZERO);
                out.guard(Op::Beq, AT, ZERO, Op::BreakOnOverflow);
            }
            _ => {}
        }
        out.register(Op::Mflo, d, ZERO, ZERO);
    }
}

fn rotate(left: bool, d: u8, s: u8, amount: Operand, out: &mut Expansion) -> Option<()> {
    let ordered = |leftward, rightward| {
        if left {
            (leftward, rightward)
        } else {
            (rightward, leftward)
        }
    };
    match amount {
        Reg(amount) => {
            let (forward, back) = ordered(Op::Sllv, Op::Srlv);
            out.register(Op::Subu, AT, ZERO, amount);
            out.register(back, AT, AT, s);
            out.register(forward, d, amount, s);
        }
        Int(amount @ 0..32) => {
            let (forward, back) = ordered(Op::Sll, Op::Srl);
            out.shift(back, AT, s, 32 - amount);
            out.shift(forward, d, s, amount);
        }
        _ => return None,
    }
    out.register(Op::Or, d, d, AT);
    Some(())
}
