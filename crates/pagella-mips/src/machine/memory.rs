//! Data, heap and stack in one flat array.

use crate::layout::{self, FLAT, Image, PAGE};
use crate::{Access, Cause, Width};

const PAGES: usize = FLAT / PAGE;

pub struct Memory {
    /// Allocated zeroed, so the host backs only the pages that a program touches.
    bytes: Box<[u8; FLAT]>,
    /// The pages that differ from the program's image.
    dirty: [u8; PAGES],
}

impl Memory {
    pub fn new(image: &Image) -> Self {
        let bytes = vec![0; FLAT]
            .try_into()
            .expect("the vector has the array's length");
        let mut dirty = [0; PAGES];
        for &page in image.keys() {
            dirty[page] = 1;
        }
        Self { bytes, dirty }
    }

    pub fn reset(&mut self, image: &Image) {
        const GROUP: usize = 16;
        let (pages, _) = self.bytes.as_chunks_mut::<PAGE>();
        let (groups, _) = self.dirty.as_chunks_mut::<GROUP>();
        for (group, flags) in groups
            .iter_mut()
            .enumerate()
            .filter(|(_, flags)| **flags != [0; GROUP])
        {
            for page in (0..GROUP)
                .filter(|&page| flags[page] != 0)
                .map(|page| group * GROUP + page)
            {
                pages[page] = image.get(&page).map_or([0; PAGE], |content| **content);
            }
            *flags = [0; GROUP];
        }
    }

    /// An aligned read from data, heap or stack.
    #[inline(always)]
    pub fn user_read<const N: usize>(&self, address: u32) -> Option<[u8; N]> {
        let index = layout::user_index(address).filter(|index| index % N == 0)?;
        self.bytes[index..].first_chunk().copied()
    }

    /// An aligned write to data, heap or stack.
    #[inline(always)]
    pub fn user_write<const N: usize>(&mut self, address: u32, value: [u8; N]) -> Option<()> {
        let index = layout::user_index(address).filter(|index| index % N == 0)?;
        *self.bytes[index..].first_chunk_mut()? = value;
        self.dirty[index / PAGE] = 1;
        Some(())
    }

    /// Zero-extended.
    pub fn read(&self, address: u32, width: Width) -> Result<u64, Cause> {
        let index = locate(address, width, Access::Read)?;
        let bytes = self.bytes[index..][..width as usize].iter();
        Ok(bytes.rfold(0, |value, &byte| value << 8 | u64::from(byte)))
    }

    pub fn write(&mut self, address: u32, width: Width, value: u64) -> Result<(), Cause> {
        let index = locate(address, width, Access::Write)?;
        for (place, byte) in self.bytes[index..][..width as usize]
            .iter_mut()
            .zip(value.to_le_bytes())
        {
            *place = byte;
        }
        self.dirty[index / PAGE] = 1;
        Ok(())
    }

    /// Writes until the bytes or the segment end.
    pub fn write_bytes(&mut self, address: u32, bytes: &[u8]) -> Result<(), Cause> {
        (0..).zip(bytes).try_for_each(|(offset, &byte)| {
            self.write(address.wrapping_add(offset), Width::Byte, byte.into())
        })
    }

    /// The bytes from `address` to the end of its segment, and the error of reading one more.
    pub fn rest(&self, address: u32) -> (&[u8], Cause) {
        let length = layout::room(address);
        let bytes =
            layout::index(address).map_or(&[][..], |index| &self.bytes[index..][..length as usize]);
        (
            bytes,
            unmapped(address.wrapping_add(length), Width::Byte, Access::Read),
        )
    }

    /// The string at `address`, with an error if the segment ends before a zero byte does.
    pub fn string(&self, address: u32) -> (&[u8], Result<(), Cause>) {
        let (rest, beyond) = self.rest(address);
        match rest.iter().position(|&byte| byte == 0) {
            Some(length) => (&rest[..length], Ok(())),
            None => (rest, Err(beyond)),
        }
    }
}

fn locate(address: u32, width: Width, access: Access) -> Result<usize, Cause> {
    if address & (width as u32 - 1) != 0 {
        return Err(Cause::Unaligned {
            access,
            width,
            address,
        });
    }
    layout::index(address).ok_or_else(|| unmapped(address, width, access))
}

fn unmapped(address: u32, width: Width, access: Access) -> Cause {
    if layout::in_text(address) && address != layout::KERNEL_TEXT {
        Cause::TextAccess {
            access,
            width,
            address,
        }
    } else if (layout::STACK_BOTTOM - layout::SEGMENT..layout::STACK_BOTTOM).contains(&address) {
        Cause::StackOverflow { access, address }
    } else {
        Cause::OutOfRange {
            access,
            width,
            address,
        }
    }
}
