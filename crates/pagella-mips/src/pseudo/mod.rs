//! Pseudo-instructions. The count depends on each expansion's exact length, so these reproduce
//! MARS's sequences even where a shorter or a more correct one exists.

mod access;
mod arithmetic;
mod compare;
mod table;

pub use table::{Entry, PSEUDOS};

use crate::isa::registers::{AT, ZERO};
use crate::isa::{Basic, Op};
use access::Access;
use arithmetic::Arithmetic;
use compare::Compare;

/// A token after a mnemonic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Reg(u8),
    Float(u8),
    Int(i32),
    /// A label's address; 0 until it is known, which never changes an expansion's length.
    Label(u32),
    Open,
    Close,
    Plus,
    /// Something that no instruction takes.
    Other,
}

/// A family of pseudo-instructions that expand alike.
#[derive(Clone, Copy, Debug)]
pub enum Pseudo {
    Arithmetic(Arithmetic),
    Compare(Compare),
    Access(Access),
}

impl Pseudo {
    /// Appends the expansion, or returns `None` if the family takes no such operands.
    pub fn expand(self, operands: &[Operand], out: &mut Expansion) -> Option<()> {
        match self {
            Self::Arithmetic(family) => family.expand(operands, out),
            Self::Compare(family) => family.expand(operands, out),
            Self::Access(family) => family.expand(operands, out),
        }
    }
}

pub fn fits_signed(value: i32) -> bool {
    i16::try_from(value).is_ok()
}

pub fn fits_unsigned(value: i32) -> bool {
    u16::try_from(value).is_ok()
}

/// The basic instructions of one statement.
pub struct Expansion {
    pub basics: Vec<Basic>,
    /// The address of the first one.
    pub address: u32,
    pub delayed_branching: bool,
}

impl Expansion {
    fn register(&mut self, op: Op, rd: u8, rs: u8, rt: u8) {
        self.basics.push(Basic {
            rd,
            rs,
            rt,
            ..Basic::new(op)
        });
    }

    fn immediate(&mut self, op: Op, rt: u8, rs: u8, value: i32) {
        self.basics.push(Basic {
            rt,
            rs,
            value: value as u32,
            ..Basic::new(op)
        });
    }

    fn shift(&mut self, op: Op, rd: u8, rt: u8, amount: i32) {
        self.basics.push(Basic {
            rd,
            rt,
            value: amount as u32 & 31,
            ..Basic::new(op)
        });
    }

    fn branch(&mut self, op: Op, rs: u8, rt: u8, target: u32) {
        self.basics.push(Basic {
            rs,
            rt,
            value: target & !3,
            ..Basic::new(op)
        });
    }

    fn upper(&mut self, value: i32) {
        self.immediate(Op::Lui, AT, ZERO, (value >> 16) & 0xffff);
    }

    /// Any constant into `register`, in two instructions.
    fn wide(&mut self, register: u8, value: i32) -> u8 {
        self.upper(value);
        self.immediate(Op::Ori, register, AT, value & 0xffff);
        register
    }

    /// The register that holds an operand: its own, or `$at` loaded with the constant.
    fn held(&mut self, operand: Operand) -> Option<u8> {
        match operand {
            Operand::Reg(register) => Some(register),
            Operand::Int(value) if fits_signed(value) => {
                self.immediate(Op::Addi, AT, ZERO, value);
                Some(AT)
            }
            Operand::Int(value) => Some(self.wide(AT, value)),
            _ => None,
        }
    }

    /// `stop`, unless the branch `op` on `rs` and `rt` jumps over it.
    fn guard(&mut self, op: Op, rs: u8, rt: u8, stop: Op) {
        let length = self.basics.len() as u32 + 2 + u32::from(self.delayed_branching);
        self.branch(op, rs, rt, self.address.wrapping_add(4 * length));
        if self.delayed_branching {
            self.basics.push(Basic::new(Op::Nop));
        }
        self.basics.push(Basic::new(stop));
    }
}
