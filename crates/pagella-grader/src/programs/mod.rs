//! Building a program and running it on inputs, whatever its language.

mod native;
mod recent;
mod recipe;

use std::sync::mpsc;
use std::thread;

pub(crate) use native::Native;
use pagella_core::{Compilation, Limits, Outcome};
use pagella_sandbox::Sandbox;
pub(crate) use recent::RecentPrograms;
pub(crate) use recipe::Recipe;

use crate::blob::Blob;
use crate::languages::Told;
use crate::{GraderError, languages, mips};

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
    /// What its clock and its random numbers follow from, in a `seeded` assignment.
    pub seed: Option<u32>,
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
            seed: None,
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
    /// Assembled anew in the process that simulates it.
    Mips(Box<mips::Program>),
    Native(Compilation, Option<Native>),
}

/// A build that made no program.
pub(crate) fn failure(messages: String, staff_messages: Option<String>) -> Compilation {
    Compilation {
        succeeded: false,
        messages,
        staff_messages,
        linked: None,
    }
}

impl Program {
    pub fn build(sandbox: &Sandbox, recipe: Recipe) -> Result<Self, GraderError> {
        if let Some(language) = recipe.foreign_harness {
            let messages = format!(
                "These tests have a harness in {language}, and need a program in {language}."
            );
            return Ok(Self::Native(failure(messages, None), None));
        }
        let Some(toolchain) = languages::toolchain(recipe.language) else {
            return Ok(match mips::Program::new(&recipe) {
                Ok(program) => Self::Mips(Box::new(program)),
                Err(failed) => match failed.told {
                    Told::Rivals(_) => Self::Native(failure(failed.messages, None), None),
                    _ => Self::Native(failure(mips::MISFIT.into(), Some(failed.messages)), None),
                },
            });
        };
        let (compilation, program) = native::build(sandbox, toolchain, &recipe)?;
        Ok(Self::Native(compilation, program))
    }

    /// The student's files that could each be meant, if there is such a doubt.
    pub fn rivals(sandbox: &Sandbox, recipe: &Recipe) -> Result<Option<Vec<String>>, GraderError> {
        let told = match languages::toolchain(recipe.language) {
            Some(toolchain) => Some(recipe.with_build(|it| toolchain.compile(sandbox, it))?.told),
            None => mips::Program::new(recipe).err().map(|failed| failed.told),
        };
        Ok(match told {
            Some(Told::Rivals(names)) => Some(names),
            _ => None,
        })
    }

    /// The program, if it compiled and runs as a process of its own.
    pub fn native(&self) -> Option<&Native> {
        match self {
            Self::Mips(_) => None,
            Self::Native(_, program) => program.as_ref(),
        }
    }

    /// Makes every run, or none if the program does not compile. Up to `at_once` processes run
    /// side by side, and their runs are still handed over in order.
    pub fn execute(
        &self,
        sandbox: &Sandbox,
        jobs: &[Job],
        at_once: usize,
        each: EachRun,
    ) -> Result<Compilation, GraderError> {
        let (compilation, program) = match self {
            Self::Mips(program) => return program.execute(sandbox, jobs, each),
            Self::Native(compilation, None) => return Ok(compilation.clone()),
            Self::Native(compilation, Some(program)) => (compilation, program),
        };
        let count = at_once.min(jobs.len());
        if count < 2 {
            for (index, job) in jobs.iter().enumerate() {
                each(index, program.run(sandbox, *job)?)?;
            }
            return Ok(compilation.clone());
        }
        thread::scope(|scope| {
            let start_lane = |lane| {
                let (finished, runs) = mpsc::sync_channel(1);
                let mut share = jobs.iter().skip(lane).step_by(count);
                scope.spawn(move || {
                    share.all(|job| finished.send(program.run(sandbox, *job)).is_ok())
                });
                runs
            };
            let lanes: Vec<_> = (0..count).map(start_lane).collect();
            for (index, lane) in (0..jobs.len()).zip(lanes.iter().cycle()) {
                each(index, lane.recv().expect("a lane makes all its runs")?)?;
            }
            Ok(compilation.clone())
        })
    }

    /// One run, or how the program failed to compile.
    pub fn try_run(
        &self,
        sandbox: &Sandbox,
        job: Job,
    ) -> Result<Result<Execution, Compilation>, GraderError> {
        let mut only = None;
        let compilation = self.execute(sandbox, &[job], 1, &mut |_, run| {
            only = Some(run);
            Ok(())
        })?;
        Ok(only.ok_or(compilation))
    }

    /// One run of a program that is known to compile.
    pub fn run(&self, sandbox: &Sandbox, job: Job) -> Result<Execution, GraderError> {
        self.try_run(sandbox, job)?.map_err(|compilation| {
            GraderError::Simulator(format!(
                "a program no longer assembles: {}",
                compilation.messages
            ))
        })
    }
}
