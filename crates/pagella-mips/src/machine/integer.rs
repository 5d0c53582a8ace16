//! What each instruction does, apart from loads, stores and floating-point arithmetic.

use super::Flow;
use super::cpu::Cpu;
use super::memory::Memory;
use crate::Cause;
use crate::isa::registers::{HI, LO, RA};
use crate::isa::{Basic, Op, Relation};

impl Cpu {
    /// `link` is the address that a call saves.
    #[inline(always)]
    pub fn execute(
        &mut self,
        basic: &Basic,
        link: u32,
        memory: &mut Memory,
    ) -> Result<Flow, Cause> {
        let Basic {
            op,
            rs,
            rt,
            rd,
            value,
            ..
        } = *basic;
        let (s, t) = (self.get(rs), self.get(rt));
        let signed_product = || (i64::from(s as i32) * i64::from(t as i32)) as u64;
        let product = || u64::from(s) * u64::from(t);
        let checked =
            |result: Option<i32>| result.map(|result| result as u32).ok_or(Cause::Overflow);
        let branch = |taken: bool| Ok(if taken { Flow::Jump(value) } else { Flow::Next });
        match op {
            Op::Nop => {}
            Op::Add => self.set(rd, checked((s as i32).checked_add(t as i32))?),
            Op::Sub => self.set(rd, checked((s as i32).checked_sub(t as i32))?),
            Op::Addi => self.set(rt, checked((s as i32).checked_add(value as i32))?),
            Op::Addu => self.set(rd, s.wrapping_add(t)),
            Op::Subu => self.set(rd, s.wrapping_sub(t)),
            Op::Addiu => self.set(rt, s.wrapping_add(value)),
            Op::And => self.set(rd, s & t),
            Op::Or => self.set(rd, s | t),
            Op::Xor => self.set(rd, s ^ t),
            Op::Nor => self.set(rd, !(s | t)),
            Op::Andi => self.set(rt, s & value),
            Op::Ori => self.set(rt, s | value),
            Op::Xori => self.set(rt, s ^ value),
            Op::Lui => self.set(rt, value << 16),
            Op::Slt => self.set(rd, Relation::Lt.holds(s, t).into()),
            Op::Sltu => self.set(rd, (s < t).into()),
            Op::Slti => self.set(rt, Relation::Lt.holds(s, value).into()),
            Op::Sltiu => self.set(rt, (s < value).into()),
            Op::Sll => self.set(rd, t.wrapping_shl(value)),
            Op::Srl => self.set(rd, t.wrapping_shr(value)),
            Op::Sra => self.set(rd, (t as i32).wrapping_shr(value) as u32),
            Op::Sllv => self.set(rd, t.wrapping_shl(s)),
            Op::Srlv => self.set(rd, t.wrapping_shr(s)),
            Op::Srav => self.set(rd, (t as i32).wrapping_shr(s) as u32),
            Op::Clo => self.set(rd, s.leading_ones()),
            Op::Clz => self.set(rd, s.leading_zeros()),

            Op::Mul => {
                self.set_accumulator(signed_product());
                self.set(rd, self.get(LO));
            }
            Op::Mult => self.set_accumulator(signed_product()),
            Op::Multu => self.set_accumulator(product()),
            Op::Madd => self.set_accumulator(self.accumulator().wrapping_add(signed_product())),
            Op::Maddu => self.set_accumulator(self.accumulator().wrapping_add(product())),
            Op::Msub => self.set_accumulator(self.accumulator().wrapping_sub(signed_product())),
            Op::Msubu => self.set_accumulator(self.accumulator().wrapping_sub(product())),
            Op::Div | Op::Divu if t == 0 => {}
            Op::Div => {
                self.set(HI, (s as i32).wrapping_rem(t as i32) as u32);
                self.set(LO, (s as i32).wrapping_div(t as i32) as u32);
            }
            Op::Divu => {
                self.set(HI, s % t);
                self.set(LO, s / t);
            }
            Op::Mfhi => self.set(rd, self.get(HI)),
            Op::Mflo => self.set(rd, self.get(LO)),
            Op::Mthi => self.set(HI, s),
            Op::Mtlo => self.set(LO, s),

            Op::Movn if t != 0 => self.set(rd, s),
            Op::Movz if t == 0 => self.set(rd, s),
            Op::Movt if self.flag(rt) => self.set(rd, s),
            Op::Movf if !self.flag(rt) => self.set(rd, s),
            Op::Movn | Op::Movz | Op::Movt | Op::Movf => {}

            Op::Beq => return branch(s == t),
            Op::Bne => return branch(s != t),
            Op::Bgez => return branch(s as i32 >= 0),
            Op::Bgtz => return branch(s as i32 > 0),
            Op::Blez => return branch(s as i32 <= 0),
            Op::Bltz => return branch((s as i32) < 0),
            Op::Bc1t => return branch(self.flag(rt)),
            Op::Bc1f => return branch(!self.flag(rt)),
            Op::J => return branch(true),
            Op::Jr => return Ok(Flow::JumpRegister(s)),
            Op::Bgezal if (s as i32) < 0 => {}
            Op::Bltzal if s as i32 >= 0 => {}
            Op::Jal | Op::Bgezal | Op::Bltzal => {
                self.set(RA, link);
                return Ok(Flow::Call {
                    target: value,
                    link,
                });
            }
            Op::Jalr => {
                // MARS links first, so `jalr $ra` goes to the next instruction.
                self.set(rd, link);
                return Ok(Flow::Call {
                    target: self.get(rs),
                    link,
                });
            }

            Op::Syscall => return Ok(Flow::Syscall),
            Op::Eret => return Ok(Flow::Switch(self.leave_exception())),
            Op::Break => return Err(Cause::Break { code: value }),
            Op::BreakOnZero => return Err(Cause::DivisionByZero),
            Op::BreakOnOverflow => return Err(Cause::ProductOverflow),
            Op::Trap(relation) if relation.holds(s, t) => return Err(Cause::Trap),
            Op::TrapImmediate(relation) if relation.holds(s, value) => return Err(Cause::Trap),
            Op::Trap(_) | Op::TrapImmediate(_) => {}
            Op::Mfc0 => self.set(rt, self.control(rd)),
            Op::Mtc0 => self.set_control(rd, t),

            Op::Mfc1 => self.set(rt, self.float[usize::from(rd)]),
            Op::Mtc1 => self.float[usize::from(rd)] = t,
            Op::Single(operation) => self.execute_float::<f32>(operation, basic)?,
            Op::Double(operation) => self.execute_float::<f64>(operation, basic)?,

            Op::Lb
            | Op::Lbu
            | Op::Lh
            | Op::Lhu
            | Op::Lw
            | Op::Ll
            | Op::Lwl
            | Op::Lwr
            | Op::Lwc1
            | Op::Ldc1 => {
                self.load(op, rt, s.wrapping_add(value), memory)?;
            }
            Op::Sb | Op::Sh | Op::Sw | Op::Sc | Op::Swl | Op::Swr | Op::Swc1 | Op::Sdc1 => {
                self.store(op, rt, s.wrapping_add(value), memory)?;
            }
        }
        Ok(Flow::Next)
    }
}

impl Relation {
    fn holds(self, a: u32, b: u32) -> bool {
        match self {
            Self::Eq => a == b,
            Self::Ne => a != b,
            Self::Ge => a as i32 >= b as i32,
            Self::Lt => (a as i32) < b as i32,
            Self::Geu => a >= b,
            Self::Ltu => a < b,
        }
    }
}
