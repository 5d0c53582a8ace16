//! `pagella mips`: runs a MARS program on the terminal.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Read, StdoutLock, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, ensure};
use pagella_core::text;
use pagella_mips::{
    Console, Ending, Limits, MAX_SOURCE_BYTES, MAX_SOURCES, Machine, Options, Source, Stream,
};

const ASSEMBLY_ERROR: u8 = 2;
const RUN_TIME_ERROR: u8 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The program. Several files are assembled together, in the order given
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// End standard error with the number of instructions, as MARS counts them
    #[arg(long)]
    count: bool,
    /// Stop after N instructions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    max_steps: Option<u64>,
    /// Start at the first instruction even if `main` is global
    #[arg(long)]
    no_start_at_main: bool,
    /// Run the instruction after a jump before jumping
    #[arg(long)]
    delayed_branching: bool,
    /// Let the program open a copy of this file, by the name given here (repeatable)
    #[arg(long, value_name = "PATH")]
    data_file: Vec<PathBuf>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let options = Options {
        start_at_main: !args.no_start_at_main,
        delayed_branching: args.delayed_branching,
    };
    let assembled = pagella_mips::assemble_in_order(&load(&args.files)?, &options);
    for diagnostic in assembled
        .as_ref()
        .map_or_else(Vec::as_slice, |program| program.warnings())
    {
        eprintln!("{diagnostic}");
    }
    let Ok(program) = assembled else {
        return Ok(ASSEMBLY_ERROR.into());
    };

    let mut machine = Machine::new(&program);
    for path in &args.data_file {
        machine.provide_file(&path.to_string_lossy(), &read(path)?);
    }
    let limits = Limits {
        max_steps: args.max_steps.unwrap_or(u64::MAX),
        ..Limits::default()
    };
    let mut terminal = Terminal::new();
    let outcome = machine.run_on(&mut terminal, &limits);
    terminal.finish()?;

    let code = match outcome.ending {
        Ending::Exit { code } => code as u8,
        Ending::StepLimit => {
            terminal.note(format_args!("stopped at the step limit of {}; look for a loop that never ends, or raise --max-steps", limits.max_steps));
            RUN_TIME_ERROR
        }
        ending => {
            terminal.note(ending);
            RUN_TIME_ERROR
        }
    };
    if args.count {
        terminal.note(outcome.instructions);
    }
    Ok(code.into())
}

/// The files and what they include. The folder that holds them all stands for the submission,
/// so an include that grading would refuse is refused here too.
fn load(files: &[PathBuf]) -> anyhow::Result<Vec<Source>> {
    let mut paths = Vec::new();
    for file in files {
        let folder = file
            .parent()
            .filter(|folder| *folder != Path::new(""))
            .unwrap_or(Path::new("."));
        let folder = folder
            .canonicalize()
            .with_context(|| format!("cannot read {}", file.display()))?;
        paths.push(folder.join(file.file_name().unwrap_or_default()));
    }
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    let root = paths[0]
        .ancestors()
        .skip(1)
        .find(holds_all)
        .unwrap_or(Path::new("/"));

    let mut sources = Vec::new();
    for (path, file) in paths.iter().zip(files) {
        sources.push(source(
            path.strip_prefix(root)?.to_string_lossy().into(),
            file,
        )?);
    }
    let mut next = 0;
    while let Some(including) = sources.get(next) {
        for name in pagella_mips::includes(including) {
            // The assembler reports a missing file, and too much source, with the line at fault.
            let bytes: usize = sources.iter().map(|source| source.text.len()).sum();
            if bytes > MAX_SOURCE_BYTES || sources.len() > MAX_SOURCES {
                return Ok(sources);
            }
            let path = root.join(&name);
            if path.is_file() && sources.iter().all(|source| source.name != name) {
                sources.push(source(name, &path)?);
            }
        }
        next += 1;
    }
    Ok(sources)
}

fn source(name: String, path: &Path) -> anyhow::Result<Source> {
    let bytes = read(path)?;
    ensure!(
        !text::is_binary(&bytes),
        "{} is not text; give the program's .asm or .s file",
        path.display()
    );
    Ok(Source::new(name, text::decode(&bytes)))
}

fn read(path: &Path) -> anyhow::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            file.take(MAX_SOURCE_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() <= MAX_SOURCE_BYTES,
        "{} is too large; the limit is 4 MiB",
        path.display()
    );
    Ok(bytes)
}

/// The process's own streams. A program cannot handle their errors, so the first waits for the end.
struct Terminal {
    output: BufWriter<StdoutLock<'static>>,
    watched: bool,
    /// Whether a note would land in the middle of the program's own line.
    line_open: bool,
    failure: Option<io::Error>,
}

impl Terminal {
    fn new() -> Self {
        let output = io::stdout();
        Self {
            watched: output.is_terminal(),
            output: BufWriter::new(output.lock()),
            line_open: false,
            failure: None,
        }
    }

    fn print(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if let Some(&last) = bytes
            .last()
            .filter(|_| self.watched || stream == Stream::Error)
        {
            self.line_open = last != b'\n';
        }
        match stream {
            Stream::Output if !self.watched => self.output.write_all(bytes),
            Stream::Output => self
                .output
                .write_all(bytes)
                .and_then(|()| self.output.flush()),
            Stream::Error => self
                .output
                .flush()
                .and_then(|()| io::stderr().write_all(bytes)),
        }
    }

    fn finish(&mut self) -> io::Result<()> {
        self.failure.take().map_or_else(|| self.output.flush(), Err)
    }

    fn note(&mut self, note: impl std::fmt::Display) {
        let opening = if std::mem::take(&mut self.line_open) {
            "\n"
        } else {
            ""
        };
        eprintln!("{opening}{note}");
    }
}

impl Console for Terminal {
    fn read(&mut self, buffer: &mut [u8]) -> usize {
        self.output
            .flush()
            .and_then(|()| io::stdin().read(buffer))
            .unwrap_or_else(|error| {
                self.failure = Some(error);
                0
            })
    }

    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.print(stream, bytes)
            .map_err(|error| self.failure.insert(error).kind().into())
    }
}
