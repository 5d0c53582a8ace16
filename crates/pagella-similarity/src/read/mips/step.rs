//! What an instruction does, whichever of its spellings was used.

use pagella_mips::Instruction;

pub const V0: u8 = 2;
pub const A0: u8 = 4;
pub const SP: u8 = 29;
pub const RA: u8 = 31;
pub const HI: u8 = 32;
pub const LO: u8 = 33;
pub const REGISTERS: usize = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Register(u8),
    Constant(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Op {
    Nothing,
    /// Stands after the last instruction.
    End,
    Set, Add, Subtract, Multiply, And, Or, Xor, Nor, ShiftLeft, ShiftRight, Less,
    /// Leaves the remainder in HI as well.
    Divide,
    Remainder,
    /// Of this many bytes, at a base and an offset.
    Load(u8), Store(u8),
    IfEqual, IfNotEqual, IfLess, IfNotLess,
    Jump, Call, Return,
    /// A jump or a call through a register.
    Indirect,
    /// The service, then its arguments.
    Syscall,
    /// Floating point and the like: kept as it is.
    Other(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub op: Op,
    pub result: Option<u8>,
    pub operands: [Option<Operand>; 3],
    /// The place of the step that it may go to.
    pub target: Option<usize>,
}

impl Step {
    pub const NOTHING: Self = Self {
        op: Op::Nothing,
        result: None,
        operands: [None; 3],
        target: None,
    };

    pub fn new(op: Op, result: Option<u8>, given: &[Operand]) -> Self {
        let operands = [0, 1, 2].map(|at| given.get(at).copied());
        Self {
            op,
            result,
            operands,
            target: None,
        }
    }

    /// `place` finds the step at an address.
    pub fn decode(instruction: &Instruction, place: impl Fn(u32) -> usize) -> Self {
        let (address, mnemonic, word) =
            (instruction.address, instruction.mnemonic, instruction.word);
        use Operand::{Constant, Register};
        let [rs, rt, rd, amount] = [21, 16, 11, 6].map(|shift| (word >> shift & 31) as u8);
        let read = |number| {
            if number == 0 {
                Constant(0)
            } else {
                Register(number)
            }
        };
        let (s, t, amount) = (read(rs), read(rt), Constant(amount.into()));
        let (signed, unsigned) = (
            Constant((word as i16).into()),
            Constant((word as u16).into()),
        );
        let write = |op, result, operands: &[Operand]| match result {
            0 => Self::NOTHING,
            _ => Self::new(op, Some(result), operands),
        };
        let go = |op, operands: &[Operand]| Self {
            target: Some(place(match mnemonic {
                "j" | "jal" => address & 0xf000_0000 | (word & 0x03ff_ffff) << 2,
                _ => address.wrapping_add_signed(4 + 4 * i32::from(word as i16)),
            })),
            ..Self::new(op, None, operands)
        };
        let width = match mnemonic {
            "lb" | "lbu" | "sb" => 1,
            "lh" | "lhu" | "sh" => 2,
            _ => 4,
        };
        match mnemonic {
            "nop" | "break" => Self::NOTHING,
            "add" | "addu" => write(Op::Add, rd, &[s, t]),
            "addi" | "addiu" => write(Op::Add, rt, &[s, signed]),
            "sub" | "subu" => write(Op::Subtract, rd, &[s, t]),
            "and" => write(Op::And, rd, &[s, t]),
            "andi" => write(Op::And, rt, &[s, unsigned]),
            "or" => write(Op::Or, rd, &[s, t]),
            "ori" => write(Op::Or, rt, &[s, unsigned]),
            "xor" => write(Op::Xor, rd, &[s, t]),
            "xori" => write(Op::Xor, rt, &[s, unsigned]),
            "nor" => write(Op::Nor, rd, &[s, t]),
            "slt" | "sltu" => write(Op::Less, rd, &[s, t]),
            "slti" | "sltiu" => write(Op::Less, rt, &[s, signed]),
            "lui" => write(Op::Set, rt, &[Constant((word << 16) as i32)]),
            "sll" => write(Op::ShiftLeft, rd, &[t, amount]),
            "sllv" => write(Op::ShiftLeft, rd, &[t, s]),
            "srl" | "sra" => write(Op::ShiftRight, rd, &[t, amount]),
            "srlv" | "srav" => write(Op::ShiftRight, rd, &[t, s]),
            "mul" => write(Op::Multiply, rd, &[s, t]),
            "mult" | "multu" => write(Op::Multiply, LO, &[s, t]),
            "div" | "divu" => write(Op::Divide, LO, &[s, t]),
            "mflo" => write(Op::Set, rd, &[Register(LO)]),
            "mfhi" => write(Op::Set, rd, &[Register(HI)]),
            "lb" | "lbu" | "lh" | "lhu" | "lw" => write(Op::Load(width), rt, &[s, signed]),
            "sb" | "sh" | "sw" => Self::new(Op::Store(width), None, &[s, signed, t]),
            "beq" => go(Op::IfEqual, &[s, t]),
            "bne" => go(Op::IfNotEqual, &[s, t]),
            "bltz" => go(Op::IfLess, &[s, Constant(0)]),
            "bgez" => go(Op::IfNotLess, &[s, Constant(0)]),
            "blez" => go(Op::IfLess, &[s, Constant(1)]),
            "bgtz" => go(Op::IfNotLess, &[s, Constant(1)]),
            "bc1f" | "bc1t" => go(Op::Other("bc1"), &[]),
            "j" => go(Op::Jump, &[]),
            "jal" | "bgezal" | "bltzal" => go(Op::Call, &[]),
            "jr" if rs == RA => Self::new(Op::Return, None, &[s]),
            "jr" | "jalr" => Self::new(Op::Indirect, None, &[s]),
            "syscall" => Self::new(Op::Syscall, None, &[V0, A0, A0 + 1].map(Register)),
            "mfc0" | "mfc1" => write(Op::Other(mnemonic), rt, &[]),
            "mtc0" | "mtc1" => Self::new(Op::Other(mnemonic), None, &[t]),
            "lwc1" | "ldc1" | "swc1" | "sdc1" => Self::new(Op::Other(mnemonic), None, &[s]),
            "clz" | "clo" => write(Op::Other(mnemonic), rd, &[s]),
            "movn" | "movz" => write(Op::Other(mnemonic), rd, &[s, t, read(rd)]),
            _ if mnemonic.contains('.') => Self::new(Op::Other(mnemonic), None, &[]),
            _ => Self::new(Op::Other(mnemonic), None, &[s, t]),
        }
    }

    pub fn falls_through(&self) -> bool {
        let exits = matches!(self.operands[0], Some(Operand::Constant(10 | 17)));
        !(matches!(self.op, Op::Jump | Op::Return | Op::End) || self.op == Op::Syscall && exits)
    }

    pub fn has_effect(&self) -> bool {
        matches!(self.op, Op::Store(_) | Op::Return | Op::Indirect)
            || self.op == Op::Syscall && self.falls_through()
    }

    /// One bit for each register that it reads. HI counts as LO, which the same steps write.
    pub fn reads(&self) -> u64 {
        let bit = |operand| match operand {
            Operand::Register(HI) => 1 << LO,
            Operand::Register(number) => 1 << number,
            Operand::Constant(_) => 0,
        };
        (self.operands.into_iter().flatten()).fold(0, |all, operand| all | bit(operand))
    }
}

impl Op {
    /// The branch that is taken when this one is not.
    pub fn opposite(self) -> Option<Self> {
        match self {
            Self::IfEqual => Some(Self::IfNotEqual),
            Self::IfNotEqual => Some(Self::IfEqual),
            Self::IfLess => Some(Self::IfNotLess),
            Self::IfNotLess => Some(Self::IfLess),
            _ => None,
        }
    }
}

/// Whether a constant lies where MARS puts code or static data.
pub fn is_address(value: i32) -> bool {
    matches!(value, 0x0040_0000..0x0048_0000 | 0x1000_0000..0x1040_0000)
}
