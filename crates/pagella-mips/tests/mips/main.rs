//! The assembler and simulator, through their public interface.

mod diagnostics;
mod files;
mod limits;
mod mutation;
mod recorded;
mod runs;
mod traces;

use pagella_mips::{Diagnostic, Limits, Options, Program, Source, assemble};

const LIMITS: Limits = Limits {
    max_steps: 100_000,
    max_output: 1000,
};

fn assemble_files(files: &[(&str, &str)]) -> Result<Program, Vec<Diagnostic>> {
    let sources: Vec<Source> = files
        .iter()
        .map(|&(name, text)| Source::new(name, text))
        .collect();
    assemble(&sources, &Options::default())
}

#[track_caller]
fn program(text: &str) -> Program {
    assemble_files(&[("p.asm", text)]).unwrap()
}

#[track_caller]
fn first_error(files: &[(&str, &str)]) -> Diagnostic {
    assemble_files(files)
        .expect_err("it should not assemble")
        .remove(0)
}
