//! What grading adds to a C++ program: time on 50 small tests, and memory on one of 50 MiB.
//!
//!     cargo bench --bench native -- PAGELLA

mod processes;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const TESTS: usize = 50;
const ROUNDS: usize = 21;
const LARGE_BYTES: usize = 50 << 20;

const SETTINGS: &str = "title = 'Echo'\nlanguages = ['cpp']\n";
const ECHO: &str = "#include <iostream>\n\
    int main() { std::ios::sync_with_stdio(false); std::cout << std::cin.rdbuf(); }\n";

fn main() -> Result<()> {
    let pagella = std::env::args().skip(1).find(|word| word != "--bench");
    let pagella = PathBuf::from(pagella.context("usage: cargo bench --bench native -- PAGELLA")?);
    let scratch = tempfile::tempdir()?;
    let source = scratch.path().join("echo.cpp");
    fs::write(&source, ECHO)?;
    let grade = |assignment: &Path| {
        let mut command = Command::new(&pagella);
        command
            .arg("grade")
            .arg(assignment)
            .arg(&source)
            .stdout(Stdio::null());
        command
    };

    let small = scratch.path().join("small");
    let inputs = write_assignment(&small, (0..TESTS).map(|test| format!("{test} {test}\n")))?;
    let (mut bare, mut ours) = (Duration::MAX, Duration::MAX);
    for _ in 0..ROUNDS {
        bare = bare.min(timed(|| compile_and_run(&source, &inputs))?);
        ours = ours.min(timed(|| succeed(&mut grade(&small)))?);
    }
    let ratio = ours.div_duration_f64(bare);
    let (bare, ours) = (bare.as_millis(), ours.as_millis());
    println!(
        "{TESTS} tests, best of {ROUNDS}: no sandbox {bare} ms, pagella {ours} ms: {ratio:.2} x"
    );

    let usual = peak_mib(&mut grade(&small))?;
    for (shape, piece) in [("short lines", "123456789\n"), ("one line", "123456789 ")] {
        let large = scratch.path().join("large");
        write_assignment(&large, [piece.repeat(LARGE_BYTES / piece.len())])?;
        let peak = peak_mib(&mut grade(&large))?;
        println!(
            "50 MiB in and out, {shape}: {peak:.1} MiB, {:+.1} over small tests",
            peak - usual
        );
    }
    Ok(())
}

/// Writes tests whose output is their input, and returns the paths of the inputs.
fn write_assignment(
    folder: &Path,
    tests: impl IntoIterator<Item = String>,
) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(folder.join("tests/public"))?;
    fs::write(folder.join("assignment.toml"), SETTINGS)?;
    let write = |(number, text): (usize, String)| {
        let input = folder.join(format!("tests/public/{number}.in"));
        fs::write(input.with_extension("out"), &text)?;
        fs::write(&input, &text)?;
        Ok(input)
    };
    tests.into_iter().enumerate().map(write).collect()
}

fn compile_and_run(source: &Path, inputs: &[PathBuf]) -> Result<()> {
    let program = source.with_extension("");
    succeed(
        Command::new("g++")
            .args(["-O2", "-std=gnu++20", "-o"])
            .arg(&program)
            .arg(source),
    )?;
    for input in inputs {
        let output = Command::new(&program).stdin(File::open(input)?).output()?;
        ensure!(
            output.stdout == fs::read(input.with_extension("out"))?,
            "wrong output"
        );
    }
    Ok(())
}

fn succeed(command: &mut Command) -> Result<()> {
    ensure!(command.status()?.success(), "{command:?} must succeed");
    Ok(())
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = Instant::now();
    work().map(|()| start.elapsed())
}

/// The high-water mark of the grading process itself, without the compiler and the program.
fn peak_mib(command: &mut Command) -> Result<f64> {
    let mut child = command.spawn()?;
    let mut peak_kib = None;
    while child.try_wait()?.is_none() {
        peak_kib = processes::kib(&child.id().to_string(), processes::MARKS).or(peak_kib);
        std::thread::sleep(Duration::from_millis(1));
    }
    ensure!(child.wait()?.success(), "{command:?} must succeed");
    Ok(peak_kib.context("no sample was taken")? as f64 / 1024.0)
}
