//! The registers.

use crate::isa::registers::{GP, HI, LO, SP};
use crate::layout;

/// As many as a `u8` can name, so that indexing needs no check.
pub type Registers = [u32; 256];

const BAD_ADDRESS: usize = 8;
const STATUS: usize = 12;
const CAUSE: usize = 13;
const EPC: usize = 14;
const EXCEPTION_LEVEL: u32 = 2;

pub struct Cpu {
    pub general: Registers,
    pub float: [u32; 32],
    /// The eight floating-point condition flags.
    pub flags: u8,
    control: [u32; 32],
}

impl Cpu {
    pub fn new() -> Self {
        let mut cpu = Self {
            general: [0; 256],
            float: [0; 32],
            flags: 0,
            control: [0; 32],
        };
        cpu.set(GP, layout::GLOBAL_POINTER);
        cpu.set(SP, layout::STACK_POINTER);
        cpu.control[STATUS] = 0xff11;
        cpu
    }

    pub fn get(&self, register: u8) -> u32 {
        self.general[usize::from(register)]
    }

    pub fn set(&mut self, register: u8, value: u32) {
        self.general[usize::from(register)] = value;
        self.general[0] = 0;
    }

    pub fn accumulator(&self) -> u64 {
        u64::from(self.get(HI)) << 32 | u64::from(self.get(LO))
    }

    pub fn set_accumulator(&mut self, value: u64) {
        self.set(HI, (value >> 32) as u32);
        self.set(LO, value as u32);
    }

    /// The bits of the double in an even register and the next.
    pub fn pair(&self, even: u8) -> u64 {
        let even = usize::from(even);
        u64::from(self.float[even + 1]) << 32 | u64::from(self.float[even])
    }

    pub fn set_pair(&mut self, even: u8, bits: u64) {
        let even = usize::from(even);
        (self.float[even], self.float[even + 1]) = (bits as u32, (bits >> 32) as u32);
    }

    /// A flag numbered above 7 reads as flag 0.
    pub fn flag(&self, number: u8) -> bool {
        self.flags >> if number < 8 { number } else { 0 } & 1 == 1
    }

    /// A flag numbered above 7 cannot be written.
    pub fn set_flag(&mut self, number: u8, value: bool) {
        if number < 8 {
            self.flags = self.flags & !(1 << number) | u8::from(value) << number;
        }
    }

    pub fn control(&self, register: u8) -> u32 {
        self.control[usize::from(register)]
    }

    /// Coprocessor 0 has four registers; the others stay zero.
    pub fn set_control(&mut self, register: u8, value: u32) {
        if let register @ (BAD_ADDRESS | STATUS | CAUSE | EPC) = usize::from(register) {
            self.control[register] = value;
        }
    }

    pub fn enter_exception(&mut self, code: u32, bad_address: Option<u32>, pc: u32) {
        if let Some(address) = bad_address {
            self.control[BAD_ADDRESS] = address;
        }
        self.control[CAUSE] = self.control[CAUSE] & 0xffff_fc83 | code << 2;
        self.control[EPC] = pc;
        self.control[STATUS] |= EXCEPTION_LEVEL;
    }

    /// Returns where to resume.
    pub fn leave_exception(&mut self) -> u32 {
        self.control[STATUS] &= !EXCEPTION_LEVEL;
        self.control[EPC]
    }
}
