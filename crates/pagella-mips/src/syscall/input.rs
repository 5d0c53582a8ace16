//! Standard input, through two buffers as in MARS: the syscalls that read a line take up to
//! 8 KiB at a time, which a later read of descriptor 0 never sees.

use std::borrow::Cow;
use std::ops::Range;

use crate::machine::memory::Memory;
use crate::{Cause, Console, Width, layout};

const CHUNK: usize = 8192;
const MAX_LINE: usize = layout::SEGMENT as usize;

#[derive(Default)]
pub struct Input {
    chunk: Vec<u8>,
    unread: Range<usize>,
    /// The last line ended in CR, so an LF that follows is part of its ending.
    after_carriage_return: bool,
    scratch: Vec<u8>,
}

impl Input {
    pub fn reset(&mut self) {
        self.unread = 0..0;
        self.after_carriage_return = false;
    }

    /// The next line, without its ending.
    pub fn line(&mut self, console: &mut dyn Console) -> Result<Cow<'_, str>, Cause> {
        self.scratch.clear();
        loop {
            if self.unread.is_empty() {
                self.chunk.resize(CHUNK, 0);
                self.unread = 0..console.read(&mut self.chunk);
            }
            let Some(index) = self.unread.next() else {
                if self.scratch.is_empty() {
                    return Err(Cause::EndOfInput);
                }
                break;
            };
            let byte = self.chunk[index];
            let after_carriage_return =
                std::mem::replace(&mut self.after_carriage_return, byte == b'\r');
            match byte {
                b'\n' if after_carriage_return => {}
                b'\n' | b'\r' => break,
                _ if self.scratch.len() == MAX_LINE => return Err(Cause::LineTooLong),
                _ => self.scratch.push(byte),
            }
        }
        Ok(String::from_utf8_lossy(&self.scratch))
    }

    /// Up to `wanted` bytes, as they come.
    pub fn raw(&mut self, console: &mut dyn Console, wanted: usize) -> &[u8] {
        // One byte more than any segment holds is enough to fault.
        let wanted = wanted.min(MAX_LINE + 1);
        if self.scratch.len() < wanted {
            self.scratch.resize(wanted, 0);
        }
        let length = if wanted == 0 {
            0
        } else {
            console.read(&mut self.scratch[..wanted])
        };
        &self.scratch[..length]
    }
}

/// Syscall 8: as much of the line and a newline as `size` holds before a zero byte.
pub fn store_line(line: &str, address: u32, size: i32, memory: &mut Memory) -> Result<(), Cause> {
    let Ok(room) = usize::try_from(size.wrapping_sub(1)) else {
        return Ok(());
    };
    let units = line
        .encode_utf16()
        .chain([b'\n'.into()])
        .take(room)
        .chain([0]);
    (0..).zip(units).try_for_each(|(offset, unit)| {
        memory.write(address.wrapping_add(offset), Width::Byte, unit.into())
    })
}
