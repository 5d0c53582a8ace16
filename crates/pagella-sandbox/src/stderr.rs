//! What is kept of a program's standard error: how it begins, and how it ends.

use std::collections::VecDeque;
use std::io::{self, Write};

const HEAD: usize = 64 << 10;
const TAIL: usize = 16 << 10;

/// Takes any number of bytes, and keeps the first and the last.
#[derive(Default)]
pub struct Ends {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    is_cut: bool,
}

impl Ends {
    pub fn finish(mut self) -> Vec<u8> {
        if self.is_cut {
            self.head.extend("\n…\n".as_bytes());
        }
        self.head.extend(self.tail);
        self.head
    }
}

impl Write for Ends {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let (first, rest) = bytes.split_at(bytes.len().min(HEAD - self.head.len()));
        self.head.extend(first);
        self.tail.extend(rest);
        let excess = self.tail.len().saturating_sub(TAIL);
        self.tail.drain(..excess);
        self.is_cut |= excess > 0;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
