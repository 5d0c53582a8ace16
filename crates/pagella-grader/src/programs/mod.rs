//! Building a program and running it on inputs, whatever its language.

mod recipe;

use pagella_core::{Compilation, Language, Limits, Outcome};
use pagella_sandbox::Sandbox;
pub(crate) use recipe::Recipe;

use crate::blob::Blob;
use crate::{GraderError, mips};

/// How much of a compiler's messages is kept.
pub(crate) const MESSAGE_BYTES: usize = 16 << 10;

/// One run to make.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub input: &'a Blob,
    pub args: &'a [String],
    /// Files in the working folder.
    pub files: &'a [(String, Blob)],
    pub limits: Limits,
    /// Whether the student may see this run, so that counting and tracing it are of use.
    pub public: bool,
}

impl<'a> Job<'a> {
    /// A plain run, neither counted nor traced.
    pub fn new(input: &'a Blob, limits: Limits) -> Self {
        Self {
            input,
            args: &[],
            files: &[],
            limits,
            public: false,
        }
    }
}

/// A run before its output is judged.
pub(crate) struct Execution {
    /// `accepted` here means only that the program ended well.
    pub outcome: Outcome,
    pub output: Blob,
    pub stderr: Vec<u8>,
}

/// Takes each run as it ends, with the index of its job, so that outputs do not pile up.
pub(crate) type EachRun<'a> = &'a mut dyn FnMut(usize, Execution) -> Result<(), GraderError>;

/// A program as built, which may be not at all.
pub(crate) enum Program {
    Mips(mips::Program),
}

/// The version of a language's toolchain on this host.
pub(crate) fn version(_sandbox: &Sandbox, language: Language) -> Result<String, GraderError> {
    match language {
        Language::Mips => Ok(mips::version()),
        _ => Err(GraderError::Toolchain(format!(
            "there is no toolchain for {language}"
        ))),
    }
}

impl Program {
    pub fn build(sandbox: &Sandbox, recipe: Recipe) -> Result<Self, GraderError> {
        version(sandbox, recipe.language)?;
        Ok(Self::Mips(mips::Program::new(&recipe)))
    }

    /// Makes every run in order, or none if the program does not compile.
    pub fn execute(
        &self,
        sandbox: &Sandbox,
        jobs: &[Job],
        each: EachRun,
    ) -> Result<Compilation, GraderError> {
        match self {
            Self::Mips(program) => program.execute(sandbox, jobs, each),
        }
    }

    /// One run of a program that is known to compile.
    pub fn run(&self, sandbox: &Sandbox, job: Job) -> Result<Execution, GraderError> {
        let mut only = None;
        let compilation = self.execute(sandbox, &[job], &mut |_, run| {
            only = Some(run);
            Ok(())
        })?;
        only.ok_or_else(|| {
            GraderError::Toolchain(format!(
                "a program no longer compiles: {}",
                compilation.messages
            ))
        })
    }
}
