//! The basic instructions: what they are, how they are written and how they are encoded.

mod forms;
pub mod registers;

pub use forms::{FORMS, Form};

/// What a basic instruction does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Op {
    Nop,
    Add, Addu, Sub, Subu, And, Or, Xor, Nor, Slt, Sltu,
    Addi, Addiu, Andi, Ori, Xori, Slti, Sltiu, Lui,
    Sll, Srl, Sra, Sllv, Srlv, Srav, Clo, Clz,
    Mul, Mult, Multu, Madd, Maddu, Msub, Msubu, Div, Divu, Mfhi, Mflo, Mthi, Mtlo,
    Movn, Movz, Movf, Movt,
    Lb, Lbu, Lh, Lhu, Lw, Ll, Lwl, Lwr, Sb, Sh, Sw, Sc, Swl, Swr, Lwc1, Ldc1, Swc1, Sdc1,
    Beq, Bne, Bgez, Bgtz, Blez, Bltz, Bgezal, Bltzal, Bc1f, Bc1t, J, Jal, Jr, Jalr,
    Syscall, Break, Eret, Mfc0, Mtc0, Mfc1, Mtc1,
    /// The `break` inside a three-register division, kept apart to name its cause.
    BreakOnZero,
    /// The `break` inside `mulo`, likewise.
    BreakOnOverflow,
    Trap(Relation), TrapImmediate(Relation),
    Single(Float), Double(Float),
}

/// The condition of a trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Relation { Eq, Ne, Ge, Geu, Lt, Ltu }

/// A floating-point operation, at either precision.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Float {
    Add, Sub, Mul, Div, Sqrt, Abs, Neg,
    Mov, Movf, Movt, Movn, Movz,
    Eq, Lt, Le,
    Round, Trunc, Ceil, Floor, ToWord, FromWord, ToOtherPrecision,
}

/// A decoded basic instruction. The fields are those of the encoding, so a floating-point
/// instruction keeps `ft` in `rt`, `fs` in `rd` and `fd` in `sa`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Basic {
    pub op: Op,
    pub rs: u8,
    pub rt: u8,
    pub rd: u8,
    pub sa: u8,
    /// The immediate, already extended; the shift amount; or the address branched to.
    pub value: u32,
}

impl Basic {
    /// The instruction with every operand zero.
    pub const fn new(op: Op) -> Self {
        Self {
            op,
            rs: 0,
            rt: 0,
            rd: 0,
            sa: 0,
            value: 0,
        }
    }

    /// The fullest way to write this instruction.
    pub fn form(&self) -> &'static Form {
        let op = match self.op {
            Op::BreakOnZero | Op::BreakOnOverflow => Op::Break,
            op => op,
        };
        FORMS
            .iter()
            .rfind(|form| form.op == op)
            .expect("every operation has a form")
    }

    /// The machine word of this instruction at `address`.
    pub fn encode(&self, address: u32) -> u32 {
        let Self {
            rs,
            rt,
            rd,
            sa,
            value,
            ..
        } = *self;
        let form = self.form();
        form.operands.bytes().fold(form.bits, |word, operand| {
            word | match operand {
                b's' => u32::from(rs) << 21,
                b't' | b'T' => u32::from(rt) << 16,
                b'd' | b'S' => u32::from(rd) << 11,
                b'D' => u32::from(sa) << 6,
                b'c' => u32::from(rt & 7) << 18,
                b'C' => u32::from(sa & 7) << 8,
                b'h' | b'k' => value << 6,
                b'i' | b'u' => value & 0xffff,
                b'b' => (value.wrapping_sub(address.wrapping_add(4)) >> 2) & 0xffff,
                b'j' => (value >> 2) & 0x03ff_ffff,
                _ => 0,
            }
        })
    }
}
