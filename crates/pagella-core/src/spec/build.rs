use serde::{Deserialize, Serialize};

use crate::Language;

/// The `[build]` table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct BuildSettings {
    /// Added to the C compiler's usual flags.
    pub c_flags: Vec<String>,
    /// Added to the C++ compiler's usual flags.
    pub cpp_flags: Vec<String>,
    /// Added to the Java compiler's usual flags.
    pub java_flags: Vec<String>,
    /// Builds C and C++ with the address and undefined-behaviour sanitizers.
    pub sanitizers: bool,
    /// The Python file or Java class to start from when there are several.
    pub main: Option<String>,
    /// The CPU time that compiling may take.
    pub cpu_seconds: u64,
}

impl Default for BuildSettings {
    fn default() -> Self {
        Self {
            c_flags: Vec::new(),
            cpp_flags: Vec::new(),
            java_flags: Vec::new(),
            sanitizers: false,
            main: None,
            cpu_seconds: 30,
        }
    }
}

impl BuildSettings {
    /// The flags for one language.
    pub fn flags(&self, language: Language) -> &[String] {
        match language {
            Language::C => &self.c_flags,
            Language::Cpp => &self.cpp_flags,
            Language::Java => &self.java_flags,
            Language::Mips | Language::Python => &[],
        }
    }
}

/// The `[mips]` table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MipsSettings {
    /// Starts at a global `main` when there is one, instead of the first instruction.
    pub start_at_main: bool,
    /// Executes the instruction after each branch and jump.
    pub delayed_branching: bool,
}

impl Default for MipsSettings {
    fn default() -> Self {
        Self {
            start_at_main: true,
            delayed_branching: false,
        }
    }
}
