//! Loads and stores.

use super::cpu::Cpu;
use super::memory::Memory;
use crate::isa::Op;
use crate::{Cause, Width};

impl Cpu {
    pub fn load(&mut self, op: Op, rt: u8, address: u32, memory: &Memory) -> Result<(), Cause> {
        match op {
            Op::Lb => self.set(rt, memory.read(address, Width::Byte)? as i8 as u32),
            Op::Lbu => self.set(rt, memory.read(address, Width::Byte)? as u32),
            Op::Lh => self.set(rt, memory.read(address, Width::Half)? as i16 as u32),
            Op::Lhu => self.set(rt, memory.read(address, Width::Half)? as u32),
            Op::Lwl | Op::Lwr => {
                let mut bytes = self.get(rt).to_le_bytes();
                for (address, byte) in partial_word(address, op == Op::Lwl) {
                    bytes[byte] = memory.read(address, Width::Byte)? as u8;
                }
                self.set(rt, u32::from_le_bytes(bytes));
            }
            Op::Lwc1 => self.float[usize::from(rt)] = memory.read(address, Width::Word)? as u32,
            Op::Ldc1 => self.set_pair(even(rt)?, memory.read(address, Width::Double)?),
            _ => self.set(rt, memory.read(address, Width::Word)? as u32),
        }
        Ok(())
    }

    pub fn store(
        &mut self,
        op: Op,
        rt: u8,
        address: u32,
        memory: &mut Memory,
    ) -> Result<(), Cause> {
        let value = self.get(rt);
        match op {
            Op::Sb => memory.write(address, Width::Byte, value.into()),
            Op::Sh => memory.write(address, Width::Half, value.into()),
            Op::Sc => memory
                .write(address, Width::Word, value.into())
                .map(|()| self.set(rt, 1)),
            Op::Swl | Op::Swr => {
                partial_word(address, op == Op::Swl).try_for_each(|(address, byte)| {
                    memory.write(address, Width::Byte, value.to_le_bytes()[byte].into())
                })
            }
            Op::Swc1 => memory.write(address, Width::Word, self.float[usize::from(rt)].into()),
            Op::Sdc1 => memory.write(address, Width::Double, self.pair(even(rt)?)),
            _ => memory.write(address, Width::Word, value.into()),
        }
    }
}

pub fn even(register: u8) -> Result<u8, Cause> {
    if register.is_multiple_of(2) {
        Ok(register)
    } else {
        Err(Cause::OddRegister)
    }
}

/// The addresses that `lwl` or `lwr` touches, each with its byte of the register. The remainder
/// is signed, as in MARS, where these instructions misbehave in kernel space.
fn partial_word(address: u32, left: bool) -> impl Iterator<Item = (u32, usize)> {
    let remainder = address as i32 % 4;
    let last = if left { remainder } else { 3 - remainder };
    (0..=last).map(move |step| match left {
        true => (address.wrapping_add_signed(-step), 3 - step as usize),
        false => (address.wrapping_add_signed(step), step as usize % 4),
    })
}
