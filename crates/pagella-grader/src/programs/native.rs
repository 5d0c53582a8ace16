//! Programs in C, C++, Python and Java: one sandboxed process for each run.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use pagella_core::{Compilation, Limits, Outcome, Reason, Verdict, text};
use pagella_sandbox::{Command, Conversation, Dialogue, Ending, Input, Output, Sandbox, Timing};

use super::{Execution, Job, MESSAGE_BYTES, Recipe};
use crate::GraderError;
use crate::blob::{Blob, Spool};
use crate::languages::{self, Toolchain};
use crate::retries::with_retries;

/// A run may go on this far past its CPU limit, and further while load could be the cause. One
/// that ends in that time is tried again, with as little load as the sandbox can arrange.
const MARGIN: f64 = 1.5;

/// A program that compiled.
pub(crate) struct Native {
    pub program: languages::Program,
    counted: bool,
    /// In all its runs so far, in milliseconds.
    slept: AtomicU64,
}

pub(super) fn build(
    sandbox: &Sandbox,
    toolchain: &dyn Toolchain,
    recipe: &Recipe,
) -> Result<(Compilation, Option<Native>), GraderError> {
    let counted = recipe.counted;
    let built = recipe.with_build(|build| toolchain.build(sandbox, build))?;
    let excerpt = |messages: &str| text::excerpt(messages.trim_end().as_bytes(), MESSAGE_BYTES);
    let compilation = Compilation {
        succeeded: built.program.is_some(),
        messages: excerpt(&built.student_messages),
        staff_messages: (built.messages != built.student_messages)
            .then(|| excerpt(&built.messages)),
        linked: built.linked,
    };
    Ok((
        compilation,
        built.program.map(|program| Native {
            program,
            counted,
            slept: AtomicU64::new(0),
        }),
    ))
}

impl Native {
    pub fn run(&self, sandbox: &Sandbox, job: Job) -> Result<Execution, GraderError> {
        let (process, output) = with_retries(job.limits.cpu(), |timing| {
            let mut output = Spool::default();
            let process = sandbox.run(
                &self.command(job, timing),
                Input::From(job.input.source()),
                Output::To(&mut output),
            )?;
            Ok((process, output.finish()))
        })?;
        let mut run = self.execution(process, output, &job.limits);
        if self.counted && job.public && run.outcome.verdict.passed() {
            let (input, printed) = (job.input.source(), run.output.source());
            run.outcome.details.instructions =
                self.program.count(sandbox, &job.limits, input, printed)?;
        }
        Ok(run)
    }

    /// Runs it against a referee. Returns its run, the referee's, and whether that ended first.
    pub fn converse(
        &self,
        sandbox: &Sandbox,
        job: Job,
        mut referee: Command,
    ) -> Result<(Execution, pagella_sandbox::Outcome, bool), GraderError> {
        referee.limits.wall += job.limits.wall();
        let (process, (referee, ended_first)) = with_retries(job.limits.cpu(), |timing| {
            let Conversation {
                program,
                referee,
                referee_ended_first,
            } = sandbox.converse(&self.command(job, timing), &referee)?;
            Ok((program, (referee, referee_ended_first)))
        })?;
        Ok((
            self.execution(process, Blob::new(""), &job.limits),
            referee,
            ended_first,
        ))
    }

    /// Runs it while `talk` writes its input and reads its output.
    pub fn talk<T>(
        &self,
        sandbox: &Sandbox,
        job: Job,
        talk: impl Fn(&mut Dialogue) -> T,
    ) -> Result<(Execution, T), GraderError> {
        let (process, said) = with_retries(job.limits.cpu(), |timing| {
            sandbox.talk(&self.command(job, timing), &talk)
        })?;
        Ok((self.execution(process, Blob::new(""), &job.limits), said))
    }

    /// How long it has slept of its own accord, in all its runs so far.
    pub fn slept(&self) -> Duration {
        Duration::from_millis(self.slept.load(Ordering::Relaxed))
    }

    fn command<'a>(&'a self, job: Job<'a>, timing: Timing) -> Command<'a> {
        let mut command = self.program.command(&job.limits);
        command.timing = timing;
        command.names_refused_files = job.public;
        command.limits.cpu = command.limits.cpu.mul_f64(MARGIN);
        command.args.extend_from_slice(job.args);
        if let Some(seed) = job.seed {
            languages::seeded::seed(&mut command, seed);
        }
        for (name, file) in job.files {
            command.files.retain(|(other, _)| other != name);
            command.files.push((name.clone(), file.source()));
        }
        command
    }

    fn execution(
        &self,
        process: pagella_sandbox::Outcome,
        output: Blob,
        limits: &Limits,
    ) -> Execution {
        let process = self.program.interpret(process);
        let milliseconds = |time: Duration| time.as_millis() as u64;
        let failed = |verdict: Verdict, reason| Outcome::from(verdict).because(reason);
        self.slept
            .fetch_add(milliseconds(process.slept), Ordering::Relaxed);
        let died = |ending| match self.program.last_forbidden(&process) {
            Some(attempt) => {
                let ending = Box::new(ending);
                failed(Verdict::RuntimeError, Reason::Forbidden { attempt, ending })
            }
            None => failed(Verdict::RuntimeError, ending),
        };
        let out_of_time = || {
            failed(
                Verdict::TimeLimit,
                Reason::CpuLimit {
                    milliseconds: milliseconds(limits.cpu()),
                },
            )
        };
        let mut outcome = match process.ending {
            Ending::MemoryLimit => failed(
                Verdict::MemoryLimit,
                Reason::MemoryLimit {
                    mib: limits.memory_mib,
                },
            ),
            Ending::OutputLimit => failed(
                Verdict::OutputLimit,
                Reason::OutputLimit {
                    kib: limits.output_kib,
                },
            ),
            Ending::DiskLimit => failed(Verdict::OutputLimit, Reason::DiskLimit),
            Ending::TaskLimit => failed(Verdict::RuntimeError, Reason::TaskLimit),
            Ending::CpuLimit => out_of_time(),
            _ if process.cpu > limits.cpu() => out_of_time(),
            Ending::WallLimit => failed(
                Verdict::TimeLimit,
                Reason::WallLimit {
                    milliseconds: milliseconds(limits.wall()),
                },
            ),
            Ending::Exited(0) => Verdict::Accepted.into(),
            Ending::Exited(code) => died(Reason::Exit { code }),
            Ending::Signaled(number) => died(Reason::Signal { number }),
        };
        outcome.details.cpu_ms = Some(milliseconds(process.cpu));
        outcome.details.memory_kib = Some(process.memory >> 10);
        Execution {
            outcome,
            output,
            stderr: process.stderr,
        }
    }
}
