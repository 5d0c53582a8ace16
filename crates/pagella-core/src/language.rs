use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A language that submissions may be written in.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// MIPS assembly in the dialect of MARS 4.5.
    Mips,
    /// C.
    C,
    /// C++.
    Cpp,
    /// Python 3.
    Python,
    /// Java.
    Java,
}

impl Language {
    /// Every language.
    pub const ALL: [Self; 5] = [Self::Mips, Self::C, Self::Cpp, Self::Python, Self::Java];

    /// The name used in `assignment.toml` and stored with submissions.
    pub fn name(self) -> &'static str {
        match self {
            Self::Mips => "mips",
            Self::C => "c",
            Self::Cpp => "cpp",
            Self::Python => "python",
            Self::Java => "java",
        }
    }

    /// The endings of its source files, headers aside, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Mips => &["asm", "s", "mips"],
            Self::C => &["c"],
            Self::Cpp => &["cpp", "cc", "cxx", "c++"],
            Self::Python => &["py", "py3"],
            Self::Java => &["java"],
        }
    }

    /// The language of a source file, by its ending in any case. Headers have none.
    pub fn of_file(name: &str) -> Option<Self> {
        let extension = name.rsplit_once('.')?.1.to_ascii_lowercase();
        Self::ALL
            .into_iter()
            .find(|language| language.extensions().contains(&extension.as_str()))
    }

    /// The language of a [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|language| language.name() == name)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
