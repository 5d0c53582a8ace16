//! MARS's default memory map, and its packing into one flat array.

use std::collections::BTreeMap;

/// The size of every segment but the device one.
pub const SEGMENT: u32 = 4 << 20;
pub const TEXT: u32 = 0x0040_0000;
pub const DATA_SEGMENT: u32 = 0x1000_0000;
pub const GLOBAL_POINTER: u32 = 0x1000_8000;
pub const DATA: u32 = 0x1001_0000;
pub const HEAP: u32 = 0x1004_0000;
pub const STACK_BOTTOM: u32 = 0x7fc0_0000;
pub const STACK_POINTER: u32 = 0x7fff_effc;
pub const KERNEL_TEXT: u32 = 0x8000_0000;
pub const HANDLER: u32 = 0x8000_0180;
pub const KERNEL_DATA: u32 = 0x9000_0000;
const DEVICES: u32 = 0xffff_0000;

pub const PAGE: usize = 4096;
/// The flat array holds data, stack, kernel data and devices, in that order.
pub const FLAT: usize = 3 * SEGMENT as usize + 0x1_0000;

/// The pages that the assembler filled, by their number in the flat array.
pub type Image = BTreeMap<usize, Box<[u8; PAGE]>>;

pub fn in_user_text(address: u32) -> bool {
    address.wrapping_sub(TEXT) < SEGMENT
}

pub fn in_text(address: u32) -> bool {
    in_user_text(address) || address.wrapping_sub(KERNEL_TEXT) < SEGMENT
}

/// The flat index of an address in the data segment or the stack. Bit 22 happens to tell the two
/// apart, so masking is enough. MARS ends the stack at the first byte of its last word.
#[inline(always)]
pub fn user_index(address: u32) -> Option<usize> {
    let valid = address.wrapping_sub(DATA_SEGMENT) < SEGMENT
        || address.wrapping_sub(STACK_BOTTOM) <= SEGMENT - 4;
    valid.then_some((address & (2 * SEGMENT - 1)) as usize)
}

/// The flat index of any address that can be read and written.
pub fn index(address: u32) -> Option<usize> {
    user_index(address).or_else(|| match address {
        _ if address.wrapping_sub(KERNEL_DATA) < SEGMENT => {
            Some((2 * SEGMENT + (address - KERNEL_DATA)) as usize)
        }
        DEVICES..=0xffff_fffe => Some((3 * SEGMENT + (address - DEVICES)) as usize),
        _ => None,
    })
}

/// How many bytes can be read from `address` on.
pub fn room(address: u32) -> u32 {
    let ends = [
        DATA_SEGMENT + SEGMENT,
        STACK_BOTTOM + SEGMENT - 3,
        KERNEL_DATA + SEGMENT,
        u32::MAX,
    ];
    let end = ends
        .into_iter()
        .find(|&end| address < end && index(address).is_some());
    end.map_or(0, |end| end - address)
}
