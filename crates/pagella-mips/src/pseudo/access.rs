//! Loads, stores and `la`, in every addressing mode.

use super::Operand::{self, Close, Float, Int, Label, Open, Plus, Reg};
use super::arithmetic::Arithmetic;
use super::{Expansion, fits_signed, fits_unsigned};
use crate::isa::Op;
use crate::isa::registers::{AT, ZERO};

#[derive(Clone, Copy, Debug)]
pub enum Access {
    La,
    Integer(Op),
    Float(Op),
    /// The operations on the left and the right part: `ulw`, `usw`.
    UnalignedWord(Op, Op),
    /// The load of the high byte: `ulh`, `ulhu`.
    LoadUnalignedHalf(Op),
    StoreUnalignedHalf,
    /// `lw` or `sw` on two neighbouring registers.
    Pair(Op),
}

/// How an address was written, which decides the expansion as much as its value does.
#[derive(Clone, Copy)]
enum Address {
    /// `($t1)`
    Register(u8),
    /// `8` or `8($t1)`
    Constant(i32, Option<u8>),
    /// `list` or `list+8`, either perhaps with `($t1)`
    Symbolic(i32, Option<u8>),
}

impl Address {
    fn parse(operands: &[Operand]) -> Option<Self> {
        let (offset, base) = match *operands {
            [ref offset @ .., Open, Reg(base), Close] => (offset, Some(base)),
            _ => (operands, None),
        };
        match *offset {
            [] => base.map(Self::Register),
            [Int(value)] => Some(Self::Constant(value, base)),
            [Label(label)] => Some(Self::Symbolic(label as i32, base)),
            [Label(label), Plus, Int(value)] => {
                Some(Self::Symbolic(value.wrapping_add(label as i32), base))
            }
            _ => None,
        }
    }

    /// Applies `op` to `register` and the byte `extra` past this address, through `$at`.
    fn far(self, op: Op, register: u8, extra: i32, out: &mut Expansion) {
        match self {
            Self::Register(base) => out.immediate(op, register, base, extra),
            Self::Constant(value, base) | Self::Symbolic(value, base) => {
                let value = value.wrapping_add(extra);
                // The low half is sign-extended, so the high half makes up for it.
                out.upper(value.wrapping_add(0x8000));
                if let Some(base) = base {
                    out.register(Op::Addu, AT, AT, base);
                }
                out.immediate(op, register, AT, i32::from(value as i16));
            }
        }
    }

    /// One piece of an access in several: only a piece with no `extra` may take the short form.
    fn piece(self, op: Op, register: u8, extra: i32, out: &mut Expansion) {
        match self {
            Self::Constant(value, Some(base)) if extra == 0 && fits_signed(value) => {
                out.immediate(op, register, base, value);
            }
            _ => self.far(op, register, extra, out),
        }
    }
}

impl Access {
    pub fn expand(self, operands: &[Operand], out: &mut Expansion) -> Option<()> {
        let (first, rest) = operands.split_first()?;
        let address = Address::parse(rest)?;
        let register = match (self, *first) {
            (Self::Float(_), Reg(_)) => return None,
            (Self::Float(_), Float(register)) | (_, Reg(register)) => register,
            _ => return None,
        };
        match (self, address) {
            (Self::La, _) => load_address(register, address, out)?,
            (Self::Integer(op) | Self::Float(op), Address::Constant(value, None))
                if fits_signed(value) =>
            {
                out.immediate(op, register, ZERO, value);
            }
            // MARS fails to assemble this one form.
            (Self::Integer(Op::Swr), Address::Constant(value, None)) if fits_unsigned(value) => {
                return None;
            }
            (Self::Integer(op), Address::Constant(value, base)) if fits_unsigned(value) => {
                out.immediate(Op::Ori, AT, ZERO, value);
                if let Some(base) = base {
                    out.register(Op::Addu, AT, AT, base);
                }
                out.immediate(op, register, AT, 0);
            }
            (Self::Integer(op) | Self::Float(op), _) => address.far(op, register, 0, out),
            (Self::UnalignedWord(left, right), _) => {
                address.piece(left, register, 3, out);
                address.piece(right, register, 0, out);
            }
            (Self::LoadUnalignedHalf(high), _) => {
                address.piece(high, register, 1, out);
                address.piece(Op::Lbu, AT, 0, out);
                out.shift(Op::Sll, register, register, 8);
                out.register(Op::Or, register, register, AT);
            }
            (Self::StoreUnalignedHalf, _) => {
                // Rotates the second byte down to store it, then back.
                for (extra, back, forward) in [(0, Op::Sll, Op::Srl), (1, Op::Srl, Op::Sll)] {
                    address.piece(Op::Sb, register, extra, out);
                    out.shift(back, AT, register, 24);
                    out.shift(forward, register, register, 8);
                    out.register(Op::Or, register, register, AT);
                }
            }
            (Self::Pair(_), _) if register == 31 => return None,
            (Self::Pair(op), _) => {
                address.piece(op, register, 0, out);
                address.piece(op, register + 1, 4, out);
            }
        }
        Some(())
    }
}

fn load_address(d: u8, address: Address, out: &mut Expansion) -> Option<()> {
    match address {
        Address::Register(base) => out.immediate(Op::Addi, d, base, 0),
        Address::Constant(value, None) => Arithmetic::Li.expand(&[Reg(d), Int(value)], out)?,
        Address::Symbolic(value, None) => _ = out.wide(d, value),
        Address::Constant(value, Some(base)) if fits_unsigned(value) => {
            out.immediate(Op::Ori, AT, ZERO, value);
            out.register(Op::Add, d, base, AT);
        }
        Address::Constant(value, Some(base)) | Address::Symbolic(value, Some(base)) => {
            out.wide(AT, value);
            out.register(Op::Add, d, base, AT);
        }
    }
    Some(())
}
