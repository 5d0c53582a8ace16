//! Submissions a second, and the time of one, beside MARS and `pagella grade`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use crate::class::{CLIENTS, Class};
use crate::site::Site;
use crate::{cores, mars, median, processes, share, timed};

const RIGHT: usize = 1000;
const WRONG: usize = 150;
const BARE: usize = 300;
const IDLE_ROUNDS: usize = 5;
const IDLE_A_ROUND: usize = 20;

pub fn measure(site: &Site, class: &Class, jar: &Path, programs: &[PathBuf]) -> Result<()> {
    let tests = mars::tests()?;
    let program = |number: usize| &programs[number % programs.len()];
    let in_mars = |number: usize| mars::run(jar, program(number), &tests[number]);

    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for round in 0..IDLE_ROUNDS {
        theirs.push(timed(|| in_mars(round))?.1);
        let client = &mut site.connect()?;
        for student in 0..IDLE_A_ROUND {
            let (sent, seconds) = timed(|| class.submit(client, student))?;
            ours.push(seconds);
            sent.ask(client, true)?;
            sent.check(client)?;
        }
    }
    let (ours, theirs) = (median(ours) * 1e3, median(theirs) * 1e3);
    println!(
        "idle server: {ours:.1} ms a submission; MARS {theirs:.0} ms a test: 1/{:.0} of it",
        theirs / ours
    );

    let cpu = processes::cpu("self")?.children;
    let script = 1.0 / on_every_core(tests.len(), in_mars)?;
    let script_cpu = processes::cpu("self")?.children - cpu;
    println!(
        "MARS script, {} tests: {script:.3} a second, {script_cpu:.1} s of CPU each",
        tests.len()
    );
    let grade = |number| {
        let mut command = Command::new(&site.pagella);
        let output = command
            .args(["grade", "othello"])
            .arg(program(number))
            .output()?;
        ensure!(output.status.success(), "{output:?}");
        Ok(())
    };
    let bare = BARE as f64 / on_every_core(BARE, grade)?;
    println!("bare pagella grade: {bare:.0} a second");

    let [rate, explained] = rush("right", site, class, RIGHT)?;
    println!(
        "  {:.0} x the MARS script ({:.0} x explained); {:.0}% of bare ({:.0}% explained)",
        rate / script,
        explained / script,
        100.0 * rate / bare,
        100.0 * explained / bare,
    );
    rush("wrong", site, &class.mistaken()?, WRONG).map(drop)
}

/// Seconds for all the tasks.
fn on_every_core(count: usize, task: impl Fn(usize) -> Result<()> + Sync) -> Result<f64> {
    Ok(timed(|| share(count, cores(), || Ok(()), |(), number| task(number)))?.1)
}

/// Submissions a second, until the last final report and until the last explanation.
fn rush(kind: &str, site: &Site, class: &Class, count: usize) -> Result<[f64; 2]> {
    let before = site.cpu()?;
    let submit = |client: &mut _, student| class.submit(client, student);
    let (sent, grading) = timed(|| share(count, CLIENTS, || site.connect(), submit))?;
    let graded = site.cpu()?;
    // One of the last, so that the queue need hardly be polled.
    let ((), explaining) = timed(|| {
        let (last, client) = (&sent[count - 1], &mut site.connect()?);
        last.ask(client, true)?;
        last.check(client)?;
        site.drain()
    })?;
    let after = site.cpu()?;

    let rates = [grading, grading + explaining].map(|seconds| count as f64 / seconds);
    let each = |from: [f64; 3], to: [f64; 3]| {
        [0, 1, 2].map(|part| (to[part] - from[part]) * 1e3 / count as f64)
    };
    let [server, sandbox, postgres] = each(before, graded);
    println!(
        "{count} {kind} programs: {:.0} a second, {:.0} explained",
        rates[0], rates[1]
    );
    println!(
        "  ms of CPU each: server {server:.1}, sandbox {sandbox:.1}, Postgres {postgres:.1}; then {:.1} to explain",
        each(graded, after).iter().sum::<f64>()
    );
    Ok(rates)
}
