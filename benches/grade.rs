//! `pagella grade othello` beside a script that starts MARS once for each of the same tests.
//!
//!     cargo bench --bench grade -- PAGELLA MARS_JAR [PROGRAM.asm]

#[allow(dead_code, reason = "the load benchmark uses the rest")]
mod mars;
mod processes;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, bail, ensure};
use mars::ASSIGNMENT;

/// Gradings after each run of MARS, so that both meet the same load.
const GRADINGS_PER_TEST: usize = 5;
const MEMORY_ROUNDS: usize = 50;

#[derive(Default)]
struct Clock {
    wall: Vec<f64>,
    cpu: f64,
}

impl Clock {
    fn time(&mut self, work: impl FnOnce() -> Result<()>) -> Result<()> {
        let (cpu, start) = (processes::cpu("self")?.children, Instant::now());
        work()?;
        self.wall.push(start.elapsed().as_secs_f64());
        self.cpu += processes::cpu("self")?.children - cpu;
        Ok(())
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
    let tests = mars::tests()?;
    for test in &tests {
        theirs.time(|| mars::run(jar, program, test))?;
        for _ in 0..GRADINGS_PER_TEST {
            ours.time(|| {
                let output = grade.output()?;
                ensure!(output.status.success(), "it must pass: {output:?}");
                Ok(())
            })?;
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
    for (measure, shared) in [
        (("smaps_rollup", "Pss:"), "once"),
        (processes::MARKS, "for each"),
    ] {
        let mut peak = 0;
        for _ in 0..MEMORY_ROUNDS {
            peak = peak.max(processes::peak_kib(&mut grade, measure)?);
        }
        let mib = peak as f64 / 1024.0;
        println!("peak memory  {mib:.1} MiB in all processes, shared pages counted {shared}");
    }
    Ok(())
}
