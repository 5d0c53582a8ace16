//! What to run, and where its input and output go.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Limits;

/// The name of the account that a program finds for itself.
pub const USER: &str = "student";

/// A program to run in a box: a fresh folder that is its working directory.
#[derive(Clone, Debug)]
pub struct Command<'a> {
    /// An absolute path, or `./NAME` for one of `files`. `PATH` is not searched.
    pub program: String,
    /// The arguments after the program's name.
    pub args: Vec<String>,
    /// The whole environment, but for what `has_home` adds.
    pub env: Vec<(String, String)>,
    /// Sets `HOME` to the box, and `TMPDIR` to the run's own temporary folder.
    pub has_home: bool,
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
    /// What the host's load means for its CPU limit.
    pub timing: Timing,
    /// Makes sure that [`Outcome::refusals`](crate::Outcome::refusals) holds the files that it
    /// could not open, at a small cost for each file that it can.
    pub names_refused_files: bool,
}

impl Command<'_> {
    /// `program` under [`Profile::Run`], with no arguments, environment or files.
    pub fn new(program: impl Into<String>, limits: Limits) -> Self {
        Self {
            program: program.into(),
            args: Vec::new(),
            env: Vec::new(),
            has_home: false,
            files: Vec::new(),
            readable: Vec::new(),
            keep: Vec::new(),
            profile: Profile::Run,
            limits,
            timing: Timing::Plain,
            names_refused_files: false,
        }
    }
}

/// What to do about neighbours, which add to a program's CPU time by emptying its caches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Timing {
    /// Nothing: it is stopped at its CPU limit.
    Plain,
    /// It goes on past its CPU limit, and may end well, for as long as load could be the cause.
    Lenient,
    /// The sandbox's other long runs pause for it, and it has priority on hosts that allow that.
    Favoured,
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
    /// Part of a file: where it starts, and its length.
    Part(&'a File, u64, u64),
}

impl Source<'_> {
    pub(crate) fn len(self) -> io::Result<u64> {
        match self {
            Self::Bytes(bytes) => Ok(bytes.len() as u64),
            Self::Path(path) => Ok(path.metadata()?.len()),
            Self::File(file) => Ok(file.metadata()?.len()),
            Self::Part(_, _, len) => Ok(len),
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
            Self::Path(path) => copy_file(&File::open(path)?, 0, len, to),
            Self::File(file) => copy_file(file, 0, len, to),
            Self::Part(file, start, _) => copy_file(file, start, len, to),
        }
    }
}

/// Reads by offset, so that several runs can share one open file.
fn copy_file(file: &File, start: u64, len: u64, to: &mut impl Write) -> io::Result<()> {
    use std::os::unix::fs::FileExt;
    const CHUNK: u64 = 256 << 10;
    let mut buffer = vec![0; len.min(CHUNK) as usize];
    for offset in (0..len).step_by(CHUNK as usize) {
        let chunk = &mut buffer[..(len - offset).min(CHUNK) as usize];
        file.read_exact_at(chunk, start + offset)?;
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
