//! What grading each C++ project's accepted solution costs, beside compiling and running it.
//!
//!     cargo bench --bench projects -- PAGELLA [PROJECT...]

mod processes;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use pagella_core::{Report, Spec};
use pagella_engines::project_number::NAMES;

const ASSIGNMENTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assignments");
const ROUNDS: usize = 5;

fn main() -> Result<()> {
    let mut words = std::env::args().skip(1).filter(|word| word != "--bench");
    let pagella = words
        .next()
        .context("usage: cargo bench --bench projects -- PAGELLA [PROJECT...]")?;
    let wanted: Vec<_> = words.collect();
    println!("| Project | Tests | Compile, s | Run, s | Grading, s | Ratio | Peak, MiB |");
    println!("|---|---|---|---|---|---|---|");
    for name in NAMES {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            measure(&pagella, name)?;
        }
    }
    Ok(())
}

/// Takes the best of each, from rounds in which both meet the same load.
fn measure(pagella: &str, name: &str) -> Result<()> {
    let folder = Path::new(ASSIGNMENTS).join(name);
    let solution = first_in(&folder.join("solutions/accepted"))?;
    let mut grade = Command::new(pagella);
    grade.args(["grade", "--json", name]).arg(&solution);
    let scratch = tempfile::tempdir()?;
    let mut compile = compiler(&folder, &solution)?;
    compile.arg("-o").arg(scratch.path().join("program"));

    let (mut compiling, mut running, mut grading, mut tests) = (f64::MAX, f64::MAX, f64::MAX, 0);
    for _ in 0..ROUNDS {
        compiling = compiling.min(timed(&mut compile)?.0);
        let (seconds, printed) = timed(&mut grade)?;
        let report: Report = serde_json::from_slice(&printed)?;
        let own_ms = report
            .tests
            .iter()
            .filter_map(|test| test.outcome.details.cpu_ms);
        running = running.min(own_ms.sum::<u64>() as f64 / 1000.0);
        (grading, tests) = (grading.min(seconds), report.tests.len());
    }
    let ratio = grading / (compiling + running);
    let peak = processes::peak_kib(&mut grade, processes::MARKS)? as f64 / 1024.0;
    println!(
        "| {name} | {tests} | {compiling:.2} | {running:.2} | {grading:.2} | {ratio:.2} | {peak:.0} |"
    );
    Ok(())
}

/// One compile, with the harness of the first group that has one.
fn compiler(folder: &Path, solution: &Path) -> Result<Command> {
    let spec = Spec::parse(&fs::read_to_string(folder.join("assignment.toml"))?)?;
    let mut command = Command::new("g++");
    command
        .args(["-std=gnu++20", "-O2", "-Wall"])
        .args(&spec.build.cpp_flags);
    if spec.build.sanitizers {
        command.args([
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
        ]);
    }
    let harness = spec
        .groups
        .values()
        .find_map(|group| group.harness.as_ref());
    let harness = harness.map(|name| folder.join("harnesses").join(name));
    for place in [solution.to_owned(), folder.join("provided")]
        .into_iter()
        .chain(harness)
    {
        let inside = fs::read_dir(&place).into_iter().flatten().flatten();
        let files = inside.map(|entry| entry.path()).chain([place.clone()]);
        command.args(files.filter(|file| file.extension().is_some_and(|end| end == "cpp")));
        command.arg("-I").arg(if place.is_file() {
            place.with_file_name("")
        } else {
            place
        });
    }
    Ok(command)
}

fn first_in(folder: &Path) -> Result<std::path::PathBuf> {
    let entries =
        fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    entries
        .flatten()
        .map(|entry| entry.path())
        .min()
        .context("there is no accepted solution")
}

fn timed(command: &mut Command) -> Result<(f64, Vec<u8>)> {
    let start = Instant::now();
    let output = command.output()?;
    ensure!(
        output.status.success(),
        "{command:?} must succeed: {output:?}"
    );
    Ok((start.elapsed().as_secs_f64(), output.stdout))
}
