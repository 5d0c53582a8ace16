//! MIPS: one sandboxed process assembles the program and simulates many runs.
//!
//! Runs that share a process cannot touch each other's results. Each has a fresh machine, and
//! when the process dies, the run under way is blamed only if it had the process to itself.

mod protocol;
mod simulator;
mod sources;

use std::time::Duration;

use pagella_core::{Compilation, Outcome, Reason, Verdict, text};
use pagella_sandbox::{Ending, Sandbox};
pub(crate) use protocol::Program;
use protocol::{BATCH_BYTES, Frames, Request};
pub(crate) use simulator::SIMULATOR;

use crate::GraderError;
use crate::blob::Blob;
use crate::languages::Compiled;
use crate::programs::{EachRun, Execution, Job, Recipe, failure};
use crate::selection::working_folder;

/// Far below any host's real rate, so that the step limit, which repeats, ends a run first.
const SLOWEST_STEPS_A_SECOND: u64 = 2_000_000;

/// For the assembler and the simulated machine, beside inputs and outputs.
const MEMORY_BYTES: u64 = 512 << 20;

pub(crate) const MISFIT: &str =
    "the harness does not assemble with your program; check the labels that the statement asks for";

pub(crate) fn version() -> String {
    format!("pagella-mips {}", pagella_mips::VERSION)
}

impl Program {
    pub fn new(recipe: &Recipe) -> Result<Self, Box<Compiled>> {
        recipe.with_build(|build| {
            let pool = build.pool(build.sources);
            let chosen = sources::choose(&pool);
            let chosen = chosen.map_err(|rivals| Box::new(Compiled::ambiguous(&pool, rivals)))?;
            let data = working_folder(&pool, &chosen.linked);
            Ok(Self {
                sources: chosen.sources,
                hidden: chosen.hidden,
                missing: chosen.missing,
                settings: recipe.mips,
                linked: chosen.linked,
                data_names: data.names().map(str::to_owned).collect(),
                data,
            })
        })
    }

    pub fn execute(
        &self,
        sandbox: &Sandbox,
        jobs: &[Job],
        each: EachRun,
    ) -> Result<Compilation, GraderError> {
        let mut done = 0;
        loop {
            let (request, limits) = self.batch(&jobs[done..])?;
            let process = sandbox.call(&SIMULATOR, &request, &limits)?;
            let mut frames = Frames(&process.stdout);
            let Some(compilation) = frames.message::<Compilation>() else {
                exhaustion(&process, &limits)?;
                let messages = "assembling took too much time or memory; look for a macro that grows without end";
                return Ok(failure(messages.into(), None));
            };
            let first = done;
            while let Some(run) = read_run(&mut frames).filter(|_| done < jobs.len()) {
                each(done, run)?;
                done += 1;
            }
            if compilation.succeeded && done == first && done < jobs.len() {
                let outcome = exhaustion(&process, &limits)?;
                each(
                    done,
                    Execution {
                        outcome,
                        output: Blob::new(""),
                        stderr: Vec::new(),
                    },
                )?;
                done += 1;
            }
            if !compilation.succeeded || done == jobs.len() {
                return Ok(compilation);
            }
        }
    }

    /// As many runs as fit one process, which gets the time of the first alone: if that is
    /// not enough for all, the next process starts where this one stopped.
    fn batch(&self, jobs: &[Job]) -> Result<(Vec<u8>, pagella_sandbox::Limits), GraderError> {
        let mut request = Vec::new();
        protocol::write(&mut request, self)?;
        for (_, bytes) in self.data.iter() {
            protocol::write_bytes(&mut request, bytes)?;
        }
        let mut output = 0;
        for job in jobs {
            protocol::write(
                &mut request,
                &Request {
                    limits: job.limits,
                    public: job.public,
                    seed: job.seed,
                },
            )?;
            protocol::write_bytes(&mut request, &job.input.bytes()?)?;
            output = job.limits.output_bytes().max(output);
            if request.len() as u64 > BATCH_BYTES {
                break;
            }
        }
        let steps = jobs.first().map_or(0, |job| job.limits.steps);
        let cpu = Duration::from_secs(10 + steps / SLOWEST_STEPS_A_SECOND);
        let memory = MEMORY_BYTES + 2 * request.len() as u64 + 4 * output;
        let limits = pagella_sandbox::Limits {
            output: output + 2 * BATCH_BYTES,
            ..pagella_sandbox::Limits::new(cpu, memory)
        };
        Ok((request, limits))
    }
}

fn read_run(frames: &mut Frames) -> Option<Execution> {
    Some(Execution {
        outcome: frames.message()?,
        output: Blob::new(frames.bytes()?),
        stderr: frames.bytes()?.to_vec(),
    })
}

/// The outcome of a process that the program exhausted. Any other death is our failure.
fn exhaustion(
    process: &pagella_sandbox::Outcome,
    limits: &pagella_sandbox::Limits,
) -> Result<Outcome, GraderError> {
    let (verdict, reason) = match &process.ending {
        Ending::CpuLimit => (
            Verdict::TimeLimit,
            Reason::CpuLimit {
                milliseconds: limits.cpu.as_millis() as u64,
            },
        ),
        Ending::MemoryLimit => (
            Verdict::MemoryLimit,
            Reason::MemoryLimit {
                mib: MEMORY_BYTES >> 20,
            },
        ),
        ending => {
            let stderr = text::excerpt(&process.stderr, text::EXCERPT_BYTES);
            return Err(GraderError::Simulator(format!("{ending}; {stderr}")));
        }
    };
    Ok(Outcome::from(verdict).because(reason))
}
