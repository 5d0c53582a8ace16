//! Floating-point instructions.

use super::cpu::Cpu;
use super::transfer::even;
use crate::Cause;
use crate::isa::{Basic, Float};

/// Single or double. Arithmetic is done on doubles and rounded once more, which for these
/// operations gives exactly the single-precision result.
pub trait Precision {
    type Other: Precision;
    const SIGN: u64;
    fn bits(cpu: &Cpu, register: u8) -> Result<u64, Cause>;
    fn set_bits(cpu: &mut Cpu, register: u8, bits: u64) -> Result<(), Cause>;
    fn decode(bits: u64) -> f64;
    /// Every NaN becomes the same one, whatever the host's processor makes.
    fn encode(value: f64) -> u64;
}

impl Precision for f32 {
    type Other = f64;
    const SIGN: u64 = 1 << 31;

    fn bits(cpu: &Cpu, register: u8) -> Result<u64, Cause> {
        Ok(cpu.float[usize::from(register)].into())
    }

    fn set_bits(cpu: &mut Cpu, register: u8, bits: u64) -> Result<(), Cause> {
        cpu.float[usize::from(register)] = bits as u32;
        Ok(())
    }

    fn decode(bits: u64) -> f64 {
        f32::from_bits(bits as u32).into()
    }

    fn encode(value: f64) -> u64 {
        if value.is_nan() {
            0x7fc0_0000
        } else {
            (value as f32).to_bits().into()
        }
    }
}

impl Precision for f64 {
    type Other = f32;
    const SIGN: u64 = 1 << 63;

    fn bits(cpu: &Cpu, register: u8) -> Result<u64, Cause> {
        Ok(cpu.pair(even(register)?))
    }

    fn set_bits(cpu: &mut Cpu, register: u8, bits: u64) -> Result<(), Cause> {
        cpu.set_pair(even(register)?, bits);
        Ok(())
    }

    fn decode(bits: u64) -> f64 {
        f64::from_bits(bits)
    }

    fn encode(value: f64) -> u64 {
        if value.is_nan() {
            0x7ff8 << 48
        } else {
            value.to_bits()
        }
    }
}

impl Cpu {
    pub fn execute_float<P: Precision>(
        &mut self,
        operation: Float,
        basic: &Basic,
    ) -> Result<(), Cause> {
        let Basic {
            rt: ft,
            rd: fs,
            sa: fd,
            ..
        } = *basic;
        if operation == Float::FromWord {
            return P::set_bits(
                self,
                fd,
                P::encode((self.float[usize::from(fs)] as i32).into()),
            );
        }
        let bits = P::bits(self, fs)?;
        let s = P::decode(bits);
        let t = || P::bits(self, ft).map(P::decode);
        let moved = |condition| P::bits(self, fd).map(|kept| if condition { bits } else { kept });
        let result = match operation {
            Float::Add => P::encode(s + t()?),
            Float::Sub => P::encode(s - t()?),
            Float::Mul => P::encode(s * t()?),
            Float::Div => P::encode(s / t()?),
            Float::Sqrt => P::encode(s.sqrt()),
            Float::Abs => bits & !P::SIGN,
            Float::Neg => bits ^ P::SIGN,
            Float::Mov | Float::FromWord => bits,
            Float::Movt => moved(self.flag(ft))?,
            Float::Movf => moved(!self.flag(ft))?,
            Float::Movn => moved(self.get(ft) != 0)?,
            Float::Movz => moved(self.get(ft) == 0)?,
            Float::Eq | Float::Lt | Float::Le => {
                let t = t()?;
                self.set_flag(
                    fd,
                    operation != Float::Lt && s == t || operation != Float::Eq && s < t,
                );
                return Ok(());
            }
            Float::ToOtherPrecision => return P::Other::set_bits(self, fd, P::Other::encode(s)),
            Float::ToWord => return f32::set_bits(self, fd, s as i32 as u64),
            Float::Round => return self.set_whole(fd, s, s.round_ties_even()),
            Float::Trunc => return self.set_whole(fd, s, s.trunc()),
            Float::Ceil => return self.set_whole(fd, s, s.ceil()),
            Float::Floor => return self.set_whole(fd, s, s.floor()),
        };
        P::set_bits(self, fd, result)
    }

    /// Unlike `cvt.w`, these give the highest integer for NaN and for anything out of range.
    fn set_whole(&mut self, fd: u8, exact: f64, rounded: f64) -> Result<(), Cause> {
        let in_range = (f64::from(i32::MIN)..=f64::from(i32::MAX)).contains(&exact);
        f32::set_bits(
            self,
            fd,
            if in_range { rounded as i32 } else { i32::MAX } as u64,
        )
    }
}
