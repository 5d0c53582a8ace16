//! Runs one command under limits.
//!
//! A [`Sandbox`] starts this binary again as its *launcher*, which forks a fresh, single-threaded
//! *helper* for each run. The helper builds a box, forks the program into it, watches it, kills
//! whatever is left and reports. It outlives its caller, so nothing stays behind when the caller
//! is killed.
//!
//! What the program did is an [`Outcome`]. An [`Error`] is always the sandbox's own failure.

#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod command;
mod conversation;
mod dialogue;
mod error;
mod exchange;
mod helper;
mod launcher;
mod level;
mod limits;
mod outcome;
mod refusal;
mod sandbox;
mod seats;
mod settings;
mod slot;
mod stderr;
mod stdin;
mod turns;
mod wire;

pub use command::{Builtin, Command, Input, Output, Profile, Source, Timing, USER};
pub use conversation::Conversation;
pub use dialogue::Dialogue;
pub use error::Error;
pub use helper::run_helper_if_asked;
pub use level::Level;
pub use limits::Limits;
pub use outcome::{Ending, Outcome};
pub use refusal::Refusal;
pub use sandbox::Sandbox;
pub use settings::Settings;
pub use turns::{Interrupt, Scheduler};
