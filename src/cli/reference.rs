use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use pagella_grader::{Grader, GraderError, RunError};

use super::assignment;

const MOST_INPUT_BYTES: usize = 64 << 20;

#[derive(clap::Args)]
pub struct Args {
    /// An assignment's folder or zip, or the name of a built-in one
    assignment: PathBuf,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let grader = Grader::new()?;
    let assignment = assignment::load(&grader, &args.assignment, None)?;
    let mut input = Vec::new();
    io::stdin()
        .take(MOST_INPUT_BYTES as u64 + 1)
        .read_to_end(&mut input)?;
    anyhow::ensure!(
        input.len() <= MOST_INPUT_BYTES,
        "the input is longer than 64 MiB; shorten it"
    );
    match grader.write_reference(&assignment, &input, &mut io::stdout().lock()) {
        Ok(()) => Ok(ExitCode::SUCCESS),
        Err(RunError::Grader(GraderError::Io(error))) => Err(error.into()),
        Err(error) => Err(error.into()),
    }
}
