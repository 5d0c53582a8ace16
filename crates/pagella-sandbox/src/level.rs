//! How many layers stand between a program and the host.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Error;

/// The layers in use. Each level has all those below it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// System-call allow lists and limits. A command can reach any file that its user can.
    Seccomp,
    /// It can open only its box and the system's programs and libraries.
    Landlock,
    /// It sees no other files or processes, and its box is a size-capped tmpfs.
    Namespaces,
    /// The kernel itself caps its memory and tasks.
    Cgroup,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: [Self; 4] = [
        Self::Seccomp,
        Self::Landlock,
        Self::Namespaces,
        Self::Cgroup,
    ];

    /// The name used in settings and results.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seccomp => "seccomp",
            Self::Landlock => "landlock",
            Self::Namespaces => "namespaces",
            Self::Cgroup => "cgroup",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Level {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::ALL
            .into_iter()
            .find(|level| level.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| Error::UnknownLevel(name.to_owned()))
    }
}
