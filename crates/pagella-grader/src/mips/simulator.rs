//! The side that runs inside the sandbox. It sees inputs, and never an expected output.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use pagella_core::{Compilation, Outcome, Reason, Verdict, text};
use pagella_mips::{Diagnostic, Ending, Machine, Options, Run, assemble_in_order};
use pagella_sandbox::Builtin;

use super::protocol::{self, BATCH_BYTES, Frames, Program, Request};
use crate::feedback;
use crate::languages::Told;
use crate::programs::MESSAGE_BYTES;

/// Others may be waiting for this process's slot. A new process goes on where it stops.
const LONGEST_BATCH: Duration = Duration::from_secs(1);

/// Assembles a program and makes each run on a fresh machine.
pub(crate) const SIMULATOR: Builtin = Builtin {
    name: "mips",
    function: simulate,
};

fn simulate(input: &[u8], output: &mut dyn Write) -> io::Result<()> {
    let mut frames = Frames(input);
    let program: Program = frames.message().ok_or(io::ErrorKind::InvalidInput)?;
    let options = Options {
        start_at_main: program.settings.start_at_main,
        delayed_branching: program.settings.delayed_branching,
    };
    let assembled = match assemble_in_order(&program.sources, &options) {
        Ok(assembled) => assembled,
        Err(errors) => return protocol::write(output, &compilation(false, &errors, &program)),
    };
    protocol::write(output, &compilation(true, assembled.warnings(), &program))?;
    output.flush()?;
    let mut machine = Machine::new(&assembled);
    for name in &program.data_names {
        machine.provide_file(name, frames.bytes().ok_or(io::ErrorKind::InvalidInput)?);
    }
    let (mut reply, mut written, began) = (Vec::new(), 0, Instant::now());
    while let Some((request, input)) = frames.message::<Request>().zip(frames.bytes()) {
        let limits = pagella_mips::Limits {
            max_steps: request.limits.steps,
            max_output: request.limits.output_bytes() as usize,
        };
        machine.set_seed(request.seed);
        let (run, trace) = if request.public {
            let (run, trace) = machine.trace(input, &limits);
            (run, Some(trace))
        } else {
            (machine.run(input, &limits), None)
        };
        let mut outcome = outcome(&run, &request, &program);
        if let Some(trace) = &trace {
            feedback::trace::add(&mut outcome.details, trace, &program.hidden);
        }
        protocol::write(&mut reply, &outcome)?;
        protocol::write_bytes(&mut reply, &run.output)?;
        protocol::write_bytes(&mut reply, &run.error_output)?;
        // Sent before the next run starts, so that a kill is never blamed on an earlier one.
        output.write_all(&reply)?;
        output.flush()?;
        written += reply.len() as u64;
        reply.clear();
        if written > BATCH_BYTES || began.elapsed() > LONGEST_BATCH {
            break;
        }
    }
    Ok(())
}

fn compilation(succeeded: bool, diagnostics: &[Diagnostic], program: &Program) -> Compilation {
    let (hidden, shown): (Vec<_>, Vec<_>) = diagnostics
        .iter()
        .partition(|it| program.hidden.contains(&it.file));
    let mut lines: Vec<_> = shown.iter().map(ToString::to_string).collect();
    if !succeeded && !hidden.is_empty() {
        lines.push(match &program.missing[..] {
            [] => super::MISFIT.into(),
            labels => Told::lacking(labels).trim_end().into(),
        });
    }
    let excerpt = |lines: Vec<String>| text::excerpt(lines.join("\n").as_bytes(), MESSAGE_BYTES);
    Compilation {
        succeeded,
        messages: excerpt(lines),
        staff_messages: (!hidden.is_empty())
            .then(|| excerpt(diagnostics.iter().map(ToString::to_string).collect())),
        linked: Some(program.linked.clone()),
    }
}

fn outcome(run: &Run, request: &Request, program: &Program) -> Outcome {
    let failed = |verdict: Verdict, reason| Outcome::from(verdict).because(reason);
    let mut outcome = match &run.ending {
        // As in MARS, an exit code is not an error: only the output is judged.
        Ending::Exit { .. } => Verdict::Accepted.into(),
        Ending::StepLimit => failed(
            Verdict::TimeLimit,
            Reason::StepLimit {
                steps: request.limits.steps,
            },
        ),
        Ending::OutputLimit => failed(
            Verdict::OutputLimit,
            Reason::OutputLimit {
                kib: request.limits.output_kib,
            },
        ),
        Ending::Fault(fault) => {
            let message = if program.hidden.contains(&fault.location.file) {
                format!("in the harness: {}", fault.cause)
            } else {
                fault.to_string()
            };
            let message = text::excerpt(message.as_bytes(), text::EXCERPT_BYTES);
            failed(Verdict::RuntimeError, Reason::Fault { message })
        }
    };
    outcome.details.instructions = Some(run.instructions);
    outcome
}
