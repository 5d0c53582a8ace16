//! Printing, within the output limit.

use std::fmt::{Arguments, Write};

use super::Stop;
use crate::{Console, Stream};

#[derive(Default)]
pub struct Output {
    /// How many more bytes may be printed.
    pub room: usize,
    scratch: String,
}

impl Output {
    pub fn raw(
        &mut self,
        console: &mut dyn Console,
        stream: Stream,
        bytes: &[u8],
    ) -> Result<(), Stop> {
        let kept = bytes.len().min(self.room);
        self.room -= kept;
        match console.write(stream, &bytes[..kept]) {
            Ok(()) if kept == bytes.len() => Ok(()),
            _ => Err(Stop::OutputLimit),
        }
    }

    /// Prints each byte as the Latin-1 character, in UTF-8.
    pub fn text(&mut self, console: &mut dyn Console, bytes: &[u8]) -> Result<(), Stop> {
        if bytes.is_ascii() {
            return self.raw(console, Stream::Output, bytes);
        }
        let text: String = bytes.iter().copied().map(char::from).collect();
        self.raw(console, Stream::Output, text.as_bytes())
    }

    pub fn format(&mut self, console: &mut dyn Console, value: Arguments) -> Result<(), Stop> {
        let mut scratch = std::mem::take(&mut self.scratch);
        scratch.clear();
        scratch.write_fmt(value).expect("a string takes any number");
        let printed = self.raw(console, Stream::Output, scratch.as_bytes());
        self.scratch = scratch;
        printed
    }
}
