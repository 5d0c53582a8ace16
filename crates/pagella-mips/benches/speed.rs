//! Instructions a second beside MARS and titan, and the fixed costs of grading a submission.
//!
//! The machine may be busy, so speeds are in CPU time, the best of interleaved rounds.

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Context, ensure};
use clap::Parser;
use pagella_mips::{Ending, Limits, Machine, Options, Program, Run, Source, assemble};

const PROGRAMS: [(&str, &str); 4] = [
    ("arithmetic", include_str!("programs/arithmetic.asm")),
    ("memory", include_str!("programs/memory.asm")),
    ("calls", include_str!("programs/calls.asm")),
    ("othello", include_str!("programs/othello.asm")),
];

/// About how many instructions each simulator runs: a second or two of work.
const OUR_WORK: u64 = 600_000_000;
const TITAN_WORK: u64 = 150_000_000;
const MARS_WORK: u64 = 6_000_000;

#[derive(Parser)]
struct Args {
    /// The path of Mars4_5.jar
    #[arg(long)]
    mars: Option<PathBuf>,
    /// The path of titan's command line
    #[arg(long)]
    titan: Option<PathBuf>,
    #[arg(long, default_value_t = 3)]
    rounds: u32,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

/// A program with its `ROUNDS` set, and what running it gives.
struct Workload {
    source: Source,
    program: Program,
    run: Run,
}

impl Workload {
    fn new(text: &str, rounds: u64) -> Self {
        let source = Source::new("speed.asm", text.replace("ROUNDS", &rounds.to_string()));
        let program =
            assemble(std::slice::from_ref(&source), &Options::default()).expect("it assembles");
        let run = Machine::new(&program).run(b"", &Limits::default());
        assert_eq!(run.ending, Ending::Exit { code: 0 });
        Self {
            source,
            program,
            run,
        }
    }

    fn of_size(text: &str, instructions: u64) -> Self {
        Self::new(text, instructions / Self::new(text, 1).run.instructions)
    }

    fn ours(&self) -> anyhow::Result<f64> {
        // With a step limit, as in grading.
        let limits = Limits {
            max_steps: 2 * OUR_WORK,
            ..Limits::default()
        };
        Ok(cpu_seconds(|| Machine::new(&self.program).run(b"", &limits))?.0)
    }

    fn mars(&self, jar: &Path) -> anyhow::Result<f64> {
        let (seconds, printed) = self.peer(
            Command::new("java")
                .arg("-jar")
                .arg(jar)
                .args(["nc", "sm", "ic"]),
        )?;
        let expected = [
            String::from_utf8(self.run.output.clone())?,
            self.run.instructions.to_string(),
        ];
        ensure!(
            printed.split_whitespace().eq(&expected),
            "MARS printed {printed:?}, not {expected:?}"
        );
        Ok(seconds)
    }

    fn titan(&self, path: &Path) -> anyhow::Result<f64> {
        // It stops at the first syscall, which comes after all the work.
        let (seconds, printed) = self.peer(Command::new(path).arg("run"))?;
        ensure!(
            printed.contains("CpuSyscall"),
            "titan stopped early: {printed}"
        );
        Ok(seconds)
    }

    fn peer(&self, command: &mut Command) -> anyhow::Result<(f64, String)> {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join(&self.source.name);
        fs::write(&file, &self.source.text)?;
        let (seconds, output) = cpu_seconds(|| command.arg(&file).output())?;
        let output = output.with_context(|| format!("cannot run {command:?}"))?;
        Ok((seconds, String::from_utf8(output.stdout)?))
    }
}

/// The CPU time that `work` takes, in this process and in those that it waits for.
fn cpu_seconds<T>(work: impl FnOnce() -> T) -> anyhow::Result<(f64, T)> {
    let ticks = || -> anyhow::Result<u64> {
        let status = fs::read_to_string("/proc/self/stat")?;
        let fields = status
            .rsplit(')')
            .next()
            .unwrap_or_default()
            .split_whitespace();
        Ok(fields
            .skip(11)
            .take(4)
            .map(str::parse::<u64>)
            .sum::<Result<_, _>>()?)
    };
    let before = ticks()?;
    let result = black_box(work());
    Ok(((ticks()? - before) as f64 / 100.0, result))
}

fn best_time<T>(mut work: impl FnMut() -> T) -> Duration {
    let time = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..200).map(time).min().unwrap_or_default()
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    println!("million instructions a second, start-up aside");
    println!(
        "{:<12}{:>8}{:>8}{:>8}{:>8}{:>8}",
        "", "pagella", "titan", "ratio", "MARS", "ratio"
    );
    for (name, text) in PROGRAMS {
        let [ours, titan, mars] =
            [OUR_WORK, TITAN_WORK, MARS_WORK].map(|work| Workload::of_size(text, work));
        let idle = Workload::new("li $a0, 0\nli $v0, 1\nsyscall", 0);
        let mut best = [f64::NAN; 4];
        for _ in 0..args.rounds {
            let times = [
                Some(ours.ours()?),
                args.titan
                    .as_ref()
                    .map(|path| titan.titan(path))
                    .transpose()?,
                args.mars.as_ref().map(|jar| mars.mars(jar)).transpose()?,
                args.mars.as_ref().map(|jar| idle.mars(jar)).transpose()?,
            ];
            best = std::array::from_fn(|index| best[index].min(times[index].unwrap_or(f64::NAN)));
        }
        let speed =
            |workload: &Workload, seconds: f64| workload.run.instructions as f64 / seconds / 1e6;
        let (ours, titan, mars) = (
            speed(&ours, best[0]),
            speed(&titan, best[1]),
            speed(&mars, best[2] - best[3]),
        );
        let row = format!(
            "{name:<12}{ours:>8.0}{titan:>8.0}{:>8.1}{mars:>8.1}{:>8.0}",
            ours / titan,
            ours / mars
        );
        println!("{}", row.replace("NaN", "  -"));
    }

    let Workload {
        source,
        program,
        run,
    } = Workload::new(PROGRAMS[3].1, 1);
    let lines = source.text.lines().count();
    let sources = [source];
    let one_step = Limits {
        max_steps: 1,
        ..Limits::default()
    };
    let mut machine = Machine::new(&program);
    println!(
        "\nassembling {lines} lines: {:.0?}",
        best_time(|| assemble(&sources, &Options::default()))
    );
    println!(
        "a new machine: {:.0?}",
        best_time(|| Machine::new(&program).run(b"", &one_step))
    );
    let plain = best_time(|| machine.run(b"", &Limits::default()));
    let traced = best_time(|| machine.trace(b"", &Limits::default()));
    println!(
        "a reset and {} instructions: {plain:.0?}, traced {traced:.0?}",
        run.instructions
    );
    Ok(())
}
