//! From upload to final report, beside MARS running one test, and the idle server's memory.
//!
//! `cargo bench --bench latency -- MARS_JAR [PROGRAM.asm]`

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/pagella/campus/mod.rs"]
mod campus;

use std::fs::File;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use campus::{OTHELLO, Server, pagella};

const ROUNDS: usize = 10;
const UPLOADS_A_ROUND: usize = 10;
const ASSIGNMENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assignments/othello");

fn main() -> anyhow::Result<()> {
    let mut args = std::env::args().skip(1).filter(|arg| arg != "--bench");
    let jar = args
        .next()
        .ok_or_else(|| anyhow::anyhow!("give the path of Mars4_5.jar"))?;
    let program = args
        .next()
        .unwrap_or(format!("{ASSIGNMENT}/solutions/accepted/plain.asm"));
    let source = std::fs::read(&program)?;

    let data = tempfile::tempdir()?;
    let mut server = Server::spawn(
        pagella()
            .args(["serve", "--demo", "--data"])
            .arg(data.path()),
    );
    let idle_at_start = server.memory_mib("VmRSS");
    let student = server.with_token("demo-student");

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        for upload in 0..UPLOADS_A_ROUND {
            let distinct = [&source, format!("\n# {round} {upload}\n").as_bytes()].concat();
            let began = Instant::now();
            let report = student.report(&student.submit(OTHELLO, distinct));
            ours.push(began.elapsed());
            anyhow::ensure!(
                report["grade"] == 30,
                "the program does not earn 30: {report}"
            );
        }
        theirs.push(one_mars_test(&jar, &program)?);
    }

    let (ours, theirs) = (median(ours), median(theirs));
    println!("upload to final report, all tests: {ours:.1?} (median)");
    println!("MARS, one test: {theirs:.1?} (median)");
    println!("ratio: {:.1} x", theirs.div_duration_f64(ours));
    let idle_after = server.memory_mib("VmRSS");
    println!("idle server: {idle_at_start:.1} MiB at start, {idle_after:.1} MiB afterwards");
    server.stop(rustix::process::Signal::TERM);
    Ok(())
}

fn one_mars_test(jar: &str, program: &str) -> anyhow::Result<Duration> {
    let began = Instant::now();
    let output = Command::new("java")
        .args(["-jar", jar, "me", "nc", "sm", "ic", program])
        .stdin(File::open(format!("{ASSIGNMENT}/tests/public/example.in"))?)
        .stderr(Stdio::null())
        .output()?;
    anyhow::ensure!(
        output.stdout.starts_with(b"|"),
        "MARS did not run the program"
    );
    Ok(began.elapsed())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
