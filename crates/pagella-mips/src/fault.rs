//! Run-time errors, in plain words.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Location;

/// A run-time error that no handler took.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fault {
    /// What went wrong.
    pub cause: Cause,
    /// The line that did it. For a jump to a bad address, the line of the jump.
    pub location: Location,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Location { file, line, text } = &self.location;
        write!(f, "{file}:{line}: {}\n    {text}", self.cause)
    }
}

/// The direction of a memory access.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    /// A load.
    Read,
    /// A store.
    Write,
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Read => "read from",
            Self::Write => "written to",
        })
    }
}

/// The size of a memory access.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Width {
    /// One byte.
    Byte = 1,
    /// Two bytes.
    Half = 2,
    /// Four bytes.
    Word = 4,
    /// Eight bytes.
    Double = 8,
}

impl fmt::Display for Width {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Byte => "byte",
            Self::Half => "halfword",
            Self::Word => "word",
            Self::Double => "doubleword",
        })
    }
}

/// What went wrong. A cause can carry values that the program computed from its input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// An address was not a multiple of the size accessed.
    #[error("{width} {access} an address that is not a multiple of {} ({address:#010x})", *width as u8)]
    Unaligned {
        access: Access,
        width: Width,
        address: u32,
    },
    /// An address was in no segment.
    #[error("{width} {access} an address outside the program's memory ({address:#010x})")]
    OutOfRange {
        access: Access,
        width: Width,
        address: u32,
    },
    /// An address was just below the stack.
    #[error(
        "the stack grew past its 4 MiB ({address:#010x}); look for a recursion that never ends or a $sp that is never restored"
    )]
    StackOverflow { access: Access, address: u32 },
    /// An address was in a text segment.
    #[error(
        "{width} {access} the program's instructions ({address:#010x}); data belongs under .data"
    )]
    TextAccess {
        access: Access,
        width: Width,
        address: u32,
    },
    /// A jump led outside the text segments, or between two instructions.
    #[error("jump to an address that holds no instruction ({address:#010x}){}", jump_hint(*address))]
    BadJump { address: u32 },
    /// `add`, `addi` or `sub` overflowed.
    #[error("arithmetic overflow: the result does not fit in 32 bits")]
    Overflow,
    /// `mulo` or `mulou` overflowed.
    #[error("the product does not fit in 32 bits")]
    ProductOverflow,
    /// The three-register `div` or `rem` had a divisor of zero.
    #[error("division by zero")]
    DivisionByZero,
    /// A `break` that the program wrote itself.
    #[error("break instruction reached (code {code})")]
    Break { code: u32 },
    /// A trap's condition held.
    #[error("the condition of a trap instruction was true")]
    Trap,
    /// A double-precision instruction named an odd register.
    #[error("a double needs an even-numbered register, such as $f0 or $f2")]
    OddRegister,
    /// `$v0` named no syscall.
    #[error("there is no syscall {number}; put the service's number in $v0 first")]
    UnknownSyscall { number: i32 },
    /// A dialog or MIDI syscall.
    #[error(
        "syscall {number} needs MARS's window or sound; read and print with the console syscalls instead"
    )]
    NeedsWindow { number: i32 },
    /// The program read past its input.
    #[error("read past the end of input")]
    EndOfInput,
    /// Syscall 5 met something else.
    #[error("syscall 5 read a line that is not one 32-bit decimal integer")]
    NotAnInteger,
    /// Syscall 6 or 7 met something else.
    #[error("syscall {number} read a line that is not one number")]
    NotANumber { number: i32 },
    /// Syscall 12 met an empty line.
    #[error("syscall 12 read an empty line; it takes a whole line and keeps the first character")]
    NoCharacter,
    /// A line of input would not fit in memory.
    #[error("a line of input is longer than 4 MiB")]
    LineTooLong,
    /// Syscall 9 could not be met.
    #[error(
        "syscall 9 cannot give {bytes} bytes: the size must not be negative, and the heap holds 3.75 MiB in all"
    )]
    Heap { bytes: i32 },
    /// Syscall 42 had an empty range.
    #[error("syscall 42 needs an upper bound above 0 in $a1, and got {bound}")]
    RandomBound { bound: i32 },
    /// Syscall 14 or 15 used the descriptor of a file that failed to open.
    #[error("the file behind this descriptor could not be opened; check for -1 after syscall 13")]
    FileNotOpened,
    /// A length or a delay was negative.
    #[error("syscall {number} got a negative length ({length})")]
    NegativeLength { number: i32, length: i32 },
    /// The in-memory files or the random generators outgrew their limits.
    #[error(
        "syscall {number} went past a limit: files may hold 4 MiB and move 64 MiB, and there may be 1,024 files and 1,024 random generators"
    )]
    SyscallLimit { number: i32 },
}

fn jump_hint(address: u32) -> &'static str {
    if address == 0 {
        "; main has no caller to return to, so end it with syscall 10"
    } else {
        ""
    }
}

impl Cause {
    /// The code that a handler finds in the cause register, with the bad address if there is one.
    pub(crate) fn exception(self) -> Option<(u32, Option<u32>)> {
        match self {
            Self::Unaligned {
                access, address, ..
            }
            | Self::OutOfRange {
                access, address, ..
            }
            | Self::StackOverflow { access, address }
            | Self::TextAccess {
                access, address, ..
            } => Some((if access == Access::Read { 4 } else { 5 }, Some(address))),
            Self::UnknownSyscall { .. }
            | Self::NotAnInteger
            | Self::NotANumber { .. }
            | Self::NoCharacter
            | Self::Heap { .. }
            | Self::RandomBound { .. } => Some((8, None)),
            Self::Break { .. } | Self::DivisionByZero | Self::ProductOverflow => Some((9, None)),
            Self::Overflow => Some((12, None)),
            Self::Trap => Some((13, None)),
            _ => None,
        }
    }
}
