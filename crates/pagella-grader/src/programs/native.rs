//! Programs in C, C++, Python and Java: one sandboxed process for each run.

use std::time::Duration;

use pagella_core::{Compilation, Files, Limits, Outcome, Reason, Verdict, text};
use pagella_sandbox::{Command, Conversation, Dialogue, Ending, Input, Output, Sandbox};

use super::{Execution, Job, MESSAGE_BYTES, Recipe};
use crate::GraderError;
use crate::blob::{Blob, Spool};
use crate::languages::{self, Build, Toolchain};

/// A run may go on this far past its CPU limit. One that ends in that margin was near the
/// limit, and a busy machine may have pushed it over, so it is tried again.
const MARGIN: f64 = 1.5;

const ATTEMPTS: usize = 3;

/// A program that compiled.
pub(crate) struct Native {
    pub program: languages::Program,
    counted: bool,
}

pub(super) fn build(
    sandbox: &Sandbox,
    toolchain: &dyn Toolchain,
    recipe: Recipe,
) -> Result<(Compilation, Option<Native>), GraderError> {
    let Recipe {
        language,
        own,
        provided,
        harness,
        settings,
        counted,
        ..
    } = recipe;
    let hidden: Vec<_> = harness.names().map(str::to_owned).collect();
    let instructors: Vec<_> = provided
        .names()
        .chain(harness.names())
        .map(str::to_owned)
        .collect();
    let sources: Files = own.into_iter().chain(provided).chain(harness).collect();
    let build = Build {
        sources: &sources,
        provided: &instructors,
        hidden: &hidden,
        flags: settings.flags(language),
        sanitizers: settings.sanitizers,
        main: settings.main.as_deref(),
        cpu: Duration::from_secs(settings.cpu_seconds),
    };
    let built = toolchain.build(sandbox, &build)?;
    let excerpt = |messages: &str| text::excerpt(messages.trim_end().as_bytes(), MESSAGE_BYTES);
    let compilation = Compilation {
        succeeded: built.program.is_some(),
        messages: excerpt(&built.student_messages),
        staff_messages: (built.messages != built.student_messages)
            .then(|| excerpt(&built.messages)),
    };
    Ok((
        compilation,
        built.program.map(|program| Native { program, counted }),
    ))
}

impl Native {
    pub fn run(&self, sandbox: &Sandbox, job: Job) -> Result<Execution, GraderError> {
        let command = self.command(job);
        let (process, output) = with_retries(&job.limits, || {
            let mut output = Spool::default();
            let process = sandbox.run(
                &command,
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
        let command = self.command(job);
        referee.limits.wall += command.limits.wall;
        let (process, (referee, ended_first)) = with_retries(&job.limits, || {
            let Conversation {
                program,
                referee,
                referee_ended_first,
            } = sandbox.converse(&command, &referee)?;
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
        let command = self.command(job);
        let (process, said) = with_retries(&job.limits, || Ok(sandbox.talk(&command, &talk)?))?;
        Ok((self.execution(process, Blob::new(""), &job.limits), said))
    }

    fn command<'a>(&'a self, job: Job<'a>) -> Command<'a> {
        let mut command = self.program.command(&job.limits);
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
            Ending::Exited(code) => failed(Verdict::RuntimeError, Reason::Exit { code }),
            Ending::Signaled(number) => failed(Verdict::RuntimeError, Reason::Signal { number }),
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

fn with_retries<T>(
    limits: &Limits,
    mut attempt: impl FnMut() -> Result<(pagella_sandbox::Outcome, T), GraderError>,
) -> Result<(pagella_sandbox::Outcome, T), GraderError> {
    for _ in 1..ATTEMPTS {
        let (process, rest) = attempt()?;
        if !(process.ending.is_success() && process.cpu > limits.cpu()) {
            return Ok((process, rest));
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many of these runs are made under a limit of 2 s, and the CPU time of the last.
    fn attempts(runs: &[(Ending, u64)]) -> (usize, u128) {
        let mut made = 0;
        let (last, ()) = with_retries(&Limits::default(), || {
            let (ending, cpu) = runs[made];
            made += 1;
            let process = pagella_sandbox::Outcome {
                ending,
                cpu: Duration::from_millis(cpu),
                wall: Duration::ZERO,
                memory: 0,
                stdout: Vec::new(),
                stderr: Vec::new(),
                kept: Default::default(),
                folder: Default::default(),
                level: pagella_sandbox::Level::Landlock,
            };
            Ok((process, ()))
        })
        .unwrap();
        (made, last.cpu.as_millis())
    }

    #[test]
    fn only_a_run_just_past_its_limit_is_tried_again() {
        let ended = Ending::Exited(0);
        assert_eq!(attempts(&[(ended, 1900)]), (1, 1900));
        assert_eq!(attempts(&[(ended, 2100), (ended, 1950)]), (2, 1950));
        assert_eq!(
            attempts(&[(ended, 2100), (ended, 2200), (ended, 2300)]),
            (3, 2300)
        );
        assert_eq!(attempts(&[(Ending::CpuLimit, 3000)]), (1, 3000));
    }
}
