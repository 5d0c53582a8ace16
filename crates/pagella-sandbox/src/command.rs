//! What to run, and where its input and output go.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Limits;

/// A program to run in a box: a fresh folder that is its working directory.
#[derive(Clone, Debug)]
pub struct Command<'a> {
    /// An absolute path, or `./NAME` for one of `files`. `PATH` is not searched.
    pub program: String,
    /// The arguments after the program's name.
    pub args: Vec<String>,
    /// The whole environment.
    pub env: Vec<(String, String)>,
    /// Copied into the box under these relative names. A name that ends in `/` makes a folder.
    pub files: Vec<(String, Source<'a>)>,
    /// What it may read besides the box and the system's programs and libraries. Paths that do
    /// not exist are left out. `/proc/self` stands for the program's own entry.
    pub readable: Vec<PathBuf>,
    /// Files and folders of the box to bring back in [`Outcome::kept`](crate::Outcome::kept).
    pub keep: Vec<String>,
    /// Which system calls it may make.
    pub profile: Profile,
    /// What it may use.
    pub limits: Limits,
}

impl Command<'_> {
    /// `program` under [`Profile::Run`], with no arguments, environment or files.
    pub fn new(program: impl Into<String>, limits: Limits) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            env: Vec::new(),
            files: Vec::new(),
            readable: Vec::new(),
            keep: Vec::new(),
            profile: Profile::Run,
            limits,
        }
    }
}

/// A list of allowed system calls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Profile {
    /// One process, which may have threads.
    Run,
    /// May also start processes, as compilers and shell scripts do.
    Compile,
}

/// A function of this binary that [`Sandbox::call`](crate::Sandbox::call) runs confined.
///
/// It can compute, allocate, read the clock and write its output: no files and no threads.
#[derive(Clone, Copy, Debug)]
pub struct Builtin {
    /// Unique among those given to [`run_helper_if_asked`](crate::run_helper_if_asked).
    pub name: &'static str,
    /// An error ends the run with exit code 1 and a panic with 101, the message on stderr.
    pub function: fn(input: &[u8], output: &mut dyn Write) -> io::Result<()>,
}

/// Bytes to hand to a program. It always gets a copy, never the original file.
#[derive(Clone, Copy, Debug)]
pub enum Source<'a> {
    /// Bytes in memory.
    Bytes(&'a [u8]),
    /// The file at this path.
    Path(&'a Path),
    /// This whole file, from its start.
    File(&'a File),
}

impl Source<'_> {
    pub(crate) fn len(self) -> io::Result<u64> {
        match self {
            Self::Bytes(bytes) => Ok(bytes.len() as u64),
            Self::Path(path) => Ok(path.metadata()?.len()),
            Self::File(file) => Ok(file.metadata()?.len()),
        }
    }

    /// Writes all of it to `to`, holding little of it in memory.
    pub fn write_to(self, to: &mut impl Write) -> io::Result<()> {
        self.copy(self.len()?, to)
    }

    /// Copies the first `len` bytes, and fails when the file has shrunk since it was measured.
    pub(crate) fn copy(self, len: u64, to: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Bytes(bytes) => to.write_all(bytes),
            Self::Path(path) => copy_file(&File::open(path)?, len, to),
            Self::File(file) => copy_file(file, len, to),
        }
    }
}

/// Reads by offset, so that several runs can share one open file.
fn copy_file(file: &File, len: u64, to: &mut impl Write) -> io::Result<()> {
    use std::os::unix::fs::FileExt;
    const CHUNK: u64 = 256 << 10;
    let mut buffer = vec![0; len.min(CHUNK) as usize];
    for offset in (0..len).step_by(CHUNK as usize) {
        let chunk = &mut buffer[..(len - offset).min(CHUNK) as usize];
        file.read_exact_at(chunk, offset)?;
        to.write_all(chunk)?;
    }
    Ok(())
}

/// A program's standard input.
#[derive(Debug)]
pub enum Input<'a> {
    /// At its end from the start.
    Empty,
    /// A read-only file with these bytes.
    From(Source<'a>),
    /// A pipe that someone else writes to during the run.
    Pipe(PipeReader),
}

/// A program's standard output.
pub enum Output<'a> {
    /// Collected in [`Outcome::stdout`](crate::Outcome::stdout), up to the output limit.
    Capture,
    /// Written here as it comes, up to the output limit.
    To(&'a mut dyn Write),
    /// A pipe that someone else reads during the run. The output limit does not apply.
    Pipe(PipeWriter),
}
