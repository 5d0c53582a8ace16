//! Where a running program reads and prints.

use std::io::{self, Read};

/// One of a program's two outputs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    /// The print syscalls and file descriptor 1.
    Output,
    /// File descriptor 2.
    Error,
}

/// The other side of a program that runs interactively.
pub trait Console {
    /// Waits for input and returns how many bytes it put in `buffer`: 0 at the end of input.
    /// A console that buffers its output should flush it first.
    fn read(&mut self, buffer: &mut [u8]) -> usize;

    /// Takes what the program printed. An error ends the run as the output limit does.
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()>;
}

/// A console whose input is known beforehand and whose output is kept.
#[derive(Default)]
pub(crate) struct Recorded<'a> {
    pub input: &'a [u8],
    pub output: Vec<u8>,
    pub error_output: Vec<u8>,
}

impl Console for Recorded<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        self.input.read(buffer).unwrap_or(0)
    }

    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        match stream {
            Stream::Output => self.output.extend_from_slice(bytes),
            Stream::Error => self.error_output.extend_from_slice(bytes),
        }
        Ok(())
    }
}
