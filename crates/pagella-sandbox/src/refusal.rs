//! What a program asked for and did not get.

use serde::{Deserialize, Serialize};

/// Something that the sandbox refused. The program saw an ordinary error, and may have gone on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// To start a process.
    Process,
    /// To open a network socket.
    Network,
    /// To signal or trace a process.
    Signal,
    /// To read this path.
    Read(String),
    /// To create or change this path.
    Write(String),
    /// The system call with this name, or else this number.
    Call(String),
}
