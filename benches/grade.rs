//! `pagella grade othello` beside a script that starts MARS once for each of the same tests.
//!
//!     cargo bench --bench grade -- PAGELLA MARS_JAR [PROGRAM.asm]

mod memory;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, bail, ensure};
use pagella_core::Key;

const ASSIGNMENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assignments/othello");
/// Gradings after each run of MARS, so that both meet the same load.
const GRADINGS_PER_TEST: usize = 5;
const MEMORY_ROUNDS: usize = 50;
/// The unit of the times in `/proc`, on every Linux.
const SECONDS_PER_TICK: f64 = 0.01;

#[derive(Default)]
struct Clock {
    wall: Vec<f64>,
    cpu: f64,
}

impl Clock {
    fn run(&mut self, command: &mut Command) -> Result<String> {
        let (cpu, start) = (children_cpu()?, Instant::now());
        let output = command
            .output()
            .with_context(|| format!("cannot start {command:?}"))?;
        self.wall.push(start.elapsed().as_secs_f64());
        self.cpu += children_cpu()? - cpu;
        ensure!(output.status.success(), "{command:?} must pass: {output:?}");
        Ok(String::from_utf8(output.stdout)?)
    }

    fn median(&mut self) -> f64 {
        self.wall.sort_by(f64::total_cmp);
        self.wall[self.wall.len() / 2]
    }
}

fn main() -> Result<()> {
    let paths = std::env::args().skip(1).filter(|word| word != "--bench");
    let paths: Vec<_> = paths.map(PathBuf::from).collect();
    let plain = Path::new(ASSIGNMENT).join("solutions/accepted/plain.asm");
    let (pagella, jar, program) = match &paths[..] {
        [pagella, jar] => (pagella, jar, &plain),
        [pagella, jar, program] => (pagella, jar, program),
        _ => bail!("usage: cargo bench --bench grade -- PAGELLA MARS_JAR [PROGRAM.asm]"),
    };
    let mut grade = Command::new(pagella);
    grade.args(["grade", "othello"]).arg(program);

    let (mut ours, mut theirs) = (Clock::default(), Clock::default());
    let input_file = tempfile::NamedTempFile::new()?;
    let tests = tests()?;
    for (input, expected) in &tests {
        fs::write(&input_file, input)?;
        let mut mars = Command::new("java");
        mars.arg("-jar").arg(jar).args(["me", "nc", "sm", "ic"]);
        let output = theirs.run(mars.arg(program).stdin(File::open(&input_file)?))?;
        ensure!(
            output.trim_end() == expected.trim_end(),
            "wrong in MARS on:\n{input}"
        );
        for _ in 0..GRADINGS_PER_TEST {
            ours.run(&mut grade)?;
        }
    }

    let count = tests.len();
    let wall = [theirs.median() * count as f64, ours.median()];
    let cpu = [theirs.cpu, ours.cpu / ours.wall.len() as f64];
    println!("{}, {count} tests", program.display());
    for (name, [theirs, ours]) in [("median wall", wall), ("mean CPU", cpu)] {
        let (ratio, ms) = (theirs / ours, ours * 1000.0);
        println!("{name:12} MARS {theirs:.1} s, pagella {ms:.1} ms: {ratio:.0} x");
    }
    let mut peak = 0;
    for _ in 0..MEMORY_ROUNDS {
        peak = peak.max(memory::peak_kib(&mut grade)?);
    }
    println!(
        "peak memory  {:.1} MiB, all processes added up",
        peak as f64 / 1024.0
    );
    Ok(())
}

/// The input and expected output of every public and secret test.
fn tests() -> Result<Vec<(String, String)>> {
    let othello = pagella_engines::engine("othello").context("no such engine")?;
    let secret = othello.tests(Key::PUBLIC.as_bytes()).into_iter();
    let mut tests: Vec<_> = secret.map(|t| (t.case.input, t.case.expected)).collect();
    for entry in fs::read_dir(Path::new(ASSIGNMENT).join("tests/public"))? {
        let path = entry?.path();
        if path.extension().is_some_and(|ending| ending == "in") {
            let expected = fs::read_to_string(path.with_extension("out"))?;
            tests.push((fs::read_to_string(path)?, expected));
        }
    }
    Ok(tests)
}

/// User and system time of all the children that were waited for.
fn children_cpu() -> Result<f64> {
    let stat = fs::read_to_string("/proc/self/stat")?;
    let (_, fields) = stat.rsplit_once(')').context("unknown /proc format")?;
    let ticks = fields
        .split_whitespace()
        .skip(13)
        .take(2)
        .map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? * SECONDS_PER_TICK)
}
