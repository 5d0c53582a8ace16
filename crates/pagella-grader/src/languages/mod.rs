//! C, C++, Python and Java: from source files to a program that runs in the sandbox.
//!
//! A new language is one file that implements [`Toolchain`] and one line in [`toolchain`].

mod compiler;
mod count;
mod elf;
mod entry;
mod gcc;
mod java;
mod program;
mod python;
pub(crate) mod seeded;
mod tool;

use std::time::Duration;

use pagella_core::{Files, Language};
use pagella_sandbox::Sandbox;

pub use count::counter_version;
pub use program::Program;

/// The toolchain of `language`, or `None` for MIPS, which is built in.
pub fn toolchain(language: Language) -> Option<&'static dyn Toolchain> {
    match language {
        Language::C => Some(&gcc::C),
        Language::Cpp => Some(&gcc::CPP),
        Language::Python => Some(&python::Python),
        Language::Java => Some(&java::Java),
        Language::Mips => None,
    }
}

/// The tools of one language.
pub trait Toolchain: Sync {
    /// Names the installed tools, for the keys of results. Cheap after the first call.
    fn version(&self) -> Result<String, ToolchainError>;

    /// Makes a program, or says why the sources make none.
    fn compile(&self, sandbox: &Sandbox, build: &Build) -> Result<Compiled, ToolchainError>;

    /// The errors in sources that need not be a whole program, if there are any.
    fn errors(&self, sandbox: &Sandbox, build: &Build) -> Result<Option<String>, ToolchainError>;

    /// Compiles, and works out what the student may be told.
    fn build(&self, sandbox: &Sandbox, build: &Build) -> Result<Built, ToolchainError> {
        let Compiled { program, messages } = self.compile(sandbox, build)?;
        let student_messages = if build.hidden.is_empty() {
            messages.clone()
        } else if program.is_some() {
            String::new()
        } else {
            // A macro or an `#include` can make a compiler quote any file it can read, so no
            // filter on its messages is safe. These come from a box that has no hidden file.
            let mut sources = build.sources.clone();
            for name in build.hidden {
                sources.remove(name);
            }
            let own = self.errors(
                sandbox,
                &Build {
                    sources: &sources,
                    ..*build
                },
            )?;
            own.unwrap_or_else(|| MISFIT.into())
        };
        Ok(Built {
            program,
            messages,
            student_messages,
        })
    }
}

const MISFIT: &str = "Your files compile by themselves, but not with the code of the \
    tests. Check that every name and signature is as the statement gives it.\n";

/// What to compile, and how.
#[derive(Clone, Copy, Debug)]
pub struct Build<'a> {
    /// The student's files and the instructor's, merged.
    pub sources: &'a Files,
    /// The names that are the instructor's. An entry point among them wins over the student's.
    pub provided: &'a [String],
    /// The names whose contents a student must never see.
    pub hidden: &'a [String],
    /// Added to the compiler's usual flags.
    pub flags: &'a [String],
    /// Whether C and C++ get the address and undefined-behaviour sanitizers.
    pub sanitizers: bool,
    /// The Python file or Java class to start from.
    pub main: Option<&'a str>,
    /// The compiler's CPU limit.
    pub cpu: Duration,
}

impl<'a> Build<'a> {
    /// `sources` with the usual flags, and 30 seconds to compile.
    pub fn of(sources: &'a Files) -> Self {
        Self {
            sources,
            provided: &[],
            hidden: &[],
            flags: &[],
            sanitizers: false,
            main: None,
            cpu: Duration::from_secs(30),
        }
    }

    fn is_provided(&self, name: &str) -> bool {
        self.provided
            .iter()
            .chain(self.hidden)
            .any(|provided| provided == name)
    }

    /// The files of `language`, headers aside.
    fn files_of(&self, language: Language) -> Vec<&'a str> {
        self.sources
            .names()
            .filter(|name| Language::of_file(name) == Some(language))
            .collect()
    }
}

/// What a compiler made of some sources.
#[derive(Debug)]
pub struct Compiled {
    /// Absent after a compile error.
    pub program: Option<Program>,
    /// Errors and warnings, which may quote any file.
    pub messages: String,
}

impl Compiled {
    fn failed(messages: String) -> Self {
        Self {
            program: None,
            messages,
        }
    }
}

/// A program or a compile error, with messages for each kind of reader.
#[derive(Debug)]
pub struct Built {
    /// Absent after a compile error.
    pub program: Option<Program>,
    /// Errors and warnings, for staff.
    pub messages: String,
    /// Errors and warnings that hold nothing of a hidden file.
    pub student_messages: String,
}

/// Our failure to compile or count, as opposed to a mistake in the sources.
#[derive(Debug, thiserror::Error)]
pub enum ToolchainError {
    /// A tool is absent.
    #[error("{path} is not installed; on Debian or Ubuntu, run `apt-get install {package}`")]
    Missing {
        /// Where it should be.
        path: &'static str,
        /// The Debian package that has it.
        package: &'static str,
    },
    /// A tool is there but does not work.
    #[error("{path} does not work: {reason}")]
    Broken {
        /// Where it is.
        path: &'static str,
        /// What went wrong.
        reason: String,
    },
    /// Something outside the sandbox killed part of the compiler.
    #[error("the compiler was killed from outside; is the host out of memory?")]
    Killed,
    /// The sandbox failed.
    #[error(transparent)]
    Sandbox(#[from] pagella_sandbox::Error),
}
