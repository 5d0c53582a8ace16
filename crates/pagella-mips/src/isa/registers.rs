//! Register names and numbers.

pub const ZERO: u8 = 0;
pub const AT: u8 = 1;
pub const V0: u8 = 2;
pub const A0: u8 = 4;
pub const A1: u8 = 5;
pub const A2: u8 = 6;
pub const GP: u8 = 28;
pub const SP: u8 = 29;
pub const RA: u8 = 31;
/// HI and LO live beside the general registers, so that moving them is an ordinary move.
pub const HI: u8 = 32;
pub const LO: u8 = 33;
/// Takes what is written to `$zero`.
pub const DISCARD: u8 = 34;

/// The number of the general register with this name, given without its `$`.
pub fn named(name: &str) -> Option<u8> {
    Some(match *name.as_bytes() {
        [b'z', b'e', b'r', b'o'] => ZERO,
        [b'a', b't'] => AT,
        [b'v', n @ b'0'..=b'1'] => V0 + (n - b'0'),
        [b'a', n @ b'0'..=b'3'] => A0 + (n - b'0'),
        [b't', n @ b'0'..=b'7'] => 8 + (n - b'0'),
        [b's', n @ b'0'..=b'7'] => 16 + (n - b'0'),
        [b't', n @ b'8'..=b'9'] => 24 + (n - b'8'),
        [b'k', n @ b'0'..=b'1'] => 26 + (n - b'0'),
        [b'g', b'p'] => GP,
        [b's', b'p'] => SP,
        [b'f', b'p'] => 30,
        [b'r', b'a'] => RA,
        _ => return None,
    })
}
