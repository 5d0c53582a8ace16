//! C, C++, Python and Java: from source files to a program that runs in the sandbox.
//!
//! A new language is one file that implements [`Toolchain`] and one line in [`toolchain`].

mod compiler;
mod count;
mod elf;
mod gcc;
mod java;
mod program;
mod python;
pub(crate) mod seeded;
mod tool;

use std::time::Duration;

use pagella_core::report::Linked;
use pagella_core::{Files, Language};
use pagella_sandbox::Sandbox;

pub(crate) use compiler::STOPPED;
pub use count::counter_version;
pub use program::Program;

use crate::selection::{Hints, NO_HINTS, Pool, Rivals};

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
        let Compiled {
            program,
            messages,
            linked,
            told,
        } = self.compile(sandbox, build)?;
        let student_messages =
            if build.hidden.is_empty() || matches!(told, Told::All | Told::Rivals(_)) {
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
                own.unwrap_or_else(|| match &told {
                    Told::Missing(names) if !names.is_empty() => Told::lacking(names),
                    _ => MISFIT.into(),
                })
            };
        Ok(Built {
            program,
            messages,
            student_messages,
            linked,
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
    /// The same for the C files of a C++ program, or the C++ files of a C program.
    pub sibling_flags: &'a [String],
    /// What the assignment says of the student's files.
    pub hints: &'a Hints,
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
            sibling_flags: &[],
            hints: &NO_HINTS,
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

    /// `sources`, which are these or some of them, with how each stands.
    pub(crate) fn pool(&self, sources: &'a Files) -> Pool<'a> {
        Pool::new(sources, self.provided, self.hidden, self.hints)
    }
}

/// What a compiler made of some sources.
#[derive(Debug)]
pub struct Compiled {
    /// Absent after a compile error.
    pub program: Option<Program>,
    /// Errors and warnings, which may quote any file.
    pub messages: String,
    /// Which of the student's files the program is made of.
    pub linked: Option<Linked>,
    /// What a student may know of a failure, even when the build has hidden files.
    pub told: Told,
}

/// What may be said of a failure without quoting a hidden file.
#[derive(Debug)]
pub enum Told {
    /// These names, if any, which the instructor's code uses and nobody defines.
    Missing(Vec<String>),
    /// All of the messages, since they are ours.
    All,
    /// That any of these files of the student's could be meant.
    Rivals(Vec<String>),
}

impl Told {
    pub(crate) fn lacking(names: &[String]) -> String {
        format!(
            "The code of the tests needs {}, which your files do not define. Check that every \
             name and signature is as the statement gives it.\n",
            names.join(", ")
        )
    }
}

impl Compiled {
    fn made(program: Program, messages: String, linked: Linked) -> Self {
        Self {
            program: Some(program),
            linked: Some(linked),
            ..Self::failed(messages)
        }
    }

    fn failed(messages: String) -> Self {
        Self {
            program: None,
            messages,
            linked: None,
            told: Told::Missing(Vec::new()),
        }
    }

    /// A failure in our own words.
    fn refused(message: String) -> Self {
        Self {
            told: Told::All,
            ..Self::failed(message)
        }
    }

    /// Two drivers of the instructor's are no choice of the student's, and may be secret.
    pub(crate) fn ambiguous(pool: &Pool, rivals: Rivals) -> Self {
        let mut failure = Self::failed(rivals.message());
        if rivals.0.iter().all(|name| pool.is_own(name)) {
            failure.told = Told::Rivals(rivals.0);
        }
        failure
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
    /// Which of the student's files the program is made of.
    pub linked: Option<Linked>,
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
