use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Something that the sandbox did not let a program do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "what", rename_all = "snake_case")]
pub enum Forbidden {
    /// Starting a process.
    Process,
    /// Using the network.
    Network,
    /// Signalling or tracing another process.
    Signal,
    /// Reading a file outside its folder.
    Read {
        /// The file.
        path: String,
    },
    /// Making or changing a file outside its folder.
    Write {
        /// The file.
        path: String,
    },
    /// Another system call.
    Call {
        /// Its name, or else its number.
        name: String,
    },
}

/// Continues "the sandbox refused to let it".
impl fmt::Display for Forbidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Process => f.write_str("start another process; threads are allowed"),
            Self::Network => f.write_str("use the network"),
            Self::Signal => f.write_str("signal or trace another process"),
            Self::Read { path } => write!(f, "read {path}, which is outside its folder"),
            Self::Write { path } => write!(f, "write to {path}, which is outside its folder"),
            Self::Call { name } => write!(f, "make the system call {name}"),
        }
    }
}
