//! An assembler and simulator of the MARS 4.5 dialect of MIPS, exact in output, ending and
//! instruction count. It opens no file and reads no clock, so a run is the same on every host.
//!
//! ```
//! use pagella_mips::{Ending, Limits, Machine, Options, Source, assemble};
//!
//! let text = "li $v0, 5 \n syscall \n add $a0, $v0, $v0 \n li $v0, 1 \n syscall";
//! let program = assemble(&[Source::new("double.asm", text)], &Options::default()).unwrap();
//! let run = Machine::new(&program).run(b"21\n", &Limits::default());
//! assert_eq!(run.output, b"42");
//! assert_eq!(run.ending, Ending::Exit { code: 0 });
//! ```

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod assembler;
mod console;
mod diagnostic;
mod fault;
mod isa;
mod layout;
mod machine;
mod numbers;
mod program;
mod pseudo;
mod run;
mod syscall;
mod trace;

pub use assembler::{
    MAX_SOURCE_BYTES, MAX_SOURCES, Options, Outline, Source, assemble, assemble_in_order, includes,
};
pub use console::{Console, Stream};
pub use diagnostic::{Diagnostic, Severity};
pub use fault::{Access, Cause, Fault, Width};
pub use machine::Machine;
pub use program::{Instruction, Label, Location, Program};
pub use run::{Ending, Limits, Outcome, Run};
pub use trace::{Call, LabelCount, LineCount, Loop, Trace};

/// Changes whenever a program's output, ending or count could, so that stored results go stale.
pub const VERSION: u32 = 1;
