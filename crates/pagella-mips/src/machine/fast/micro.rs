//! The quick interpreter's instructions.

use super::slot_of;
use crate::isa::registers::{HI, LO};
use crate::layout::TEXT;
use crate::machine::cpu::Registers;
use crate::machine::memory::Memory;

/// Fewer than the basic instructions, since several of those are the same thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Kind {
    Add, Addi, Addu, Addiu, Sub, Subu, And, Andi, Or, Ori, Xor, Xori, Nor,
    Slt, Slti, Sltu, Sltiu, Sll, Srl, Sra, Sllv, Srlv, Srav, Clz, Movn, Movz,
    Mul, Multu, Div, Divu,
    Lw, Lh, Lhu, Lb, Lbu, Sw, Sh, Sb,
    Beq, Bne, Blt, Bge, J, Jal, Jr,
    /// Left to the exact interpreter.
    HandOver,
}

/// `d = s op t` or `d = s op value`. A store takes `t`; a jump's `value` is a slot.
#[derive(Clone, Copy, Debug)]
pub struct Micro {
    pub kind: Kind,
    pub d: u8,
    pub s: u8,
    pub t: u8,
    pub value: u32,
}

pub enum Next {
    Following,
    Slot(usize),
}

impl Micro {
    pub const HAND_OVER: Self = Self {
        kind: Kind::HandOver,
        d: 0,
        s: 0,
        t: 0,
        value: 0,
    };

    /// Runs as `kind` in `slot`, one of `slots`. `None` means that nothing changed, and the exact
    /// interpreter must run it.
    #[inline(always)]
    pub fn execute(
        &self,
        kind: Kind,
        slot: usize,
        slots: usize,
        registers: &mut Registers,
        memory: &mut Memory,
    ) -> Option<Next> {
        let value = self.value;
        let (s, t) = (
            registers[usize::from(self.s)],
            registers[usize::from(self.t)],
        );
        let address = s.wrapping_add(value);
        let branch = |taken| {
            Some(if taken {
                Next::Slot(value as usize)
            } else {
                Next::Following
            })
        };
        let stored = |()| Next::Following;
        let mut accumulate = |high, low| {
            registers[usize::from(HI)] = high;
            registers[usize::from(LO)] = low;
            low
        };
        let result = match kind {
            Kind::Add => (s as i32).checked_add(t as i32)? as u32,
            Kind::Addi => (s as i32).checked_add(value as i32)? as u32,
            Kind::Sub => (s as i32).checked_sub(t as i32)? as u32,
            Kind::Addu => s.wrapping_add(t),
            Kind::Addiu => s.wrapping_add(value),
            Kind::Subu => s.wrapping_sub(t),
            Kind::And => s & t,
            Kind::Andi => s & value,
            Kind::Or => s | t,
            Kind::Ori => s | value,
            Kind::Xor => s ^ t,
            Kind::Xori => s ^ value,
            Kind::Nor => !(s | t),
            Kind::Slt => ((s as i32) < t as i32).into(),
            Kind::Slti => ((s as i32) < value as i32).into(),
            Kind::Sltu => (s < t).into(),
            Kind::Sltiu => (s < value).into(),
            Kind::Sll => s.wrapping_shl(value),
            Kind::Srl => s.wrapping_shr(value),
            Kind::Sra => (s as i32).wrapping_shr(value) as u32,
            Kind::Sllv => s.wrapping_shl(t),
            Kind::Srlv => s.wrapping_shr(t),
            Kind::Srav => (s as i32).wrapping_shr(t) as u32,
            Kind::Clz => s.leading_zeros(),
            Kind::Movn => {
                if t != 0 {
                    s
                } else {
                    registers[usize::from(self.d)]
                }
            }
            Kind::Movz => {
                if t == 0 {
                    s
                } else {
                    registers[usize::from(self.d)]
                }
            }
            Kind::Mul => {
                let product = i64::from(s as i32) * i64::from(t as i32);
                accumulate((product >> 32) as u32, product as u32)
            }
            Kind::Multu => {
                let product = u64::from(s) * u64::from(t);
                accumulate((product >> 32) as u32, product as u32)
            }
            Kind::Div => accumulate(
                (s as i32).checked_rem(t as i32)? as u32,
                (s as i32 / t as i32) as u32,
            ),
            Kind::Divu => accumulate(s.checked_rem(t)?, s / t),
            Kind::Lw => u32::from_le_bytes(memory.user_read(address)?),
            Kind::Lh => i16::from_le_bytes(memory.user_read(address)?) as u32,
            Kind::Lhu => u16::from_le_bytes(memory.user_read(address)?).into(),
            Kind::Lb => i8::from_le_bytes(memory.user_read(address)?) as u32,
            Kind::Lbu => u8::from_le_bytes(memory.user_read(address)?).into(),
            Kind::Sw => return memory.user_write(address, t.to_le_bytes()).map(stored),
            Kind::Sh => {
                return memory
                    .user_write(address, (t as u16).to_le_bytes())
                    .map(stored);
            }
            Kind::Sb => return memory.user_write(address, [t as u8]).map(stored),
            Kind::Beq => return branch(s == t),
            Kind::Bne => return branch(s != t),
            Kind::Blt => return branch((s as i32) < t as i32),
            Kind::Bge => return branch(s as i32 >= t as i32),
            Kind::J => return branch(true),
            Kind::Jal => {
                registers[usize::from(self.d)] = TEXT + 4 * (slot as u32 + 1);
                return branch(true);
            }
            Kind::Jr => {
                let target = slot_of(s);
                return (target < slots && target != slot).then_some(Next::Slot(target));
            }
            Kind::HandOver => return None,
        };
        registers[usize::from(self.d)] = result;
        Some(Next::Following)
    }
}
